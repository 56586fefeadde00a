// Package i18n holds every text that a player reads, in each language. The same files serve
// the terminal, the templates and the browser. It knows nothing about games or screens.
//
// A file under texts/<language>/ maps keys to sentences with {named} blanks. A sentence that
// depends on a count has two keys, ending in ".one" and ".other".
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Lang is a language tag.
type Lang string

// The languages that Sua Vez speaks. Portuguese is the default.
const (
	Portuguese Lang = "pt-BR"
	English    Lang = "en"
)

// Parse reads a tag such as "pt", "pt_BR" or "en-US".
func Parse(tag string) (Lang, bool) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	switch base {
	case "pt":
		return Portuguese, true
	case "en":
		return English, true
	}
	return Portuguese, false
}

//go:embed texts
var files embed.FS

// Sources hold the folders of texts. A test may add its own, before any text is asked for.
var Sources = []fs.FS{files}

// Texts is every sentence of one language.
type Texts struct {
	Lang      Lang
	sentences map[string]string
}

var (
	portuguese = sync.OnceValue(func() *Texts { return load(Portuguese) })
	english    = sync.OnceValue(func() *Texts { return load(English) })
)

// For returns the texts of lang, or the Portuguese ones if lang is unknown.
func For(lang Lang) *Texts {
	if lang == English {
		return english()
	}
	return portuguese()
}

// load panics on a bad file: the files are compiled in, and a test reads them all.
func load(lang Lang) *Texts {
	texts := &Texts{Lang: lang, sentences: map[string]string{}}
	for _, source := range Sources {
		names, _ := fs.Glob(source, "texts/"+string(lang)+"/*.json")
		for _, name := range names {
			data, _ := fs.ReadFile(source, name)
			if err := json.Unmarshal(data, &texts.sentences); err != nil {
				panic(fmt.Sprintf("i18n: %s: %v", name, err))
			}
		}
	}
	return texts
}

// Has reports whether there is a sentence for key.
func (t *Texts) Has(key string) bool { _, ok := t.sentences[key]; return ok }

// T returns the sentence for key, its blanks filled from pairs of name and value.
// An unknown key is returned as it is.
func (t *Texts) T(key string, pairs ...any) string {
	sentence, ok := t.sentences[key]
	if !ok {
		return key
	}
	if len(pairs) == 0 {
		return sentence
	}
	blanks := make([]string, 0, len(pairs))
	for i := 0; i+1 < len(pairs); i += 2 {
		blanks = append(blanks, fmt.Sprint("{", pairs[i], "}"), fmt.Sprint(pairs[i+1]))
	}
	// One pass, so that a player named "{word}" stays "{word}".
	return strings.NewReplacer(blanks...).Replace(sentence)
}

// N is T for a sentence that depends on the count n, which fills the blank {n}.
func (t *Texts) N(key string, n int, pairs ...any) string {
	form := ".other"
	if n == 1 {
		form = ".one"
	}
	return t.T(key+form, append([]any{"n", n}, pairs...)...)
}

// Count writes a number with its thousands apart: "12.345", or "12,345".
func (t *Texts) Count(n int) string {
	if -1000 < n && n < 1000 {
		return fmt.Sprint(n)
	}
	separator := "."
	if t.Lang == English {
		separator = ","
	}
	return fmt.Sprintf("%s%s%03d", t.Count(n/1000), separator, max(n%1000, -(n%1000)))
}

// List joins items as a sentence would: "Ana, Bia e Caio".
func (t *Texts) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return t.T("common.and", "first", strings.Join(items[:last], ", "), "last", items[last])
}

// Place writes a place in a ranking: "1º", or "1st".
func (t *Texts) Place(n int) string {
	if n%100/10 != 1 {
		switch n % 10 {
		case 1:
			return t.T("common.place.first", "n", n)
		case 2:
			return t.T("common.place.second", "n", n)
		case 3:
			return t.T("common.place.third", "n", n)
		}
	}
	return t.T("common.place.nth", "n", n)
}

// Areas returns the sentences whose keys start with one of the given areas, for a browser.
func (t *Texts) Areas(areas ...string) map[string]string {
	picked := map[string]string{}
	for key, sentence := range t.sentences {
		for _, area := range areas {
			if key == area || strings.HasPrefix(key, area+".") {
				picked[key] = sentence
			}
		}
	}
	return picked
}
