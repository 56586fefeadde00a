package words_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/store"
	"suavez/internal/words"
)

// slowShelf takes a minute to save, and as long to read what it saved, as with a huge list.
type slowShelf struct{ words.Shelf }

func (s slowShelf) SaveWords(revision int64, changes []words.Change) error {
	time.Sleep(time.Minute)
	return s.Shelf.SaveWords(revision, changes)
}

func (s slowShelf) LoadWords(since int64) (int64, []words.List, error) {
	revision, lists, err := s.Shelf.LoadWords(since)
	if revision != since {
		time.Sleep(time.Minute)
	}
	return revision, lists, err
}

func TestPlayDoesNotWaitForALargeEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		libraries := words.NewLibraries(slowShelf{openStore(t, t.TempDir())})
		go func() { check(t, errorOf(libraries.For(portuguese).Add("Rios", words.Entry{Word: "Nilo"}))) }()
		var waited time.Duration
		for found := false; !found; {
			time.Sleep(10 * time.Second)
			began := time.Now()
			_, found = libraries.Catalog(portuguese).Find("Rios")
			waited += time.Since(began)
		}
		if waited > time.Second/2 {
			t.Errorf("play waited %v in all", waited)
		}
	})
}

func TestAListThatCannotBeReadSaysSoAndSpoilsNoOther(t *testing.T) {
	dir := t.TempDir()
	shelf := openStore(t, dir)
	for _, name := range []string{"Rios", "Doces"} {
		must(words.NewLibrary(shelf, portuguese).Add(name, words.Entry{Word: "Doce"}))
	}
	db := must(sql.Open("sqlite", filepath.Join(dir, "suavez.db")))
	defer db.Close()
	must(db.Exec(`UPDATE word_lists SET items = '[{"wo' WHERE category = 'rios'`))

	library := words.NewLibrary(shelf, portuguese)
	for _, err := range []error{errorOf(library.Category("Rios")), errorOf(library.Add("Rios", words.Entry{Word: "Nilo"}))} {
		if !errors.Is(err, store.Damaged) {
			t.Errorf("got %v, want it named as damaged", err)
		}
	}
	if must(library.Category("Doces")).Len() != 1 {
		t.Error("the other list lost its word")
	}
}

func TestALongListIsIndexedBeforeAnyAnswerNeedsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		entries := make([]words.Entry, 6000)
		for i := range entries {
			entries[i].Word = fmt.Sprint("palavra ", i)
		}
		shelf := openStore(t, t.TempDir())
		running := words.NewLibraries(shelf)
		running.Catalog(portuguese)
		must(running.For(portuguese).Add("Longa", entries...))
		for when, libraries := range map[string]*words.Libraries{"an edit": running, "a start": words.NewLibraries(shelf)} {
			libraries.Catalog(portuguese)
			synctest.Wait()
			long, _ := libraries.Catalog(portuguese).Find("Longa")
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			long.Hear("jabuticaba", true)
			long.Under("P")
			if runtime.ReadMemStats(&after); after.Mallocs-before.Mallocs > uint64(len(entries)) {
				t.Errorf("after %s, an unlisted answer made %d allocations", when, after.Mallocs-before.Mallocs)
			}
		}
	})
}
