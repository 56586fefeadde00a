package words

const englishConsonants = consonants + "hwT"

// In an English sound, x is the sound of sh and ch, and T that of th. Vowels say too little to be
// kept apart: A stands for a and the vowels near it, I for e, i and y, and U for o and u.
var englishEar = ear{
	aloud: rewriteOf(rules{
		{"", "ph", "", "f"}, {edge, "kn", "", "n"}, {edge, "gn", "", "n"}, {edge, "wr", "", "r"}, {"", "wh", "", "w"}, {"", "rh", "", "r"},
		{"", "mb", edge, "m"}, {"", "tch", "", "tx"}, {"", "ch", "rl", "k"}, {"", "ch", "", "tx"}, {"", "sh", "", "x"}, {"", "th", "", "T"},
		{"", "tion", "", "xon"}, {"", "dg", front, "j"}, {"", "c", front, "s"}, {"", "c", "", "k"}, {"", "qu", "", "kw"}, {"", "q", "", "k"},
		{"", "x", "", "ks"}, {"", "ee", "", "ea"}, {"", "oo", "", "uo"},
		// A doubled consonant shortens the vowel before it: supper is not super.
		{vowels, "pp", vowels, "p'"}, {vowels, "tt", vowels, "t'"}, {vowels, "nn", vowels, "n'"}, {vowels, "mm", vowels, "m'"},
		{vowels, "ll", vowels, "l'"}, {vowels, "dd", vowels, "d'"}, {vowels, "bb", vowels, "b'"}, {vowels, "ss", vowels, "s'"},
	}),
	blurs: rewritesOf([]rules{
		{{"", "'", "", ""}},
		{
			{"", "z", "", "s"}, {"", "tx", "", "x"}, {"", "igh", "", "i"}, {"", "gh", "", "g"}, {"", "g", front, "j"}, {"", "gu", vowels, "gw"},
			{vowels, "h", closing, ""}, {"ao", "w", closing, "u"}, {"", "ew", "", "u"}, {englishConsonants, "le", edge, "el"},
			{stops, "re", edge, "er"}, {englishConsonants, "e", edge, ""}, {"", "er", "", "ur"}, {"", "ir", "", "ur"},
		},
		{ // The first letter of a run of vowels names it.
			{vowels, "a", "", ""}, {vowels, "e", "", ""}, {vowels, "i", "", ""}, {vowels, "o", "", ""}, {vowels, "u", "", ""}, {vowels, "y", "", ""},
			{"", "a", "", "A"}, {"", "e", "", "I"}, {"", "i", "", "I"}, {"", "y", "", "I"}, {"", "o", "", "U"}, {"", "u", "", "U"},
		},
	}),
	weak: true,
	spoken: rewritesOf([]rules{
		{{"", "ch", "", "k"}},
		{{"", "g", front, "gh"}},
		{{"", "th", "", "f"}},
		{{"", "al", "mf", "a"}, {"", "que", edge, "k"}, {"", "qu", "", "k"}, {"", "gu", vowels, "gh"}, {"", "gue", edge, "g"}, {"s", "t", "l", ""}},
		{{"", "er", edge, "a"}},
	}),
	singular: rewriteOf(rules{{"", "ies", edge, "y"}, {"", "s", edge, ""}, {"", "z", edge, ""}}),
}
