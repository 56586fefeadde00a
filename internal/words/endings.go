package words

import (
	"strings"
	"unicode/utf8"
)

// endings maps the end of a word to what may replace it. The longest end that fits applies;
// one that starts with ^ is a whole word.
type endings map[string][]string

// shortestForm keeps "mês" from yielding "me".
const shortestForm = 3

func (e endings) apply(word string) []string {
	marked := "^" + word
	for cut := 0; cut <= len(marked); cut++ {
		ends, ok := e[marked[cut:]]
		if !ok {
			continue
		}
		forms := make([]string, 0, len(ends))
		for _, end := range ends {
			if form := strings.TrimPrefix(marked[:cut], "^") + end; utf8.RuneCountInString(form) >= shortestForm {
				forms = append(forms, form)
			}
		}
		return forms
	}
	return nil
}

// portugueseNumbers turns a singular into its plurals and a plural into its singulars. It allows
// the plurals that people say as well as those in the grammar book: limãos, troféis, hambúrguers.
var portugueseNumbers = endings{
	"":   {"s"},
	"ão": {"ões", "ães", "ãos"},
	"al": {"ais"}, "el": {"éis"}, "ol": {"óis"}, "ul": {"uis"}, "il": {"is", "eis"},
	"^gol": {"gols"}, "^mel": {"méis", "meles"}, "^cônsul": {"cônsules"},
	"éu": {"éus", "éis"},
	"m":  {"ns"},
	"n":  {"ns", "nes"},
	"r":  {"res", "rs"},
	"z":  {"zes"},
	"x":  {"xes"},
	"y":  {"ys", "ies"},
	"ch": {"chs", "ches"},
	"ás": {"ases"}, "ês": {"eses"}, "és": {"eses", "é"}, "ís": {"íses"}, "ós": {"oses", "ó"}, "ús": {"uses"},
	"ãozinho": {"õezinhos", "ãezinhos", "ãozinhos"},

	"s":  nil,
	"as": {"a"}, "es": {"e"}, "os": {"o"}, "ãs": {"ã"}, "is": {"i"}, "us": {"u"},
	"ões": {"ão"}, "ães": {"ão", "ãe"},
	"ais": {"al"}, "éis": {"el"}, "eis": {"el", "il"}, "óis": {"ol", "ói"}, "uis": {"ul", "ui"},
	"ns":  {"m"},
	"res": {"r", "re"}, "zes": {"z"}, "eses": {"ês", "ese"},
}

// genders turns a masculine into its feminine. The way back is open only to the endings of
// trades: a rule from -a to -o would make prato a colour.
var genders = endings{
	"o":  {"a"},
	"ão": {"oa", "ã", "ona"},
	"or": {"ora"}, "dor": {"dora", "deira"},
	"ês": {"esa"}, "uiz": {"uíza"}, "eu": {"eia"}, "éu": nil, "ru": {"rua"},
	"^elefante": {"elefanta", "elefoa"}, "^presidente": {"presidenta"}, "^mestre": {"mestra"},
	"zinho": {"zinha"}, "ãozinho": nil,

	"eira": {"eiro"}, "dora": {"dor"}, "tora": {"tor"}, "sora": {"sor"}, "óloga": {"ólogo"}, "ária": {"ário"},
}

var englishNumbers = endings{
	"":  {"s"},
	"o": {"os", "oes"},
	"x": {"xes"}, "z": {"zes", "zzes"}, "ch": {"ches", "chs"}, "sh": {"shes"},
	"ss": {"sses"}, "us": {"uses", "i"}, "is": {"ises", "es"},
	"y": {"ies", "ys"}, "ay": {"ays"}, "ey": {"eys"}, "oy": {"oys"}, "uy": {"uys"},
	"f": {"fs", "ves"}, "fe": {"fes", "ves"},
	"man": {"men", "mans"}, "mouse": {"mice"}, "louse": {"lice"}, "goose": {"geese", "gooses"},
	"foot": {"feet"}, "tooth": {"teeth"}, "child": {"children"}, "^ox": {"oxen"},
	"person": {"people", "persons"}, "^die": {"dice"}, "um": {"ums", "a"}, "va": {"vas", "vae"}, "eau": {"eaus", "eaux"},

	"s":   {""},
	"ies": {"y", "ie"}, "oes": {"o", "oe"}, "xes": {"x", "xe"}, "ches": {"ch", "che"}, "shes": {"sh"},
	"sses": {"ss"}, "ves": {"f", "fe", "ve"},
	"feet": {"foot"}, "teeth": {"tooth"}, "^dice": {"die", "dices"},
}
