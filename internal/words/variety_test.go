package words_test

import (
	"testing"

	"suavez/internal/words"
)

func TestAnUnlistedVarietyCountsAsItsKind(t *testing.T) {
	for _, c := range []struct{ lang, pack, answer, want string }{
		{"pt-BR", "animais", "foca-do-norte", "Foca"},
		{"pt-BR", "animais", "Lontra de cabeça branca", "Lontra"},
		{"pt-BR", "frutas", "pitanga-gigante", "Pitanga"},
		{"pt-BR", "comidas", "bolo de graviola", "Bolo"},
		{"pt-BR", "animais", "foca de gravata-borboleta rasgada", ""},
		{"pt-BR", "paises", "Brasil do Norte", ""},
		{"pt-BR", "cores", "azul bebê claro", "Azul-bebê"},
		{"pt-BR", "cores", "púrpura acinzentada", "Púrpura"},
		{"pt-BR", "cores", "cor de abacate escuro", "Verde-abacate"},
		{"pt-BR", "cores", "banana-da-terra", ""},
		{"pt-BR", "cores", "água-viva", ""},
		{"pt-BR", "esportes", "vôlei de praia feminino", "Vôlei de praia"},
		{"pt-BR", "esportes", "caça-moscas", ""},
		{"en", "cores", "pale mustard yellow", "Mustard"},
		{"en", "animais", "green bee-eater", "Bee-eater"},
		{"en", "animais", "skunk striped", ""},
		{"en", "animais", "teddy bear", ""},
		{"en", "frutas", "sea cucumber", ""},
	} {
		pack, _ := words.BuiltIn(c.lang).Find(c.pack)
		if entry, match := pack.Verdict(c.answer, false); entry.Word != c.want || (match == words.Variety) != (c.want != "") {
			t.Errorf("%s is taken for %q, by match %d; want %q", c.answer, entry.Word, match, c.want)
		}
	}
}
