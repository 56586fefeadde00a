package wordfile

import "testing"

func TestTheBulletsOfWordAreNoPartOfAWord(t *testing.T) {
	examples := map[string]example{}
	for _, bullet := range []string{"\uF0B7 ", "\uF0A7 ", "\uF0D8", "\uF0FC\t", "\uF076\u00A0", "❖ ", "➤ "} {
		examples[bullet] = example{bullet + "casa\n" + bullet + "C", into, "X/casa X/C"}
	}
	expect(t, examples)
}

func TestEveryLevelOfAListIsRead(t *testing.T) {
	examples := map[string]example{}
	for _, mark := range []string{"a.", "a)", "(a)", "A.", "i.", "I)", "2.1", "2.1.", "§", "-", "\ta.", "\t\t2.1.1"} {
		for _, gap := range []string{"\t", " ", "   "} {
			content := "1." + gap + "casa\n2." + gap + "bola\n" + mark + gap + "sapo\n3." + gap + "vela"
			examples[content] = example{content, into, "X/casa X/bola X/sapo X/vela"}
		}
	}
	for _, content := range []string{
		"•\tcasa\n•\tbola\no\tsapo\n§\tvela", "\uF0B7\tcasa\no\tbola\no\tsapo\n\uF0A7\tvela", "Ø\tcasa\nØ\tbola\nØ\tsapo\nØ\tvela",
		"a.\tcasa\nb.\tbola\ni.\tsapo\nii.\tvela", "a. casa\nb. bola\nc. sapo\nd. vela", "I. casa\nII. bola\nIII. sapo\nIV. vela",
		"1.\tcasa\na.\tbola\n2.\tsapo\nvela", "1\tcasa\n2\tbola\no\tsapo\n3\tvela", "Palavras\n1. casa\na. bola\nb. sapo\n2. vela",
	} {
		examples[content] = example{content, into, "X/casa X/bola X/sapo X/vela"}
	}
	for _, content := range []string{
		"1.\tcasa\tlar\na.\tsapo\tpula", "•\tcasa - lar\no\tsapo - pula", "a.\tcasa: lar\nb.\tsapo: pula", "1.\tcasa;lar\na.\tsapo;pula",
	} {
		examples[content] = example{content, into, "X/casa(lar) X/sapo(pula)"}
	}
	examples["a sheet"] = example{workbook(t, "Plan1", "1.;casa\n;a.;sapo\n2.;vela"), into, "X/casa X/sapo X/vela"}
	expect(t, examples)
}

func TestWordsThatLookLikeLevelsStay(t *testing.T) {
	expect(t, map[string]example{
		"letters":       {"C\tlinguagem\nR\testatística\no\tartigo", into, "X/C(linguagem) X/R(estatística) X/o(artigo)"},
		"articles":      {"o\tmasculino\na\tfeminino", into, "X/o(masculino) X/a(feminino)"},
		"items":         {"•\tC\n•\to\no\tR\n•\tJava 8", into, "X/C X/o X/R X/Java 8"},
		"abbreviations": {"s.\tsubstantivo\nv.\tverbo", into, "X/s.(substantivo) X/v.(verbo)"},
		"initials":      {"A. Einstein\nB. Pascal\nI. Newton", into, "X/A. Einstein X/B. Pascal X/I. Newton"},
		"in a list":     {"1. Tiradentes\nD. Pedro\n3. motor\n2.0 turbo", into, "X/Tiradentes X/D. Pedro X/motor X/2.0 turbo"},
		"an article":    {"• casa\no sapo", into, "X/casa X/o sapo"},
		"columns":       {"Nº;Animais;Frutas\n1;gato;uva\n2;;caju", into, "Animais/gato Frutas/uva Frutas/caju"},
	})
}

func TestTheHeadingOfAWorksheetIsSkippedAndReported(t *testing.T) {
	const heading = "Lista de palavras - 3º ano B\nProfessora: Márcia\nData: 12/03/2026\n"
	examples := map[string]example{
		"no title":      {"Escola Azul\nProfessora: Márcia\n- casa\n- bola", into, "X/casa X/bola !1:heading !2:heading"},
		"mostly fields": {"Escola: Azul\nTurma: B\nProfessora: Ana\n1. casa\n2. bola", into, "X/casa X/bola !1:heading !2:heading !3:heading"},
		"a name":        {"Nome: ____\nTema: festa\n1) casa\n2) bola", into, "X/casa X/bola !1:heading !2:heading"},
		"a theme":       {"Tema: festa\nTurma: B\nData: hoje\n1) casa\n2) bola", into, "X/casa X/bola !1:heading !2:heading !3:heading"},
		"blank fields":  {"Escola:\nTurma:\nDitado\n1. casa\n2. bola", into, "X/casa X/bola !1:heading !2:heading !3:heading"},
		"hints":         {"Professora: Ana\n1. casa: lar\n2. sapo: pula", into, "X/casa(lar) X/sapo(pula) !1:heading"},
		"a category":    {"Professora: Ana\n\nFrutas:\n1. uva\n2. caju", Options{}, "Frutas/uva Frutas/caju !1:heading"},
		"columns":       {"Animais;Frutas\n1. gato;1. uva\n2. pato;2. caju", into, "Animais/gato Frutas/uva Animais/pato Frutas/caju"},
		"a few marks":   {"C\nR\nJava 8\n- Go\n- Lua", into, "X/C X/R X/Java 8 X/Go X/Lua"},
		"some marks":    {"casa\n- bola\n- dado\nvela\n- sapo", into, "X/casa X/bola X/dado X/vela X/sapo"},
		"one mark":      {"Star Wars: Episódio 1\nUp\n- Rio", into, "X/Star Wars: Episódio 1 X/Up X/Rio"},
	}
	for _, list := range []string{
		"\n1) casa\n2) bola\n3) dado", "• casa\n• bola\n• dado", "1.\tcasa\na.\tbola\n2.\tdado", "1 casa\n2 bola\n3 dado", "a. casa\nb. bola\nc. dado",
	} {
		examples[list] = example{heading + list, into, "X/casa X/bola X/dado !1:heading !2:heading !3:heading"}
	}
	expect(t, examples)
	if got := read(t, heading+"1) casa\n2) bola", into).Skipped[1].Text; got != "Professora: Márcia" {
		t.Error(got)
	}
}
