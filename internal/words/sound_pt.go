package words

// Sets of letters. In a sound, N is a nasal ending and x is the sound of ch.
const (
	edge       = " "
	vowels     = "aeiouyAO"
	front      = "eiy"
	stops      = "pbtdkgfv"
	nonLiquids = "bcCdfgjkmnpqstvxz"
	consonants = nonLiquids + "lr"
	closing    = consonants + edge // what may follow the last letter of a syllable
)

var brazilianEar = ear{
	aloud: rewriteOf(rules{
		// Several letters for one sound.
		{"", "ch", "", "x"}, {"", "sh", "", "x"}, {"", "x", consonants, "s"}, {"", "x", edge, "ks"},
		{"", "ss", "", "s"}, {vowels, "s", vowels, "z"}, {"", "z", closing, "s"}, {"", "C", "", "s"},
		{"", "c", front, "s"}, {"", "c", "", "k"}, {"", "qu", front, "k"}, {"", "q", "", "k"},
		{"", "gu", front, "g"}, {"", "g", front, "j"}, {"", "ph", "", "f"}, {"", "y", "", "i"}, {"", "w", "", "u"},
		{"", "lh", "", "li"}, {"", "nh", "", "ni"}, {"", "h", "", ""},
		{"", "ll", vowels, "l"}, {"", "ll", "", "u"}, {vowels, "l", closing, "u"},
		// Nasal vowels.
		{"", "am", edge, "auN"},
		{"", "mm", vowels, "m"}, {"", "nn", vowels, "n"}, {vowels + "mn", "m", closing, "N"}, {vowels + "mn", "n", closing, "N"},
		{"", "Ao", "", "auN"}, {"", "Au", "", "auN"}, {"", "Ae", "", "aiN"}, {"", "Ai", "", "aiN"},
		{"", "Oe", "", "oiN"}, {"", "Oi", "", "oiN"}, {"", "aO", "", "auN"},
		{"", "A", "mn", "a"}, {"", "A", "", "aN"}, {"", "O", "mn", "o"}, {"", "O", "", "oN"},
		// Before another vowel, e and o are i and u: viado, juaninha.
		{consonants, "e", "aoA", "i"}, {consonants, "o", "ae", "u"},
		// Diphthongs that nobody says.
		{"", "ou", consonants + vowels, "o"}, {"", "eich", "", "ex"}, {"", "aich", "", "ax"}, {"", "ei", "rxj", "e"}, {"", "ai", "x", "a"},
	}),
	blurs: rewritesOf([]rules{
		{{"", "e", "", "i"}, {"", "o", "", "u"}, {"", "z", "", "s"}, {"", "NN", edge, ""}, {"", "Ns", edge, "s"}, {"", "N", edge, ""}},
		{
			{"", "tx", "i", "t"}, {"", "dj", "i", "d"}, {"", "tx", "", "x"}, {"", "dj", "", "j"}, // leitchi
			{stops, "l", "", "r"},            // bicicreta
			{"au", "is", edge, "s"},          // arroiz
			{edge, "s", stops + "mnl", "is"}, // isqueite
		},
		{ // A vowel parts consonants that Portuguese does not join: pineu, adivogado, internete.
			{"", "p", nonLiquids + edge, "pi"}, {"", "b", nonLiquids + edge, "bi"}, {"", "t", nonLiquids + edge, "ti"},
			{"", "d", nonLiquids + edge, "di"}, {"", "k", nonLiquids + edge, "ki"}, {"", "g", nonLiquids + edge, "gi"},
			{"", "f", nonLiquids + edge, "fi"}, {"", "v", nonLiquids + edge, "vi"}, {"", "x", edge, "xi"},
		},
	}),
	spoken: rewritesOf([]rules{
		{{"", "C", "", "c"}}, // typed with no cedilla
		{{"", "lh", "", "i"}, {"", "nh", "", "i"}},
		{{"", "lh", "", "l"}, {"", "nh", "", "n"}},
		{{"", "inho", edge, "im"}, {"", "am", edge, "an"}},
		{{"", "gu", front, "g"}, {"", "qu", front, "c"}},   // gitarra
		{{"", "gu", front, "go"}, {"", "qu", front, "co"}}, // pingoim
		{{vowels, "x", "", "ks"}},                          // táquissi
		{{vowels, "x", "", "s"}},                           // ezército
		{{vowels, "r", edge, ""}, {vowels, "s", edge, ""}, {vowels, "z", edge, ""}, {"aei", "l", edge, ""}},
		{{vowels, "l", nonLiquids + edge, "r"}},                           // arface
		{{consonants, "io", edge, "o"}, {"", "ie", edge, "e"}},            // armaro
		{{edge, "h", "", "r"}, {"", "w", "", "v"}, {"", "m", "sn", "mi"}}, // randebol, quivi
	}),
	foreign: rewriteOf(rules{
		{"", "k", "", ""}, {"", "w", "", ""}, {"", "y", "", ""}, {"stp" + edge, "h", "", ""}, {"", "oo", "", ""}, {"", "ee", "", ""},
		{"", "ll", "", ""}, {"", "zz", "", ""}, {"", "tt", "", ""}, {"", "ff", "", ""}, {"", "gg", "", ""}, {edge, "s", consonants, ""},
		{"", "ouse", "", ""}, {"", "chr", "", ""}, {"", "t", edge, ""}, {"", "d", edge, ""}, {"", "g", edge, ""}, {"", "p", edge, ""},
		{"", "n", edge, ""}, {"", "er", edge, ""},
	}),
	borrowed: rewritesOf([]rules{
		{
			{"", "oo", "", "u"}, {"", "ea", "", "i"}, {"", "ou", "", "au"}, {"", "all", "", "ol"}, {"", "igh", "", "ai"}, {"", "ay", "", "ei"},
			{"", "ew", "", "iu"}, {stops, "le", edge, "ol"}, {"", "zz", "", "ts"}, {"", "ch", "r", "c"}, {"", "ing", edge, "im"},
		},
		{{edge, "h", "", "r"}},
		{{consonants + "h", "y", consonants, "ai"}},
		{{consonants + "h", "a", consonants, "ei"}},
		{{consonants + "hw", "i", consonants, "ai"}},
		{{consonants + "h", "u", consonants, "a"}},
	}),
	written: rewritesOf([]rules{
		{{"", "am", edge, "an"}, {"", "an", edge, "Ao"}, {"", "Am", edge, "Ao"}, {"", "om", edge, "Ao"}, {"", "on", edge, "Ao"}, {"", "Ao", edge, "om"}},
		{{edge, "h", vowels, "r"}, {vowels, "h", vowels, "rr"}, {"", "w", "", "v"}},
		{{"", "qu", front, "cu"}, {"", "x", edge, "s"}, {"", "aun", nonLiquids, "an"}},
	}),
	singular: rewriteOf(rules{
		{"", "Oes", edge, "Ao"}, {"", "oes", edge, "Ao"}, {"", "Ois", edge, "Ao"}, {"", "oins", edge, "Ao"}, {"", "Aes", edge, "Ao"},
		{"aeo", "is", edge, "l"}, {"rz", "es", edge, ""}, {"rz", "is", edge, ""}, {vowels + "nm", "s", edge, ""}, {vowels, "z", edge, ""},
	}),
	masculine: rewriteOf(rules{{"", "oa", edge, "Ao"}, {"", "ora", edge, "or"}, {"", "a", edge, "o"}}),
}
