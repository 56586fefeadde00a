package words_test

import (
	"strings"
	"testing"

	"suavez/internal/words"
)

func judging(category *words.Category, typos bool) func(string) (words.Entry, bool) {
	return func(text string) (words.Entry, bool) {
		entry, match := category.Verdict(text, typos)
		return entry, match != words.NoMatch
	}
}

func forgiving(category *words.Category) func(string) (words.Entry, bool) {
	return judging(category, true)
}

func TestAnAnswerThatSoundsLikeOneEntryIsThatEntry(t *testing.T) {
	for kind, want := range map[string]verdicts{
		"several letters for a sound": {
			"abacachi": "Abacaxi", "onsa": "Onça", "Xina": "China", "jirafa": "Girafa", "kavalu": "Cavalo", "rapoza": "Raposa",
			"pasaru": "Pássaro", "caxoro": "Cachorro", "qeiju": "Queijo", "gitara": "Guitarra", "tacsi": "Táxi", "ezersito": "Exército",
			"pisina": "Piscina", "assaí": "Açaí", "lingoica": "Linguiça", "exquilu": "Esquilo",
		},
		"silent h":          {"iena": "Hiena", "huva": "Uva", "ipopotamu": "Hipopótamo"},
		"final vowels":      {"bodi": "Bode", "gatu": "Gato", "curuja": "Coruja", "lobu guara": "Lobo-guará", "istrela du má": "Estrela-do-mar"},
		"l, u and r":        {"futsau": "Futsal", "azu": "Azul", "pica pal": "Pica-pau", "fror": "Flor", "arfaci": "Alface", "professô": "Professor"},
		"diphthongs":        {"pexi": "Peixe", "besoru": "Besouro", "amexa": "Ameixa", "arrois": "Arroz", "viadu": "Veado"},
		"lh and nh":         {"abeia": "Abelha", "cuelio": "Coelho", "galinia": "Galinha", "sandalha": "Sandália", "golfim": "Golfinho"},
		"nasal endings":     {"leaum": "Leão", "tubaram": "Tubarão", "massan": "Maçã", "ran": "Rã", "vagi": "Vagem", "ponba": "Pomba", "batão": "Batom"},
		"added vowels":      {"pineu": "Pneu", "adevogado": "Advogado", "leitchi": "Leite"},
		"foreign names":     {"isqueite": "Skate", "paiton": "Python", "ramister": "Hamster", "quiuí": "Kiwi", "pitsa": "Pizza"},
		"plurals and sizes": {"caxorrus": "Cachorro", "limoins": "Limão", "caxorrinhu": "Cachorro", "é uma jirafa, né": "Girafa"},
		"a slip on top":     {"ipopodamu": "Hipopótamo", "rinosserote": "Rinoceronte", "xeprinha": "", "Zebra": "Zebra", "sepla": ""},
	} {
		t.Run(kind, func(t *testing.T) {
			category := own(want)
			want.hold(t, forgiving(category))
			for typed, word := range want {
				if got := category.Hear(typed, false); typed != word && (got.Match != words.NoMatch || got.Name != word) {
					t.Errorf("with typos off, %q is match %d, and meant %q", typed, got.Match, got.Name)
				}
			}
		})
	}
}

func TestEnglishIsHeardToo(t *testing.T) {
	category := packsOf("en", "Giraffe | 1\nElephant | 1\nRabbit | 1\nMonkey | 1\nTurtle | 1\nMoose | 1\nCat | 1\nGoose | 1\nPlum | 1\nBoa | 1\n").All()[0]
	verdicts{
		"jiraf": "Giraffe", "elifunt": "Elephant", "rabit": "Rabbit", "rabbitt": "Rabbit", "munky": "Monkey", "turtel": "Turtle", "kat": "Cat",
		"elehpants": "Elephant", "I think it's a cat": "Cat", "plumb": "Plum", "money": "", "rabbi": "", "loose": "", "cut": "",
		"bu": "", "buuu": "",
	}.hold(t, forgiving(category))
}

func TestOneSlipIsForgivenWhereTheWordIsClear(t *testing.T) {
	category := words.NewCategory("Teste", entries("Girafa", "Gato", "Boi", "Lagarto", "Elefante", "Marreco", "Marisco", "Fortran 77", "C"))
	verdicts{
		"giafa": "Girafa", "giarfa": "Girafa", "girava": "", "girafsa": "Girafa", "elefantws": "Elefante", "largato": "Lagarto", "gtao": "Gato",
		"gsto": "Gato", "gxto": "", "gto": "", "bpi": "", "gxrxfa": "", "fortran 78": "", "fortran 7": "", "k": "",
	}.hold(t, forgiving(category))
}

func TestAnAnswerNearTwoEntriesIsNeither(t *testing.T) {
	category := words.NewCategory("Teste", entries("Canário", "Cenário", "Luís", "Luiz"))
	for _, typed := range []string{"cxnario", "luiss"} {
		if got := category.Hear(typed, true); got.Match != words.NoMatch || got.Name == "" {
			t.Errorf("%q: got %+v; want a refusal that names one of them", typed, got)
		}
	}
}

func TestARealWordIsForgivenOnlyIfItSoundsTheSame(t *testing.T) {
	category := words.NewCategory("Teste", entries("Sapo", "Pomba", "Maçã", "Tatu", "Polvo", "Cavalo", "Barata", "Eirá", "Sela", "Couro", "Pantera"))
	verdicts{
		"sapato": "", "bomba": "", "a bomba": "", "é bomba": "", "bombas": "", "massa": "", "tato": "", "povo": "", "cavado": "", "batata": "",
		"era": "", "cela": "Sela", "coro": "Couro",
	}.hold(t, forgiving(category))
}

func TestNoNameOfOneMainPackIsASlipInAnother(t *testing.T) {
	for _, id := range []string{"animais", "frutas"} {
		for _, other := range []string{"paises", "objetos-da-casa", "partes-do-corpo"} {
			for _, entry := range builtIn(t, other).Entries() {
				// Lábio is read aloud like the fish Labeo.
				if got := builtIn(t, id).Hear(entry.Word, true); got.Match == words.Slipped && entry.Word != "Lábio" {
					t.Errorf("in %s, %s is taken for %s", id, entry.Word, got.Name)
				}
			}
		}
	}
}

func TestAHearingNamesTheSpellingThatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{"bergamotta": "Bergamota", "mexericas": "Mexerica", "é tanjerina": "Tangerina"} {
		if got := builtIn(t, "frutas").Hear(typed, true); got.Entry.Word != "Tangerina" || got.Name != want {
			t.Errorf("%q: got %q as %q; want %q", typed, got.Entry.Word, got.Name, want)
		}
	}
}

func TestDiminutivesAndAugmentativesAreForms(t *testing.T) {
	want := verdicts{
		"bananinha": "Banana", "maçãzinha": "Maçã", "macaquinhos": "Macaco", "formiguinha": "Formiga", "pinguinzinho": "Pinguim",
		"leõezinhos": "Leão", "rãzinha": "Rã", "oncinha pintada": "Onça-pintada", "arrozinho": "Arroz", "melancinha": "Melancia",
		"beija-florzinho": "Beija-flor", "gatão": "Gato", "gatões": "Gato", "girafona": "Girafa", "peruzão": "Peru",
		"boto": "Boto", "botão": "", "botões": "", "foca": "Foca", "focinho": "", "camisa": "Camisa", "camisinha": "", "galo": "Galo", "galinha": "",
	}
	want.hold(t, judging(own(want), false))
}

func TestWhatVoiceTypingAddsIsIgnored(t *testing.T) {
	want := verdicts{
		"É banana.": "Banana", "eu acho que é girafa": "Girafa", "Hum, pode ser uma girafinha, né?": "Girafa", "Banana, banana": "Banana",
		"é o tchan": "É o Tchan", "acho que é É o Tchan": "É o Tchan", "não é banana": "", "eu acho": "", "banana girafa": "",
	}
	want.hold(t, judging(own(want), false))
}

func TestTwoAnswersInOneAreRefused(t *testing.T) {
	for pack, answers := range map[string]string{
		"animais": "gato cachorro; cachorro gato; gato e cachorro; cachorro e gato; gato, rato; leão tigre zebra; macaco leão; peixe e tubarão; pássaro gato; gato preto cachorro",
		"frutas":  "banana morango; uva ou pera; manga abacaxi",
		"cores":   "azul vermelho; preto e amarelo",
		"comidas": "pizza lasanha; bolo e sorvete",
	} {
		for answer := range strings.SplitSeq(answers, "; ") {
			if got := builtIn(t, pack).Hear(answer, true); got.Match != words.NoMatch {
				t.Errorf("%s is taken for %s", answer, got.Name)
			}
		}
	}
	verdicts{"bolo de jaca e manga": "Bolo", "sopa de cocô": "Sopa"}.hold(t, forgiving(builtIn(t, "comidas")))
	verdicts{
		"foca dourada": "Foca", "cachorro labrador": "Labrador", "peixe tubarão": "Tubarão", "pássaro tucano": "Tucano",
		"Pássaro beija flor": "Beija-flor", "macaco gorila": "Gorila", "pássaro tucanno": "Tucano",
	}.hold(t, forgiving(builtIn(t, "animais")))
}

func TestThePacksHearTheirOwnTrapsRight(t *testing.T) {
	verdicts{"patu": "Pato", "batata": "", "sapato": "", "lobo mau": "", "caxorro quente": "", "cachorrinho quente": ""}.
		hold(t, forgiving(builtIn(t, "animais")))
	verdicts{"cor di rosa": "Rosa", "banco": ""}.hold(t, forgiving(builtIn(t, "cores")))
	verdicts{"sao paolo": "São Paulo", "itaquaquesetuba": "Itaquaquecetuba", "cadeira": ""}.hold(t, forgiving(builtIn(t, "cep")))
}
