package wordfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestALineIsCutWhereItsCountGoesOn(t *testing.T) {
	examples := map[string]example{
		"a last dot":   {"1. Up 2. S.O.S.", into, "X/Up X/S.O.S."},
		"two":          {"1. casa 2. bola", into, "X/casa X/bola"},
		"digits":       {"1. Java 8 2. vitamina B12 3. Web 4.0 4. C 5. Apollo 6 6. o", into, "X/Java 8 X/vitamina B12 X/Web 4.0 X/C X/Apollo 6 X/o"},
		"a colon":      {"1. Star Wars: Episódio 1 2. Up 3. Rio", into, "X/Star Wars: Episódio 1 X/Up X/Rio"},
		"hints":        {"1. casa: lar 2. sapo: pula", into, "X/casa(lar) X/sapo(pula)"},
		"lines":        {"Data: hoje\n1. casa 2. bola\n3. dado 4. vela\n12", into, "X/casa X/bola X/dado X/vela !1:heading !4:no-letter"},
		"a sequel":     {"1. Rocky 2. A revanche\n2. Toy Story 3. O filme", into, "X/Rocky 2. A revanche X/Toy Story 3. O filme"},
		"meanings":     {"1. manga;1. fruta 2. da camisa", into, "X/manga(1. fruta 2. da camisa)"},
		"no first one": {"Rocky 2. A revanche", into, "X/Rocky 2. A revanche"},
	}
	for _, content := range []string{
		"1. casa 2. bola 3. dado", "1) casa 2) bola 3) dado", "(1) casa (2) bola (3) dado", "1 - casa 2 - bola 3 - dado",
		"1.casa 2.bola 3.dado", "1-casa 2-bola 3-dado", "09. casa 10. bola 11. dado", "a) casa b) bola c) dado", "a. casa b. bola c. dado",
		"1. casa, 2. bola, 3. dado.", "1.\tcasa\t2.\tbola\t3.\tdado", "1. casa   2. bola\r\n3. dado\r\n",
	} {
		examples[content] = example{content, into, "X/casa X/bola X/dado"}
	}
	expect(t, examples)
}

func TestALongNumberedLineIsRead(t *testing.T) {
	var line strings.Builder
	for i := range MaxWords {
		fmt.Fprintf(&line, "%d. gato ", i+1)
	}
	if rows := read(t, line.String(), into).Rows; len(rows) != MaxWords || rows[MaxWords-1].Line != 1 {
		t.Errorf("got %d words", len(rows))
	}
}
