package words_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"suavez/internal/words"
	"suavez/internal/words/packlint"
)

func packFiles(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for id, text := range texts {
		files["pt-BR/"+id+".txt"] = &fstest.MapFile{Data: []byte("name: " + id + "\n" + text)}
	}
	return files
}

func TestAPackIncludesOthersWholeOrByGroup(t *testing.T) {
	files := packFiles(map[string]string{
		"tudo":       "include: casa\ninclude: brinquedos > Toys\nBola = Pelota | 2\nBanco = Mocho | 1",
		"casa":       "include: cozinha\nMesa = Banco = Távola | 1",
		"cozinha":    "Faca | 3x",
		"brinquedos": "# Toys\nBOLA = Redonda = Pelota | 1 | Rola\n# Games\nPega-pega | 1",
	})
	want := []words.Entry{
		{Word: "Bola", Also: []string{"Pelota", "Redonda"}, Rank: words.Common, Hint: "Rola"},
		{Word: "Banco", Also: []string{"Mocho"}, Rank: words.Basic},
		{Word: "Mesa", Also: []string{"Távola"}, Rank: words.Basic},
		{Word: "Faca", Rank: words.Known, Unfit: true},
	}
	if got := must(words.ReadPack(files, "pt-BR/tudo.txt")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestABadIncludeIsAFault(t *testing.T) {
	for line, want := range map[string]string{
		"include: c": "c.txt", "include: b > Toy": `no group "Toy"`, "include: a": "includes itself",
	} {
		faults := must(packlint.Check(packFiles(map[string]string{"a": line + "\nUva | 1", "b": "# Toys\nBola | 1"})))
		if len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("%q: got %q, want %q", line, faults, want)
		}
	}
}

func TestAUsersCategoryKeepsItsNameWhenAPackTakesIt(t *testing.T) {
	own := words.NewCategory("Colours", []words.Entry{{Word: "Blurple"}})
	catalog := words.BuiltIn("en").With(own)
	if found, _ := catalog.Find("Colours"); found != own {
		t.Errorf("the name finds %q", found.ID)
	}
	if found, _ := catalog.Find("cores"); !found.BuiltIn {
		t.Error("the pack's ID does not find it")
	}
}
