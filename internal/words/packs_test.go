package words_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"suavez/internal/words"
	"suavez/internal/words/packlint"
)

func TestPacksHaveNoCollisionsAndCanBeTyped(t *testing.T) {
	for _, fault := range must(packlint.Check(must(fs.Sub(words.Packs, "packs")))) {
		t.Error(fault)
	}
}

func TestEachFaultOfAPackIsFound(t *testing.T) {
	for text, want := range map[string]string{
		"Maçã | 1\nPera = Maca | 1": "collides with line 2", "Smørrebrød | 1": "cannot be typed", "Uva | 5": "rank",
		"Uva | 1 | Dá suco de uva": "gives", "Maçã = maca | 1": "what the judge ignores", "flags: kid": "unknown flag",
		"size: 2\nUva | 1": `"size: 1"`,
	} {
		faults := must(packlint.Check(fstest.MapFS{"pt-BR/a.txt": {Data: []byte("name: A\n" + text)}}))
		if len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("%q: got %q, want %q", text, faults, want)
		}
	}
}

func TestTheSevenDefaultPacksComeFirstAndAreLargeEnough(t *testing.T) {
	seven := []struct {
		name  string
		least int
	}{
		{"Países", 260}, {"Cores", 350}, {"Animais", 1500}, {"Esportes", 400}, {"Frutas", 350},
		{"Verduras e Legumes", 180}, {"Linguagens de Programação", 500},
	}
	for i, category := range words.BuiltIn(portuguese).All() {
		if category.Default != (i < len(seven)) {
			t.Errorf("%s: default is %v", category.Name, category.Default)
		}
		if i < len(seven) && (category.Name != seven[i].name || category.Len() < seven[i].least) {
			t.Errorf("got %s with %d entries, want %v", category.Name, category.Len(), seven[i])
		}
	}
}

func TestEveryNameOfEveryPackLeadsToItsEntry(t *testing.T) {
	for _, lang := range []string{portuguese, "en"} {
		catalog := words.BuiltIn(lang)
		for _, category := range catalog.All() {
			for _, name := range []string{category.ID, category.Name, words.Slug(category.Name)} {
				if found, _ := catalog.Find(name); found != category {
					t.Errorf("%q does not find %s/%s", name, lang, category.ID)
				}
			}
			for _, entry := range category.Entries() {
				for _, name := range entry.Names() {
					verdicts{name: entry.Word, strings.ToUpper(words.Fold(name)): entry.Word}.hold(t, category.Judge)
				}
			}
		}
	}
}

func TestThePacksJudgeAsPlayersExpect(t *testing.T) {
	for id, want := range map[string]verdicts{
		"animais": {
			"beija flor": "Beija-flor", "beijaflor": "Beija-flor", "leões": "Leão", "gata": "Gato", "vaca": "Vaca", "bezerro": "Bezerro",
			"aranha": "Aranha", "burro": "Burro", "pato": "Pato", "bomba": "", "bota": "", "mesa": "",
		},
		"frutas":             {"MACA": "Maçã", "limão": "Limão", "limões": "Limão", "mexerica": "Tangerina", "bergamota": "Tangerina", "alface": ""},
		"verduras-e-legumes": {"couve flor": "Couve-flor", "aipim": "Mandioca", "macaxeira": "Mandioca", "tomate": "Tomate"},
		"paises":             {"ira": "Irã", "iraque": "Iraque", "niger": "Níger", "nigeria": "Nigéria", "Paris": "", "África": ""},
		"cores":              {"azuis": "Azul", "vermelha": "Vermelho", "prato": ""},

		"linguagens-de-programacao": {"c": "C", "c++": "C++", "c#": "C#", "f#": "F#", "golang": "Go"},
	} {
		want.hold(t, builtIn(t, id).Judge)
	}
	holland, ok := builtIn(t, "paises").Judge("Holanda")
	if other, _ := builtIn(t, "paises").Judge("Países Baixos"); !ok || other.Word != holland.Word {
		t.Errorf("Holanda is %q, and Países Baixos %q", holland.Word, other.Word)
	}
	verdicts{"girrafa": "Girafa", "pato": "Pato", "bomba": ""}.hold(t, forgiving(builtIn(t, "animais")))
}

func TestTheExtraPacksJudgeAsPlayersExpect(t *testing.T) {
	for id, want := range map[string]verdicts{
		"profissoes":         {"médica": "Médico", "juíza": "Juiz", "atriz": "Ator", "torneira": "", "capela": ""},
		"partes-do-corpo":    {"pulmões": "Pulmão", "batata da perna": "Panturrilha", "sapato": ""},
		"capitais":           {"Camberra": "Camberra", "Floripa": "Florianópolis", "Sydney": "", "Nova York": ""},
		"estados-do-brasil":  {"para": "Pará", "Paraná": "Paraná", "Minas": "Minas Gerais", "Salvador": ""},
		"elementos-quimicos": {"azoto": "Nitrogênio", "bronze": "", "água": ""},
	} {
		want.hold(t, builtIn(t, id).Judge)
	}
}

func TestTheClosedPacksHaveEveryMember(t *testing.T) {
	for id, want := range map[string]int{"estados-do-brasil": 27, "elementos-quimicos": 118} {
		if got := builtIn(t, id).Len(); got != want {
			t.Errorf("%s has %d entries, want %d", id, got, want)
		}
	}
}
