package wordfile

import (
	"strings"
	"testing"
)

func TestNoHintIsLost(t *testing.T) {
	typed := Options{Category: "X", Typed: true, OneList: true}
	expect(t, map[string]example{
		"years":           {"Abolição; 1888\nIndependência; 1822", into, "X/Abolição(1888) X/Independência(1822)"},
		"digits, typed":   {"um; 1\ndois; 2", typed, "X/um(1) X/dois(2)"},
		"a translation":   {"cat; gato\ndog; cão\nword; palavra\nbook; livro", into, "X/cat(gato) X/dog(cão) X/word(palavra) X/book(livro)"},
		"a name":          {"Machado de Assis; escritor", into, "X/Machado de Assis(escritor)"},
		"typed twice":     {"uva; roxa\nboi; muge\nuva; doce", typed, "X/uva(roxa) X/boi(muge) X/uva(doce)"},
		"as typed":        {"pé de moleque; doce\nbola de gude; brinquedo", typed, "X/pé de moleque(doce) X/bola de gude(brinquedo)"},
		"swapped":         {"Palavra;Dica\nmia;gato", Options{Category: "X", Roles: map[int]Role{2: Word}}, "X/gato(mia)"},
		"a definition":    {"Conceito;Definição\nátomo;partícula", into, "X/átomo(partícula)"},
		"a meaning":       {"Inglês;Significado\ncat;gato", into, "X/cat(gato)"},
		"a number first":  {"Nº;Estado;Capital\n1;Acre;Rio Branco\n2;Pará;Belém", into, "X/Acre(Rio Branco) X/Pará(Belém)"},
		"a chosen hint":   {"Nº;Estado;Capital\n1;Pará;Belém", Options{Category: "X", Roles: map[int]Role{2: Hint}}, "X/Belém(Pará)"},
		"a chosen header": {"Estado;Capital\nPará;Belém", Options{Category: "X", Header: 1}, "X/Pará(Belém)"},
		"two hints":       {"gato (felino);mia", into, "X/gato(mia) !1:second-hint"},
		"side by side":    {"palavra;dica;palavra;dica\ngato;mia;pato;nada", into, "X/gato(mia) X/pato(nada)"},
		"in columns":      {"Animais;Frutas\ngato (mia);uva", into, "Animais/gato(mia) Frutas/uva"},
		"a third column":  {"pipa; voa alto; Ar\nasa; bate; Ar", typed, "X/pipa(voa alto) X/asa(bate)"},
		"initials":        {"A. Einstein\nB. Pascal\nC. Darwin", into, "X/A. Einstein X/B. Pascal X/C. Darwin"},
		"only initials":   {"1. Up\nA. B. C.", into, "X/Up X/A. B. C."},
	})
}

func TestExportsOfOtherProgramsAreRead(t *testing.T) {
	const want = "X/pipa(sobe com o vento) X/bola(rola, e quica)"
	expect(t, map[string]example{
		"anki":              {"#separator:tab\n#html:true\n<b>pipa</b>\tsobe&nbsp;com<br>o vento\nbola[sound:b.mp3]\trola, e quica", into, want},
		"anki with decks":   {"#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\n#tags column:5\nx9;Aula;pipa;sobe com o vento;a\nb7;Aula;bola;rola, e quica;", into, want},
		"quizlet":           {"pipa\tsobe com o vento\nbola\trola, e quica\n", into, want},
		"quizlet in a line": {"pipa,sobe com o vento;bola,rola, e quica;", into, want},
		"with tabs":         {"pipa\tsobe com o vento;bola\trola, e quica;", into, want},
		"pasted cells":      {"pipa\t\"sobe com\no vento\"\t\r\n\t\t\r\nbola\trola, e quica\t\r\n", into, want},
		"a picture":         {"#html:true\n#separator:tab\npipa\t<img src=a.jpg>", into, "X/pipa !3:sheet-error"},
		"a stop sheet":      {"Adjetivo;Animal;Marca;Cor\nalto;anta;Arno;azul\ncalmo;cabra;;", into, "Adjetivo/alto Animais/anta Marca/Arno Cores/azul Adjetivo/calmo Animais/cabra"},
	})
}

func TestKeysAreToldFromCategoriesAndWords(t *testing.T) {
	expect(t, map[string]example{
		"a category called nome": {`{"Nome":["Bruna"],"Bicho":["tatu"]}`, into, "Nome/Bruna Bicho/tatu"},
		"by letter":              {`{"a":{"bicho":["arara"],"nome":["Alice"]},"b":{"bicho":["bode"]}}`, into, "bicho/arara nome/Alice bicho/bode"},
		"letters inside":         {`{"Lar":{"c":["cama"],"m":["mesa"]}}`, into, "Lar/cama Lar/mesa"},
		"keyed by word":          {`{"pipa":{"nome":"pipa","dica":"Voa"}}`, into, "X/pipa(Voa)"},
		"a word's hints":         {`{"palavras":{"Pipa":["Sobe com o vento","Tem rabiola"]}}`, into, "X/Pipa(Sobe com o vento) !1:second-hint"},
		"singulars":              {"categoria,palavra\nAnimal,tatu\nCor,anil\nPaís,Chile\nProfissão,padeiro", into, "Animais/tatu Cores/anil Países/Chile Profissões/padeiro"},
		"ranges":                 {"2-3 bichos 4-5 doces\ntatu\npaca", into, "X/tatu X/paca !1:heading"},
	})
}

func TestAColumnThatIsNoHintIsLeftOutAndNamed(t *testing.T) {
	for _, content := range []string{"PIPA,FACIL\nBOLA,FACIL\nDADO,DIFICIL", "PIPA;0;\nBOLA;0;\nDADO;1;", "dica;n;palavra\n;x;PIPA\n;y;BOLA\n;z;DADO"} {
		file := read(t, content, into)
		if note := noted(t, file, LeftColumn); show(file) != "X/PIPA X/BOLA X/DADO" || note.Column != 2 || note.Count != 3 {
			t.Errorf("%q: got %s, %+v", content, show(file), note)
		}
	}
}

func TestWhatTheTableSaysIsWhatIsApplied(t *testing.T) {
	draft, err := Open(strings.NewReader("1. aipim = macaxeira (raiz)\n2. milho"), into)
	check(t, err)
	table := draft.Tables[0]
	if got := strings.Join(table.Rows[0].Cells, "|"); got != "aipim|raiz|macaxeira" {
		t.Errorf("the table shows %s", got)
	}
	table.Assign(1, Word)
	table.Rows[1].Cells = []string{"", "3. Rio (RJ)"}
	file, err := draft.Apply()
	if check(t, err); show(file) != "X/raiz=macaxeira(aipim) X/3. Rio (RJ)" {
		t.Error(show(file))
	}
}
