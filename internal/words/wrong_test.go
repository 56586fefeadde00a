package words_test

import (
	"strings"
	"testing"

	"suavez/internal/words"
)

func TestPlainWrongAnswersAreRefused(t *testing.T) {
	for _, wrong := range []struct{ pack, kind, answers string }{
		{"paises", "cities", "Paris, Londres, Lisboa, Roma, Tóquio, Nova York, Buenos Aires, Dubai, Salvador, Sydney, Cairo"},
		{"paises", "continents and regions", "África, Europa, Ásia, Oceania, América do Sul, Antártida, Caribe, Escandinávia, União Europeia"},
		{"paises", "states", "Bahia, Amazonas, Texas, Califórnia, Havaí, Alasca, Sibéria, Quebec"},
		{"paises", "peoples", "brasileiro, francês, japonês, alemão, italianos"},
		{"cores", "qualifiers alone", "claro, escuro, bebê, choque, bandeira, fogo, leite, pedra, floresta, oceano"},
		{"cores", "things", "prato, tinta, pincel, lápis, arco-íris, cor, listrado, xadrez"},
		{"animais", "fruit and plants", "banana, manga, abacaxi, laranja, alface, samambaia, cogumelo"},
		{"animais", "myths", "unicórnio, sereia, lobisomem, fênix, curupira, Pikachu"},
		{"animais", "parts and homes", "asa, rabo, chifre, ninho, colmeia, ovo"},
		{"animais", "false females and plurals", "bota, barra, gala, cachaça, escala, caneleira, caçapa, indicadora, coa, amores"},
		{"animais", "things named after one", "cachorro-quente, cachorros quentes, bicho-papão, mula sem cabeça, cavalo de Troia, pé-de-cabra, gato 2, gato xpt"},
		{"animais", "dishes and sayings", "frango assado, peixe cru, leão de chácara, barata tonta, cavalo de força, gato de, ovelha negra, lobo qualquer"},
		{"verduras-e-legumes", "dishes", "batata frita, couve refogada, feijão tropeiro, alho e óleo, pepino-do-mar"},
		{"frutas", "things named after one", "maçã do amor, manga de camisa, suco de laranja, doce de banana"},
		{"esportes", "gear and places", "bola, raquete, chuteira, rede, piscina, estádio, barreira"},
		{"esportes", "teams, people and events", "Flamengo, Pelé, goleiro, juiz, gol, Olimpíadas, Copa do Mundo"},
		{"frutas", "vegetables", "alface, cenoura, batata, cebola, brócolis, mandioca"},
		{"frutas", "trees and dishes", "mangueira, bananeira, laranjeira, suco, goiabada, geleia"},
		{"verduras-e-legumes", "fruit", "banana, maçã, uva, morango, abacaxi, laranja"},
		{"verduras-e-legumes", "other food", "arroz, macarrão, ovo, queijo, frango, salada, sopa"},
		{"linguagens-de-programacao", "frameworks", "React, Angular, Django, Laravel, Spring, Flutter, Bootstrap, jQuery, NumPy"},
		{"linguagens-de-programacao", "programs", "Linux, Windows, Git, Docker, Photoshop, Android, Chrome"},
		{"linguagens-de-programacao", "human languages", "português, inglês, Libras, esperanto"},
	} {
		t.Run(wrong.pack+"/"+wrong.kind, func(t *testing.T) {
			for answer := range strings.SplitSeq(wrong.answers, ", ") {
				if entry, match := builtIn(t, wrong.pack).Verdict(answer, false); match != words.NoMatch {
					t.Errorf("%s is taken for %s", answer, entry.Word)
				}
			}
		})
	}
}
