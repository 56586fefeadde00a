package words_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"suavez/internal/words"
)

// own returns a user's category of the words that want expects.
func own(want verdicts) *words.Category {
	var list []string
	for _, word := range want {
		list = append(list, word)
	}
	return words.NewCategory("Teste", entries(list...))
}

func TestCaseAccentsSpacesAndHyphensAreIgnored(t *testing.T) {
	want := verdicts{
		"MACA": "Maçã", " maçã\t": "Maçã", norm.NFD.String("maçã"): "Maçã", "ma\u200Bçã!": "Maçã", "ＭＡＣＡ": "Maçã",
		"beija flor": "Beija-flor", "beijaflor": "Beija-flor", "Beija – Flor": "Beija-flor",
		"pau dagua": "Pau-d'água", "pau-d’água": "Pau-d'água", "pau dʼagua": "Pau-d'água", "smorrebrod": "Smørrebrød",
		"": "", " - ": "", "\xff": "", strings.Repeat("maçã", 1000): "",
	}
	want.hold(t, own(want).Judge)
}

func TestPortugueseNumbersLeadToTheSameEntry(t *testing.T) {
	want := verdicts{
		"limões": "Limão", "limoes": "Limão", "pães": "Pão", "mãos": "Mão", "pardais": "Pardal", "anéis": "Anel",
		"caracóis": "Caracol", "funis": "Funil", "répteis": "Réptil", "pinguins": "Pinguim", "flores": "Flor", "nozes": "Noz",
		"ananases": "Ananás", "gols": "Gol", "pãezinhos": "Pãozinho", "meia": "Meias", "botão": "Botões",
		"couves-flores": "Couve-flor", "estrelas do mar": "Estrela-do-mar", "bem-te-vis": "Bem-te-vi", "guarda-chuvas": "Guarda-chuva",
		"mês": "Mês", "meses": "Mês", "me": "", "lápis": "Lápis",
	}
	want.hold(t, own(want).Judge)
}

func TestEnglishNumbersLeadToTheSameEntry(t *testing.T) {
	want := verdicts{
		"cats": "Cat", "foxes": "Fox", "peaches": "Peach", "radishes": "Radish", "cherries": "Cherry", "monkeys": "Monkey",
		"tomatoes": "Tomato", "kangaroos": "Kangaroo", "wolves": "Wolf", "knives": "Knife", "giraffes": "Giraffe",
		"mice": "Mouse", "geese": "Goose", "oxen": "Ox", "teeth": "Tooth", "firemen": "Fireman", "salespeople": "Salesperson",
		"octopuses": "Octopus", "cacti": "Cactus", "larvae": "Larva", "dresses": "Dress", "sea lions": "Sea lion",
		"birds of paradise": "Bird of paradise", "sisters in law": "Sister-in-law", "dart": "Darts", "an owl": "Owl",
		"the owls": "Owl", "seas lion": "", "dres": "", "owis": "",
	}
	text := ""
	for _, entry := range own(want).Entries() {
		text += entry.Word + " | 1\n"
	}
	want.hold(t, packsOf("en", text).All()[0].Judge)
}

func TestArticlesAndLinkingWordsMayVary(t *testing.T) {
	want := verdicts{
		"a castanha de caju": "Castanha-do-caju", "castanha caju": "Castanha-do-caju", "o gato": "Gato", "de gato": "",
		"água com gás": "Água com gás", "água sem gás": "", "vitamina a": "Vitamina A", "vitamina": "",
	}
	want.hold(t, own(want).Judge)
}

func TestAPacksFlagsSayWhichFormsAreDerived(t *testing.T) {
	const list = "Gato | 1\nLeão | 1\nBoto | 2\nPintor | 2\nPrata | 2\n"
	verdicts{"gatas": "Gato", "leoa": "Leão", "pintora": "Pintor", "bota": "", "botas": "", "botos": "Boto", "prato": ""}.
		hold(t, packsOf(portuguese, "flags: gender\nnot: bota\n"+list).All()[0].Judge)
	verdicts{"gatos": "Gato", "gata": ""}.hold(t, packsOf(portuguese, list).All()[0].Judge)
	verdicts{"gato": "Gato", "gatos": ""}.hold(t, packsOf(portuguese, "flags: proper\n"+list).All()[0].Judge)
}

func TestAListedNameBeatsADerivedForm(t *testing.T) {
	category := packsOf(portuguese, "flags: gender\nCavalo | 1\nCavala | 3\nCosta | 1\nCostas | 1\n").All()[0]
	verdicts{"cavala": "Cavala", "cavalas": "Cavala", "cavalos": "Cavalo", "costa": "Costa", "costas": "Costas"}.hold(t, category.Judge)
}

func TestAVerdictAllocatesNothing(t *testing.T) {
	category := builtIn(t, "animais")
	if n := testing.AllocsPerRun(10, func() { category.Judge("As estrelas-do-mar"); category.Judge("caminhão") }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

func TestWhatIsNoWordIsRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]words.Reason{
		"123": words.NoLetter, "!!!": words.NoLetter, "1º": words.NoLetter, "🙂": words.NoLetter, " \u200B": words.Empty,
		"a\x1b[2J": words.Control, "a\nb": words.Control, "ma\uFFFDa": words.Garbled, "ma\xE7a": words.Garbled,
		strings.Repeat("é", words.MaxLength+1): words.TooLong,
	} {
		wantReason(t, errorOf(words.Clean(text)), want)
	}
	longest := strings.Repeat("é", words.MaxLength)
	for text, want := range map[string]string{
		norm.NFD.String(longest): longest, " pé  de\u00A0\u202Emoleque ": "pé de moleque", "pin\u200Dtor 👨\u200D🎨": "pintor 👨\u200D🎨",
	} {
		if got, err := words.Clean(text); got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func FuzzJudge(f *testing.F) {
	for _, seed := range []string{"Limão", "o pau-d'água", "C++", "ǆ ß", "ª", "한글", "A\u0487\u05c7", "A\u05c7\u0487",
		"A\u0487\u0600\u05c7", "A\u0487\u034f\u05c7", "\u1112\u200b\u1161"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		word, err := words.Clean(text)
		if err != nil {
			return
		}
		category := words.NewCategory(word, entries(word))
		verdicts{word: word, text: word, words.Slug(word): word}.hold(t, forgiving(category))
	})
}

func TestEveryLetterThatIsTakenAsAWordCanBeSaid(t *testing.T) {
	for r := range rune(0x20000) {
		word, err := words.Clean(string(r))
		if key := words.Key(word); err == nil && (key == "" || key != words.Key(string(r)) || key != words.Key(words.Slug(word))) {
			t.Errorf("%U has the key %q, and the slug %q", r, key, words.Slug(word))
		}
	}
}
