package lesson_test

import (
	"reflect"
	"testing"

	"suavez/internal/lesson"
	"suavez/internal/words"
)

func TestAListKeepsEachPlayableWordOnceAndNamesWhatItLeftOut(t *testing.T) {
	var batch words.Batch
	for at, row := range [][2]string{{"maça", "fruta"}, {"Maçã", ""}, {"!!!", ""}, {"pé", ""}, {"gato", "o GATO mia"}, {"Ω", ""}, {"MP3", ""}} {
		batch.Rows = append(batch.Rows, words.Row{Origin: words.Origin{Line: at + 1}, Entry: words.Entry{Word: row[0], Hint: row[1]}})
	}
	skip := func(line int, text string) words.Skip {
		return words.Skip{Origin: words.Origin{Line: line}, Problem: words.Problem{Reason: words.NoLetter, Text: text}}
	}
	want := lesson.List{
		Words:   []lesson.Word{{Word: "Maçã", Hint: "fruta"}, {Word: "pé"}, {Word: "gato"}, {Word: "MP3"}},
		Skipped: []words.Skip{skip(3, "!!!"), skip(6, "Ω")}, Repeated: []string{"maça"}, Spoiled: []string{"gato"},
	}
	if got := lesson.ReadList(batch); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
