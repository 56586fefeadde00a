package words_test

import (
	"testing"

	"suavez/internal/words"
)

func TestAnAnswerMayBeginWithItsPacksLead(t *testing.T) {
	for _, c := range []struct{ pack, answer, want string }{
		{"cores", "cor azul", "Azul"},
		{"cores", "A cor do café", "Café"},
		{"cores", "cor-de-rosa bebê", "Rosa-bebê"},
		{"cores", "tom de verde", "Verde"},
		{"cores", "verde-gengibre", "Gengibre"},
		{"cores", "cor de", ""},
		{"cores", "a cor", ""},
		{"cores", "cor de mesa", ""},
		{"cores", "cor cor azul", ""},
		{"linguagens-de-programacao", "linguagem C++", "C++"},
		{"linguagens-de-programacao", "linguagem D", "D"},
		{"linguagens-de-programacao", "linguagem de montagem", "Assembly"},
		{"linguagens-de-programacao", "linguagem corporal", ""},
		{"animais", "peixe-bacalhau", "Bacalhau"},
		{"animais", "peixe-boi", "Peixe-boi"},
		{"paises", "República do Chile", "Chile"},
		{"paises", "Reino Unido", "Reino Unido"},
		{"esportes", "jogo de xadrez", "Xadrez"},
		{"frutas", "cor de laranja", ""},
	} {
		if entry, match := builtIn(t, c.pack).Verdict(c.answer, false); entry.Word != c.want || (match == words.Named) != (c.want != "") {
			t.Errorf("%s is taken for %q, by match %d; want %q", c.answer, entry.Word, match, c.want)
		}
	}
}
