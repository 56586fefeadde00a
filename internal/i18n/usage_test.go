package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	blank = regexp.MustCompile(`\{\w+\}`)
	// A key in quotes, or a prefix that ends in a dot and is completed by a typed value.
	quotedKey = regexp.MustCompile("[\"`]([a-z]+(?:\\.[\\w-]+)*\\.[\\w-]*)(?:[\"`]|\\$\\{)")
	refusal   = regexp.MustCompile(`\bRefuse\("(\w+)"\)`)
	lookup    = regexp.MustCompile(`(?:\.T\(|\.N\(|\bt\(|[{(]t )\s*"([a-z]+\.[\w.-]*)"`)
)

func TestEveryLanguageHasEveryTextWithTheSameBlanks(t *testing.T) {
	pt, en := For(Portuguese).sentences, For(English).sentences
	blanks := func(sentence string) []string {
		return slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(sentence, -1))))
	}
	for key, sentence := range pt {
		if other, ok := en[key]; !ok {
			t.Errorf("%s is missing in English", key)
		} else if !slices.Equal(blanks(sentence), blanks(other)) {
			t.Errorf("%s has different blanks: %q and %q", key, sentence, other)
		}
	}
	for key := range en {
		if _, ok := pt[key]; !ok {
			t.Errorf("%s is missing in Portuguese", key)
		}
	}
}

func TestEveryTextIsUsed(t *testing.T) {
	named := mentions(t, quotedKey)
	for key := range For(Portuguese).sentences {
		if !slices.ContainsFunc(named, func(name string) bool { return names(name, key) }) {
			t.Errorf("no source file uses %s", key)
		}
	}
}

func TestEveryTextAskedForExists(t *testing.T) {
	keys := slices.Collect(maps.Keys(For(Portuguese).sentences))
	for _, name := range mentions(t, lookup) {
		if !slices.ContainsFunc(keys, func(key string) bool { return names(name, key) }) {
			t.Errorf("there is no text for %s", name)
		}
	}
}

func TestEveryRefusalHasATextAndEveryRefusalTextARefusal(t *testing.T) {
	codes, texts := mentions(t, refusal), For(Portuguese).Areas("refusal")
	for _, code := range codes {
		if _, ok := texts["refusal."+code]; !ok {
			t.Errorf("there is no text for the refusal %s", code)
		}
	}
	for key := range texts {
		if !slices.Contains(codes, strings.TrimPrefix(key, "refusal.")) {
			t.Errorf("nothing is refused with %s", key)
		}
	}
}

// names reports whether a literal found in the source stands for key.
func names(literal, key string) bool {
	if strings.HasSuffix(literal, ".") {
		return strings.HasPrefix(key, literal)
	}
	return key == literal || key == literal+".one" || key == literal+".other"
}

// mentions returns what pattern captures in the product's source, tests apart.
func mentions(t *testing.T, pattern *regexp.Regexp) []string {
	t.Helper()
	var found []string
	source := os.DirFS("..")
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		isSource := slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(path))
		if err != nil || !isSource || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(source, path)
		for _, match := range pattern.FindAllSubmatch(text, -1) {
			found = append(found, string(match[1]))
		}
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("found %d mentions: %v", len(found), err)
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}
