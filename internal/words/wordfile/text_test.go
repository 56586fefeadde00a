package wordfile

import (
	"strings"
	"testing"
)

func TestAListOfWordsIsReadHoweverItIsMarked(t *testing.T) {
	const want = "X/gato X/pato X/rato"
	examples := map[string]example{}
	for _, content := range []string{
		"gato\npato\nrato", "gato\r\npato\r\nrato\r\n", "gato\rpato\rrato\r", "\uFEFFgato\npato\nrato\n\x1A",
		"\n gato \n\n\tpato\n\nrato\u00A0\n\n", "gato, pato, rato,", "gato;pato;rato", "gato\tpato\trato",
		"gato, pato e rato.", "gato / pato / rato", "gato,\npato,\nrato,", "gato;;\npato;;\n;;\nrato;;", ";gato\n;pato\n;rato",
		"gato, pato, rato\n", `"gato", "pato", "rato"`, "'gato', 'pato', 'rato'", "['gato', 'pato',\n 'rato']",
		"\"gato\"\n\"pato\"\n\"rato\"", "“gato”\n“pato”\n“rato”", "1. gato\n2. pato\n3. rato", "1) gato\n2) pato\n3)rato",
		"1 - gato\n2 - pato\n3 - rato", "1.gato\n2.pato\n3.rato", "01 gato\n02 pato\n03 rato", "1-gato\n2-pato\n3-rato",
		"1º gato\n2º pato\n3º rato", "1: gato\n2: pato\n3: rato", "a) gato\nb) pato\nc) rato", "1;gato\n2;pato\n3;rato",
		"- gato\n* pato\n• rato", "•\tgato\n•\tpato\n•\trato", "- [ ] gato\n- [x] pato\n- **rato**", "  - gato\n  - pato\n  - rato",
		"gato\x00\npato\nrato", "palavra\ngato\npato\nrato", "Nome\ngato\npato\nrato", "id,word\n1,gato\n2,pato\n3,rato", "sep=;\npalavra;dica\ngato\npato\nrato",
	} {
		examples[content] = example{content, into, want}
	}
	expect(t, examples)
}

func TestWordsThatLookLikeMarksStayWhole(t *testing.T) {
	expect(t, map[string]example{
		"digits":        {"14 Bis\n7 Belo\n1º de Maio\n4x4", into, "X/14 Bis X/7 Belo X/1º de Maio X/4x4"},
		"signs":         {"C++\nC#\nF*\n.NET\nPL/SQL\nbeija-flor", into, "X/C++ X/C# X/F* X/.NET X/PL/SQL X/beija-flor"},
		"a rare colon":  {"Up\nRio\nMissão: Impossível", into, "X/Up X/Rio X/Missão: Impossível"},
		"labels":        {"casa\nnome\npalavra\ndica", into, "X/casa X/nome X/palavra X/dica"},
		"a stray quote": {"\"gato\npato\nrato \"cinza\" claro", into, `X/"gato X/pato X/rato "cinza" claro`},
		"categories":    {"Animais\nFrutas\nCores", into, "X/Animais X/Frutas X/Cores"},
		"spaced titles": {"O Rei Leão\n\nA Era do Gelo\n\nUp", into, "X/O Rei Leão X/A Era do Gelo X/Up"},
		"apostrophes":   {"'Ndrangheta\npau-d'água", into, "X/'Ndrangheta X/pau-d'água"},
	})
}

func TestTitlesAndCountsAreSkippedAndReported(t *testing.T) {
	expect(t, map[string]example{
		"a count":       {"37\ngato\npato", into, "X/gato X/pato !1:no-letter"},
		"a title":       {"Lista de bichos\ngato\npato", into, "X/gato X/pato !1:heading"},
		"set apart":     {"Bichos do terceiro ano\n\ngato\npato", into, "X/gato X/pato !1:heading"},
		"above a table": {"Bichos;\n;\ngato;mia\npato;nada", into, "X/gato(mia) X/pato(nada) !1:heading"},
		"in a fence":    {"```csv\ngato\n12\n```", into, "X/gato !3:no-letter"},
		"the category":  {"x\ngato\npato", into, "X/gato X/pato !1:heading"},
		"above headers": {"Escola Azul;\n2º ano;\n\nPalavra;Dica\ngato;mia", into, "X/gato(mia) !1:heading !2:heading"},
		"a comment":     {"gato\n# ver depois\npato", into, "X/gato X/pato !2:heading"},
		"a total":       {"palavra;dica\ngato;mia\nTotal;1", into, "X/gato(mia) !3:heading"},
		"header again":  {"palavra;dica\ngato;mia\npalavra;dica\npato;nada", into, "X/gato(mia) X/pato(nada) !3:heading"},
		"no word":       {"palavra;dica\n;mia\n#N/D;x\npato;#REF!", into, "X/pato !2:empty !3:empty !4:sheet-error"},
	})
}

func TestHintsAreReadWithAnySeparator(t *testing.T) {
	const want = "X/gato(mia, e ronrona) X/pato(nada no lago)"
	examples := map[string]example{}
	for _, between := range []string{";", "; ", "\t", "|", " | ", " - ", " – ", ": ", " => ", "    "} {
		content := "gato" + between + "mia, e ronrona\npato" + between + "nada no lago\n"
		examples[between] = example{content, into, want}
		examples["header"+between] = example{"PALAVRA" + between + "Dica\n" + content, into, want}
	}
	for _, content := range []string{
		"gato,\"mia, e ronrona\"\npato,nada no lago", "palavra,dica\ngato,mia, e ronrona\npato,nada no lago",
		"dica;palavra\n\"mia,\ne ronrona\";gato\nnada no lago;pato", "mia, e ronrona;gato\nnada no lago;pato",
		"gato (mia, e ronrona)\npato (nada no lago)", "1 - gato;mia, e ronrona\n2 - pato;nada no lago",
		"Bicho;Dica 1\ngato;mia, e ronrona\npato;nada no lago", "Nº;Resposta;Pergunta\n1;gato;mia, e ronrona\n2;pato;nada no lago",
	} {
		examples[content] = example{content, into, want}
	}
	examples["markdown"] = example{"| palavra | dica |\n|---|---|\n| gato | mia |", into, "X/gato(mia) !2:no-letter"}
	examples["some bare"] = example{"trem\nele é um pão\nmesa|móvel\nlua|Sem dica", into, "X/trem X/ele é um pão X/mesa(móvel) X/lua(Sem dica)"}
	examples["lines are counted"] = example{"palavra;dica\ngato;\"a\nb\"\n12", into, "X/gato(a b) !4:no-letter"}
	expect(t, examples)
}

func TestOtherNamesAreRead(t *testing.T) {
	expect(t, map[string]example{
		"equals":   {"aipim = macaxeira=mandioca | raiz\nmilho", into, "X/aipim=macaxeira=mandioca(raiz) X/milho"},
		"a column": {"palavra;sinônimos\naipim;macaxeira, mandioca", into, "X/aipim=macaxeira=mandioca"},
	})
}

func TestAFileMayNameItsCategories(t *testing.T) {
	const want = "Animais/gato Animais/pato Frutas/uva Frutas/caju"
	examples := map[string]example{}
	for _, content := range []string{
		"tema;palavra\nAnimais;gato\nAnimais;pato\nFrutas;uva\nFrutas;caju", "gato,Animais\npato,Animais\nuva,Frutas\ncaju,Frutas",
		"Animais | gato\nAnimais | pato\nFrutas | uva\nFrutas | caju", "Animais: gato, pato\nFrutas: uva, caju",
		"Animais:\ngato\npato\nFrutas:\nuva, caju", "[Animais]\ngato\npato\n[Frutas]\nuva\ncaju",
		"# Animais\n- gato\n- pato\n\n# Frutas\n- uva\n- caju", "Animais\ngato\npato\n\nFrutas\nuva\ncaju",
	} {
		examples[content] = example{content, Options{}, want}
		examples["with the option "+content] = example{content, into, want}
	}
	expect(t, examples)
	expect(t, map[string]example{
		"one line":       {"beija-flor - Animais - voa parado", into, "Animais/beija-flor(voa parado)"},
		"a new one":      {"pipa - Brinquedos - voa com linha", Options{}, "Brinquedos/pipa(voa com linha)"},
		"a dash in hint": {"pipa - Ar - voa - com linha\nasa - Ar - bate\nave - Ar - pia", Options{}, "Ar/pipa(voa - com linha) Ar/asa(bate) Ar/ave(pia)"},
		"repeated":       {"Lar;mesa\nLar;cama\nRua;poste\nRua;placa", Options{}, "Lar/mesa Lar/cama Rua/poste Rua/placa"},
		"merged cells":   {"tema;palavra\nLar;mesa\n;cama\nRua;poste", Options{}, "Lar/mesa Lar/cama Rua/poste"},
		"blank cells":    {"tema;palavra\nLar;mesa\n;cama", into, "Lar/mesa X/cama"},
		"a row each":     {"Animais,gato,pato,rato\nCores,azul", Options{}, "Animais/gato Animais/pato Animais/rato Cores/azul"},
		"a column each":  {"Animais;Frutas\ngato;uva\n;caju", into, "Animais/gato Frutas/uva Frutas/caju"},
		"new columns":    {"Times;Novelas\nBahia;Tieta\nRemo;Renascer", Options{}, "Times/Bahia Novelas/Tieta Times/Remo Novelas/Renascer"},
		"told columns":   {"Nome;Tema\nAna;Circo", Options{ByColumn: true}, "Nome/Ana Tema/Circo"},
		"told category":  {"mesa;Lar\nposte;Rua", Options{Roles: map[int]Role{2: Category}}, "Lar/mesa Rua/poste"},
		"a title":        {"Frutas\nuva\ncaju", Options{}, "Frutas/uva Frutas/caju"},
		"a title yields": {"Frutas:\nuva\ncaju", into, "X/uva X/caju !1:heading"},
		"the file's":     {"uva", Options{Name: `C:\listas\frutas.txt`}, "frutas/uva"},
	})
}

func TestAnAmbiguousFileSaysWhichColumnItTook(t *testing.T) {
	const content = "cor,roxo\r\nbicho,tatu\r\ncor,lilás\r\nfesta junina,quadrilha\r\ncozinha,panela\r\n"
	file := read(t, content, into)
	if note := noted(t, file, TookWordColumn); note.Column != 2 || note.Other != 1 || note.Text != "roxo" {
		t.Errorf("got %+v", note)
	}
	if got := show(file); !strings.HasPrefix(got, "X/roxo(cor) X/tatu(bicho)") {
		t.Error(got)
	}
	if got := show(read(t, content, Options{Category: "X", Roles: map[int]Role{1: Word}})); !strings.HasPrefix(got, "X/cor(roxo) X/bicho(tatu)") {
		t.Error(got)
	}
	if refusal := refused(t, content, Options{}); refusal.Cause != NeedsCategory || len(refusal.Notes) != 1 {
		t.Errorf("got %+v", refusal)
	}
}

func TestLinesOfWordsSaySo(t *testing.T) {
	file := read(t, "gato, pato, rato\nboi, vaca\ntatu", into)
	noted(t, file, TookEveryCell)
	if got := show(file); got != "X/gato X/pato X/rato X/boi X/vaca X/tatu" {
		t.Error(got)
	}
}

func TestAColumnLeftUnreadIsNamed(t *testing.T) {
	if note := noted(t, read(t, "palavra;autor\ngato;Ana", into), LeftColumn); note.Column != 2 || note.Text != "autor" {
		t.Errorf("got %+v", note)
	}
}
