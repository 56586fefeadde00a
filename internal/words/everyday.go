package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// everydayFiles has the Key of each everyday word of a language. scripts/everyday.js writes them, but
// for pt-BR-more.txt: model-written words of home and country, which films and encyclopedias seldom use.
// A line that starts with a digit is the word before it, less that many letters and plus the rest of
// the line. That halves what the app downloads of them.
//
//go:embed everyday/*.txt
var everydayFiles embed.FS

// vocabularies keeps, for each language, a function that returns the standing of each Key that it knows.
var vocabularies sync.Map

func (g grammar) vocabulary() map[string]standing {
	lang := "pt-BR"
	if g.english {
		lang = "en"
	}
	load, ok := vocabularies.Load(lang)
	if !ok {
		load, _ = vocabularies.LoadOrStore(lang, sync.OnceValue(func() map[string]standing { return readVocabulary(lang) }))
	}
	return load.(func() map[string]standing)()
}

func readVocabulary(lang string) map[string]standing {
	known := make(map[string]standing, 1<<16)
	for _, pack := range BuiltIn(lang).All() {
		for key, place := range pack.listed().places {
			Pause()
			if known[key] = max(known[key], obscure); pack.wellKnown(place) {
				known[key] = everyday
			}
		}
	}
	names, _ := fs.Glob(everydayFiles, "everyday/"+lang+"*.txt")
	for _, name := range names {
		text, _ := everydayFiles.ReadFile(name)
		key := ""
		for line := range strings.FieldsSeq(string(text)) {
			Pause()
			if less := int(line[0] - '0'); less <= 9 {
				line = key[:len(key)-less] + line[1:]
			}
			key, known[line] = line, everyday
		}
	}
	return known
}

func (g grammar) lists(key string) bool { return g.vocabulary()[key] == everyday }

// standing is how surely an answer is right as it stands. One that is was meant, and is no slip.
type standing int

const (
	noWord   standing = iota
	possible          // the grammar makes it from an everyday word, though nobody may ever have
	obscure           // a rare name in some pack
	everyday          // an everyday word or a well-known name in some pack, or its plural
)

func (g grammar) standing(parts []string) standing {
	key := keyOf(parts)
	one, plural := strings.CutSuffix(key, "s")
	longAndListed := func(base string) bool { return len(base) >= shortestForgiven && g.lists(base) }
	switch {
	case g.lists(key):
		return everyday
	case g.english && plural && (len(parts) > 1 || !strings.HasSuffix(one, "s")) && g.lists(one):
		return everyday
	case !g.english && slices.ContainsFunc(singulars.apply(key), g.lists):
		return everyday
	case !g.english && len(parts) == 1 && (g.conjugates(key) || slices.ContainsFunc(diminutives.apply(one), longAndListed)):
		return max(possible, g.vocabulary()[key])
	}
	return g.vocabulary()[key]
}

// singulars is portugueseNumbers, one way and for a Key.
var singulars = endings{
	"as": {"a"}, "es": {"e"}, "os": {"o"}, "oes": {"ao"}, "ais": {"al"}, "eis": {"el"}, "ois": {"ol"}, "res": {"r", "re"}, "zes": {"z"},
}

// conjugations has the endings of regular verbs, under that of their infinitive. The list has few forms of each verb.
var conjugations = map[string]string{
	"ar": "o, a, as, am, amos, ais, e, es, em, emos, eis, ei, ou, aste, astes, aram, ava, avas, avam, avamos, ara, aras, arei, aremos, arao, " +
		"aria, arias, ariam, asse, asses, assem, ares, arem, armos, ardes, ando, ado, ada, ados, adas, ai",
	"er": "o, e, es, em, emos, eis, a, as, am, amos, eu, este, eram, ia, ias, iam, era, eras, erei, erao, eria, esse, essem, erem, endo, ido, ida",
	"ir": "o, e, es, em, imos, a, as, am, amos, iu, iste, iram, ia, ias, iam, ira, iras, irei, irao, iria, isse, issem, irem, indo, ido, ida",
}

const shortestStem = 3

func (g grammar) conjugates(key string) bool {
	for infinitive, forms := range conjugations {
		for ending := range strings.SplitSeq(forms, ", ") {
			if stem, ok := strings.CutSuffix(key, ending); ok && len(stem) >= shortestStem && g.lists(stem+infinitive) {
				return true
			}
		}
	}
	return false
}
