package words_test

import (
	"testing"

	"suavez/internal/words"
)

func TestAHintSpoilsItsWordOnlyBySayingIt(t *testing.T) {
	for _, c := range []struct {
		word, hint string
		spoils     bool
	}{
		{"ar", "o que usamos para respirar", false},
		{"ar", "faz a árvore balançar", false},
		{"rio", "água que corre, às vezes frio", false},
		{"uva", "fruta que gosta de chuva", false},
		{"maçã", "o macaco come", false},
		{"nó", "damos nos cadarços", false},
		{"ema", "não é má corredora", false},
		{"casar", "festa na casa rural", false},
		{"mente", "trabalha rapidamente", false},
		{"gato", "", false},
		{"ar", "o AR que respiramos", true},
		{"Maçã", "torta de maca!", true},
		{"água", "copo d'água", true},
		{"pé", "temos dois pés", true},
		{"pão", "a padaria vende pães", true},
		{"uvas", "uma uva, duas…", true},
		{"cat", "cats purr", true},
		{"chuva", "uma chuvarada fraca", true},
		{"chuva", "pede guarda-chuva", true},
		{"guarda-chuva", "dois guarda chuvas", true},
		{"guarda-chuva", "um guardachuva", true},
		{"passatempo", "com ele se passa tempo", true},
	} {
		if got := words.Spoils(c.hint, c.word); got != c.spoils {
			t.Errorf("%s; %s: got %v", c.word, c.hint, got)
		}
	}
}
