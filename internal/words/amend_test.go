package words_test

import (
	"testing"

	"suavez/internal/words"
)

func TestAWordIsAmendedInEveryWayOrInNone(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.Add("Feira", words.Entry{Word: "cajuu", Also: []string{"acaju"}, Hint: "tem castanha"}))
	must(library.Amend("Feira", "cajuu", words.Amendment{Spelling: new("Caju")}))
	const want = "Limão(azedo) Tangerina=Mexerica Caju=acaju(tem castanha)"
	wantEntries(t, library, "Feira", want)
	for word, change := range map[string]words.Amendment{
		"caju":  {Spelling: new("Cajá"), Hint: new("amarelo"), Names: []string{"mexerica"}},
		"acaju": {Spelling: new("limões")},
		"limão": {Spelling: new("Limãozinho")},
	} {
		if _, err := library.Amend("Feira", word, change); err == nil {
			t.Errorf("%s was amended", word)
		}
		wantEntries(t, library, "Feira", want)
	}
}

func TestReplacingAListKeepsRanksAndNeverEmptiesIt(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.Add("Lar", words.Entry{Word: "mesa", Hint: "velha", Rank: words.Rare}, words.Entry{Word: "cama"}))
	batch := func(list ...words.Entry) (b words.Batch) {
		for _, entry := range list {
			b.Rows = append(b.Rows, words.Row{Category: "Outra", Entry: entry})
		}
		return b
	}
	must(library.Replace("Lar", batch(words.Entry{Word: "sofá"}, words.Entry{Word: "Mesa", Hint: "nova"})))
	must(library.Replace("Lar", batch(words.Entry{Word: "123"})))
	wantEntries(t, library, "Lar", "sofá Mesa(nova)")
	if got := must(library.Category("Lar")).Entries()[1].Rank; got != words.Rare {
		t.Errorf("got rank %d", got)
	}
}

func TestEachSpellingThatGivesWayIsNamed(t *testing.T) {
	var batch words.Batch
	for _, word := range []string{"coco", "cocô", "avó", "avô", "AVÓ"} {
		batch.Rows = append(batch.Rows, words.Row{Category: "X", Entry: words.Entry{Word: word}})
	}
	report, _ := words.Gather(batch)
	got := ""
	for _, had := range report.Categories[0].Had {
		if had.Dropped {
			got += had.Text + ">" + had.Word + " "
		}
	}
	if got != "coco>cocô avô>avó " {
		t.Error(got)
	}
}
