package wordfile

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"suavez/internal/words"
)

var helper Helper = func(job []byte) ([]byte, error) { return DoWorkbookJob(job), nil }

func TestAHelperReadsAWorkbookAsTheLibraryDoesHere(t *testing.T) {
	books := []string{workbook(t, "Lar", "\nmesa;1,5\n\n\nsofá\ncama", ".velha", "poste", "Rua", "poste"), "PK\x03\x04 cut short"}
	saved, _ := filepath.Glob("testdata/*.xlsx")
	for _, name := range saved {
		data, err := os.ReadFile(name)
		check(t, err)
		books = append(books, string(data))
	}
	for i, book := range books {
		here, helped := &reader{draft: &Draft{}}, &reader{draft: &Draft{}}
		errHere, errHelped := here.readSheets([]byte(book)), helper.readSheets(helped, []byte(book))
		for _, table := range here.draft.Tables {
			table.gap = false // it matters only while rows are being added
		}
		if !reflect.DeepEqual(here.draft, helped.draft) || !reflect.DeepEqual(errHere, errHelped) {
			t.Errorf("book %d: got %+v, %v; want %+v, %v", i, helped.draft, errHelped, here.draft, errHere)
		}
	}
}

func TestAHelperWritesAWorkbookOrSaysThatItCannotBeHad(t *testing.T) {
	var file bytes.Buffer
	list := words.NewCategory("Lar", []words.Entry{{Word: "sofá", Hint: "macio"}})
	check(t, helper.write(&file, list, "pt-BR"))
	if got := show(read(t, file.String(), Options{})); got != "Lar/sofá(macio)" {
		t.Errorf("got %s", got)
	}
	for cause, err := range map[Cause]error{NoHelper: errors.New("offline"), NoWorkbooks: errors.ErrUnsupported} {
		missing := Helper(func([]byte) ([]byte, error) { return nil, err })
		if refusal, ok := errors.AsType[*Refusal](missing.write(&file, list, "pt-BR")); !ok || refusal.Cause != cause {
			t.Errorf("got %v, want %s", refusal, cause)
		}
	}
}
