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
	quotedKey  = regexp.MustCompile("[\"`]([a-z]+(?:\\.[\\w-]+)*\\.[\\w-]*)(?:[\"`]|\\$\\{)")
	quotedWord = regexp.MustCompile(`"([\w-]+)"`)
	refusal    = regexp.MustCompile(`\bRefuse\("(\w+)"\)`)
	lookup     = regexp.MustCompile(`(?:\.T\(|\.N\(|\bt\(|[{(]t )\s*"([a-z]+\.[\w.-]*)"`)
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
	used := usage(t)
	for key := range For(Portuguese).sentences {
		if !used(key) {
			t.Errorf("no source file uses %s", key)
		}
	}
}

func TestAStrayTextIsNoticedBesideEveryOther(t *testing.T) {
	used := usage(t)
	for key := range For(Portuguese).sentences {
		area, _, _ := strings.Cut(key, ".")
		for _, stray := range []string{key[:strings.LastIndex(key, ".")] + ".stray", area + ".name"} {
			// Refusals have a test of their own.
			if area != "refusal" && !For(Portuguese).Has(stray) && used(stray) {
				t.Errorf("%s would pass as used", stray)
			}
		}
	}
}

// usage returns whether the source names a key: whole, or as a prefix and a word that completes it.
// A prefix must be more than an area, or it would vouch for all of a game's texts.
func usage(t *testing.T) func(key string) bool {
	t.Helper()
	named, completions := mentions(t, quotedKey), mentions(t, quotedWord)
	has := func(list []string, item string) bool { _, ok := slices.BinarySearch(list, item); return ok }
	return func(key string) bool {
		key = strings.TrimSuffix(strings.TrimSuffix(key, ".one"), ".other")
		dot := strings.LastIndex(key, ".") + 1
		prefix := key[:dot]
		first, rest, _ := strings.Cut(key[dot:], "-")
		completed := has(completions, key[dot:]) || has(completions, first) && has(completions, "-"+rest)
		return has(named, key) || prefix == "refusal." || strings.Count(prefix, ".") > 1 && has(named, prefix) && completed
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
