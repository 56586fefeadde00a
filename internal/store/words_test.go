package store

import (
	"errors"
	"reflect"
	"testing"

	"suavez/internal/words"
)

func TestWordsAreSavedOnlyOverTheRevisionThatWasRead(t *testing.T) {
	dir := t.TempDir()
	first, second := openAt(t, dir), openAt(t, dir)
	item := words.Item{Lang: "en", Hidden: true, Entry: words.Entry{
		Word: "Cat", Also: []string{"Kitty", "Puss"}, Hint: "purrs", Rank: words.Rare, Unfit: true,
	}}
	check(t, first.SaveWords(0, []words.Change{{ID: "animais", Name: "Animals", Put: []words.Item{item}}}))
	if err := second.SaveWords(0, []words.Change{{ID: "lar", Name: "Lar", Own: true}}); !errors.Is(err, words.ErrStale) {
		t.Errorf("got %v", err)
	}
	item.ID = 1
	want := []words.List{{ID: "animais", Name: "Animals", Revision: 1, Items: []words.Item{item}}}
	if revision, lists, err := second.LoadWords(0); err != nil || revision != 1 || !reflect.DeepEqual(lists, want) {
		t.Errorf("got %d, %+v, %v", revision, lists, err)
	}
}
