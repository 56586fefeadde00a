package words_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"suavez/internal/store"
	"suavez/internal/words"
)

const portuguese = "pt-BR"

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must unwraps a result whose error is not what the test is about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func wantReason(t *testing.T, err error, want words.Reason) {
	t.Helper()
	if problem, ok := errors.AsType[*words.Problem](err); !ok || problem.Reason != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// packsOf returns a catalog with one pack, "feira", whose text is given less its name.
func packsOf(lang, text string) *words.Catalog {
	return words.OpenPacks(fstest.MapFS{"packs/" + lang + "/feira.txt": {Data: []byte("name: Feira\n" + text)}}, lang)
}

func builtIn(t testing.TB, id string) *words.Category {
	t.Helper()
	category, ok := words.BuiltIn(portuguese).Find(id)
	if !ok {
		t.Fatalf("no pack %s", id)
	}
	return category
}

func entries(list ...string) (all []words.Entry) {
	for _, word := range list {
		all = append(all, words.Entry{Word: word})
	}
	return all
}

// verdicts maps an answer to the entry it names, or to "" if it must be refused.
type verdicts map[string]string

func (want verdicts) hold(t *testing.T, judge func(string) (words.Entry, bool)) {
	t.Helper()
	for answer, word := range want {
		if entry, ok := judge(answer); entry.Word != word || ok != (word != "") {
			t.Errorf("%q: got %q, %v; want %q", answer, entry.Word, ok, word)
		}
	}
}

func openStore(t testing.TB, dir string) *store.Store {
	t.Helper()
	s := must(store.Open(dir))
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func newShelf(t testing.TB) *store.Store {
	t.Helper()
	s := must(store.InMemory())
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// over opens a shelf as a version of the program whose only pack is text would.
func over(shelf words.Shelf, text string) *words.Library {
	return words.NewLibraryOver(shelf, portuguese, packsOf(portuguese, text))
}

// wantEntries compares a category with "Word=other name(hint) …".
func wantEntries(t *testing.T, library *words.Library, category, want string) {
	t.Helper()
	var got []string
	for _, entry := range must(library.Category(category)).Entries() {
		text := strings.Join(entry.Names(), "=")
		if entry.Hint != "" {
			text += "(" + entry.Hint + ")"
		}
		got = append(got, text)
	}
	if got := strings.Join(got, " "); got != want {
		t.Errorf("%s\n has %s\nwant %s", category, got, want)
	}
}
