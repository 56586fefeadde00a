package words_test

import (
	"io/fs"
	"strings"
	"testing"

	"suavez/internal/words"
)

var partyPacks = map[string][]string{
	portuguese: {
		"nomes", "cep", "objetos", "marcas", "carros", "filmes-e-series", "personagens", "cantores-e-bandas", "times-de-futebol", "adjetivos",
	},
	"en": {"nomes", "cep", "objetos"},
}

func packOf(t *testing.T, catalog *words.Catalog, id string) *words.Category {
	t.Helper()
	category, ok := catalog.Find(id)
	if !ok {
		t.Fatalf("there is no pack %q", id)
	}
	return category
}

// watchedPacks notes each pack that is read whole.
type watchedPacks struct {
	fs.FS
	read *[]string
}

func (w watchedPacks) ReadFile(name string) ([]byte, error) {
	*w.read = append(*w.read, name)
	return fs.ReadFile(w.FS, name)
}

func TestAPartyPackIsOfferedAndCountedWithoutBeingRead(t *testing.T) {
	for lang, ids := range partyPacks {
		for _, id := range ids {
			var read []string
			category := packOf(t, words.OpenPacks(watchedPacks{words.Packs, &read}, lang), id)
			size := category.Len()
			if len(read) > 0 || category.Default || category.Kids {
				t.Errorf("%s/%s: read %q; default is %v, and kids %v", lang, id, read, category.Default, category.Kids)
			}
			if entries := category.Entries(); size != len(entries) || len(read) == 0 {
				t.Errorf("%s/%s: its size is %d, and %q hold %d entries", lang, id, size, read, len(entries))
			}
		}
	}
}

func TestStopsColumnsHaveThreeWellKnownEntriesForEachLetter(t *testing.T) {
	for lang, letters := range map[string]string{portuguese: "abcdefghijlmnopqrstuvxz", "en": "abcdefghijklmnopqrstuvwy"} {
		for _, id := range []string{"nomes", "cep", "objetos"} {
			known := map[rune]int{}
			for _, entry := range packOf(t, words.BuiltIn(lang), id).Entries() {
				if entry.Rank <= words.Common && !entry.Unfit {
					known[rune(words.Key(entry.Word)[0])]++
				}
			}
			for _, letter := range letters {
				if known[letter] < 3 {
					t.Errorf("%s/%s has %d for %c", lang, id, known[letter], letter)
				}
			}
		}
	}
}

func TestThePartyPacksJudgeAsPlayersExpect(t *testing.T) {
	for name, want := range map[string]verdicts{
		"pt-BR/nomes": {"Thiago": "Tiago", "Maria": "Maria", "Mário": "Mário", "joao pedro": "João Pedro", "mesa": ""},
		"pt-BR/cep": {
			"EUA": "Estados Unidos", "Floripa": "Florianópolis", "Búzios": "Armação dos Búzios", "xique xique": "Xique-Xique",
			"Acre": "Acre", "Serra da Saudade": "Serra da Saudade", "New York": "Nova York", "cadeira": "",
		},
		"pt-BR/objetos":           {"martelos": "Martelo", "violão": "Violão", "xícara": "Xícara", "pega-pega": "", "voz": ""},
		"pt-BR/marcas":            {"coca": "Coca-Cola", "Lamborghini": "Lamborghini", "Corolla": ""},
		"pt-BR/carros":            {"fiat uno": "Uno", "VW": "Volkswagen", "Peugeot 206": "Peugeot 206", "Nike": ""},
		"pt-BR/filmes-e-series":   {"rei leão": "O Rei Leão", "Guerra nas Estrelas": "Star Wars"},
		"pt-BR/personagens":       {"Peter Parker": "Homem-Aranha", "Quico": "Kiko"},
		"pt-BR/cantores-e-bandas": {"Beatles": "The Beatles", "Jorge & Mateus": "Jorge e Mateus"},
		"pt-BR/times-de-futebol":  {"Galo": "Atlético Mineiro", "PSG": "Paris Saint-Germain"},
		"pt-BR/adjetivos":         {"bonitas": "Bonito", "boa": "Bom", "trabalhadora": "Trabalhador", "cadeira": ""},
		"pt-BR/comidas":           {"bergamota": "Tangerina", "bacupari": "Bacupari", "cenoura": "Cenoura"},
		"en/nomes":                {"Xavier": "Xavier", "table": ""},
		"en/cep":                  {"NYC": "New York", "France": "France"},
		"en/objetos":              {"knives": "Knife", "couch": "Sofa"},
	} {
		lang, id, _ := strings.Cut(name, "/")
		want.hold(t, packOf(t, words.BuiltIn(lang), id).Judge)
	}
}

func TestASmallTownIsAcceptedButNeverDealt(t *testing.T) {
	for _, town := range []string{"Borá", "Araguainha", "Pescaria Brava"} {
		if entry, ok := builtIn(t, "cep").Judge(town); !ok || !entry.Unfit || entry.Rank != words.Rare {
			t.Errorf("%s: got %+v", town, entry)
		}
	}
}
