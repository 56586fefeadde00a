package words_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"suavez/internal/words"
)

const market = "Limão | 1 | azedo\nTangerina = Mexerica | 1\n"

func TestAnOwnCategoryIsCreatedRenamedAndDeleted(t *testing.T) {
	library := over(newShelf(t), market)
	if must(library.Create("Brinquedos")); must(library.Category("brinquedos")).Default {
		t.Error("an empty category would be drawn")
	}
	must(library.Add("BRINQUEDOS", words.Entry{Word: "Pipa", Also: []string{"Papagaio", "Raia"}, Hint: "voa"}))
	if id := must(library.Rename("brinquedos", "Coisas de Rua")); id != "coisas-de-rua" || !must(library.Category(id)).Default {
		t.Errorf("%s is not drawn", id)
	}
	wantEntries(t, library, "coisas de rua", "Pipa=Papagaio=Raia(voa)")
	wantReason(t, errorOf(library.Category("brinquedos")), words.NoSuchCategory)
	check(t, library.Delete("coisas-de-rua"))
	must(library.Create("Coisas de Rua"))
	wantEntries(t, library, "coisas de rua", "")
}

func TestARefusedEditChangesNothing(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.Add("Feira", entries("Uva")...))
	must(library.Create("Lar"))
	wantReason(t, errorOf(library.Create("féira")), words.CategoryExists)
	wantReason(t, errorOf(library.Rename("Lar", "Feira")), words.CategoryExists)
	wantReason(t, errorOf(library.Rename("Feira", "Mercado")), words.FixedCategory)
	wantReason(t, library.Delete("Feira"), words.FixedCategory)
	wantReason(t, errorOf(library.Add("123", entries("Uva")...)), words.NoLetter)
	wantReason(t, errorOf(library.Remove("Feira", "uva", "mesa")), words.NoSuchWord)
	wantReason(t, errorOf(library.Hide("Feira", "limão", "uva")), words.OwnWord)
	wantReason(t, errorOf(library.Unhide("Feira", "limão")), words.NotHidden)
	wantReason(t, errorOf(library.AddNames("Feira", "uva", "Niágara", "mexerica")), words.NameTaken)
	wantEntries(t, library, "Feira", "Limão(azedo) Tangerina=Mexerica Uva")
}

func TestAHiddenWordIsRefusedInEveryFormAndComesBackWhole(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.AddNames("Feira", "tangerina", "Bergamota"))
	must(library.Remove("Feira", "mexericas"))
	verdicts{"tangerina": "", "tangerinas": "", "mexerica": "", "bergamota": "", "limão": "Limão"}.hold(t, forgiving(must(library.Category("Feira"))))
	if hidden := must(library.Hidden("Feira")); len(hidden) != 1 || hidden[0].Word != "Tangerina" {
		t.Errorf("got %v", hidden)
	}
	must(library.Unhide("Feira", "mexerica"))
	wantEntries(t, library, "Feira", "Limão(azedo) Tangerina=Mexerica=Bergamota")
}

func TestRemovingAGivenNameOrHintKeepsTheWord(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.AddNames("Feira", "limão", "Taiti"))
	must(library.SetHint("Feira", "taiti", "verde"))
	wantEntries(t, library, "Feira", "Limão=Taiti(verde) Tangerina=Mexerica")
	must(library.Remove("Feira", "taiti"))
	if entry := must(library.SetHint("Feira", "limão", "")); entry.Hint != "azedo" {
		t.Errorf("got %+v", entry)
	}
	wantEntries(t, library, "Feira", "Limão(azedo) Tangerina=Mexerica")
}

func TestAnImportReportsWhatItAddedHadAndSkipped(t *testing.T) {
	var batch words.Batch
	for i, word := range []string{"maça", "Maçã", "123", "mexerica", "limões", "p\uFFFDra"} {
		batch.Rows = append(batch.Rows, words.Row{Origin: words.Origin{Line: i + 1}, Category: "Feira", Entry: words.Entry{Word: word}})
	}
	library := over(newShelf(t), market)
	for _, run := range []struct {
		dry   bool
		gains string
	}{{true, ""}, {false, " Maçã"}} {
		report := must(library.Import(batch, run.dry))
		got := fmt.Sprint(report.Categories[0].Added, report.Categories[0].Had)
		for _, skip := range report.Skipped {
			got += fmt.Sprintf(" %d:%s", skip.Line, skip.Reason)
		}
		if got != "[Maçã] [{{ 2 0} maça Maçã false true} {{ 4 0} mexerica Tangerina false false} {{ 5 0} limões Limão false false}] 3:no-letter 6:garbled" {
			t.Error(got)
		}
		wantEntries(t, library, "Feira", "Limão(azedo) Tangerina=Mexerica"+run.gains)
	}
}

func TestAnImportedHintReplacesAPacksButNotTheUsers(t *testing.T) {
	library := over(newShelf(t), market)
	report := must(library.Add("Feira", words.Entry{Word: "limão", Hint: "verde"}, words.Entry{Word: "limão", Hint: "redondo"}))
	if len(report.Skipped) != 1 || report.Skipped[0].Problem != (words.Problem{Reason: words.SecondHint, Text: "redondo"}) {
		t.Errorf("got %v", report.Skipped)
	}
	wantEntries(t, library, "Feira", "Limão(verde) Tangerina=Mexerica")
}

func TestUpdatesToPacksNeverUndoEdits(t *testing.T) {
	shelf := newShelf(t)
	old := over(shelf, market+"Caju | 1\n")
	must(old.Remove("Feira", "tangerina"))
	must(old.AddNames("Feira", "limão", "Taiti"))
	must(old.SetHint("Feira", "caju", "tem castanha"))
	must(old.Add("Feira", words.Entry{Word: "Uva", Hint: "em cacho"}))
	for name, update := range map[string]struct{ pack, want string }{
		"reordered":          {"Caju | 1\nKiwi | 2\nTangerina | 1\nLimão | 1", "Caju(tem castanha) Kiwi Limão=Taiti Uva(em cacho)"},
		"respelled":          {"Bergamota = Mexerica | 1\nLima = Limão | 1\nCajú | 1 | nova", "Lima=Limão=Taiti Cajú(tem castanha) Uva(em cacho)"},
		"gains her word":     {market + "Caju | 1\nUva | 1 | nova", "Limão=Taiti(azedo) Caju(tem castanha) Uva(em cacho)"},
		"loses edited words": {"Kiwi | 2", "Kiwi Limão=Taiti Caju(tem castanha) Uva(em cacho)"},
	} {
		t.Run(name, func(t *testing.T) { wantEntries(t, over(shelf, update.pack), "Feira", update.want) })
	}
	gone := words.NewLibraryOver(shelf, portuguese, words.NewCatalog())
	wantEntries(t, gone, "Feira", "Limão=Taiti Caju(tem castanha) Uva(em cacho)")
}

func TestANewPackJoinsTheOwnCategoryOfItsName(t *testing.T) {
	shelf := newShelf(t)
	must(words.NewLibraryOver(shelf, portuguese, words.NewCatalog()).Add("Feira", entries("Pastel")...))
	updated := over(shelf, market)
	wantEntries(t, updated, "Feira", "Limão(azedo) Tangerina=Mexerica Pastel")
	if feira := must(updated.Category("Feira")); !feira.Default || !feira.Joined {
		t.Error("matches no longer draw it")
	}
}

func TestEditsToAPackStayInItsLanguage(t *testing.T) {
	shelf := newShelf(t)
	must(over(shelf, market).Add("Feira", entries("Uva")...))
	must(over(shelf, market).Add("Toys", entries("Pony")...))
	english := words.NewLibraryOver(shelf, "en", packsOf("en", "Lemon | 1"))
	wantEntries(t, english, "Feira", "Lemon")
	verdicts{"ponies": "Pony"}.hold(t, must(english.Category("Toys")).Judge)
}

func TestTheOwnersForcaListIsNeverDrawnInCategorias(t *testing.T) {
	library := over(newShelf(t), market)
	must(library.Add(words.MineID, entries("Pipa")...))
	if mine := must(library.Category(words.MineName)); !mine.ForcaOnly || mine.Default || mine.Name != words.MineName {
		t.Errorf("got %+v", mine)
	}
}

func TestCopiesOfTheProgramEditAtOnceAndLoseNothing(t *testing.T) {
	const copies, each = 3, 20
	dir := t.TempDir()
	var editors sync.WaitGroup
	for c := range copies {
		library := over(openStore(t, dir), market)
		editors.Go(func() {
			for i := range each {
				_, err := library.Add("Lar", entries(fmt.Sprintf("de %d n %d", c, i), fmt.Sprint("de todos ", i))...)
				_, nameErr := library.AddNames("Feira", "limão", fmt.Sprintf("nome %d n %d", c, i))
				if err != nil || nameErr != nil {
					t.Error(err, nameErr)
				}
			}
		})
	}
	editors.Wait()
	shelf := openStore(t, dir)
	_, lists, err := shelf.LoadWords(0)
	check(t, err)
	home := lists[slices.IndexFunc(lists, func(list words.List) bool { return list.ID == "lar" })]
	lemon, _ := must(over(shelf, market).Category("Feira")).Judge("limão")
	if len(home.Items) != (copies+1)*each || len(lemon.Also) != copies*each {
		t.Errorf("got %d words and %d names", len(home.Items), len(lemon.Also))
	}
}

func TestARunningCopySeesAnothersEditsAndAMatchKeepsItsWords(t *testing.T) {
	dir := t.TempDir()
	running, other := over(openStore(t, dir), market), over(openStore(t, dir), market)
	inMatch := must(running.Category("Feira"))
	must(other.Remove("Feira", "limão"))
	wantEntries(t, running, "Feira", "Tangerina=Mexerica")
	verdicts{"limão": "Limão"}.hold(t, inMatch.Judge)
	must(other.Unhide("Feira", "limão"))
	wantEntries(t, running, "Feira", "Limão(azedo) Tangerina=Mexerica")
}

func TestAnImportThatIsNotSavedLeavesTheListThatItSharesAsItWas(t *testing.T) {
	library := over(newShelf(t), "")
	must(library.Add("Casa", words.Entry{Word: "Sofá", Also: []string{"Divã"}}, words.Entry{Word: "Cama"}))
	rows := []words.Row{{Category: "Casa", Entry: words.Entry{Word: "Sofá", Also: []string{"Canapé"}, Hint: "na sala"}}}
	must(library.Import(words.Batch{Rows: rows}, true))
	wantReason(t, errorOf(library.Amend("Casa", "Sofá", words.Amendment{Spelling: new("Poltrona"), Names: []string{"Cama"}})), words.NameTaken)

	wantEntries(t, library, "Casa", "Sofá=Divã Cama")
	must(library.AddNames("Casa", "Sofá", "Estofado"))
	wantEntries(t, library, "Casa", "Sofá=Divã=Estofado Cama")
}
