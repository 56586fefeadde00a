package categorias_test

import (
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

func TestEachBotLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, only("frutas"), packs)
}

func TestBotSaysCommonWordsFirstAndSlowsAsTheyRunOut(t *testing.T) {
	fruit, _ := packs.Find("frutas")
	var rarity, stuck [2]int
	var thought [2]time.Duration
	m := start(t, only("frutas"), gametest.People(2), packs)
	for phase := range 2 {
		for range 300 {
			move, think := m.State.Bot(m.State.Waiting()[0], game.Medium, m.Env)
			if move.Kind == categorias.Pass {
				stuck[phase]++
				continue
			}
			entry, known := fruit.Judge(move.Text)
			if !known || entry.Unfit {
				t.Fatalf("the bot said %q", move.Text)
			}
			rarity[phase] += int(entry.Rank)
			thought[phase] += think
		}
		for _, entry := range fruit.Entries() {
			if phase == 0 && entry.Rank == words.Basic {
				m.say(m.view().Turn, entry.Word)
			}
		}
	}
	said := [2]int{300 - stuck[0], 300 - stuck[1]}
	if stuck[0] >= stuck[1] || rarity[0]*said[1] >= rarity[1]*said[0] || int(thought[0])*said[1] >= int(thought[1])*said[0] {
		t.Errorf("early and late: stuck %v, rarity %v, thought %v", stuck, rarity, thought)
	}
}
