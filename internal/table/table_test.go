package table_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
	"suavez/internal/player"
	"suavez/internal/table"
)

// match is a table of Categorias on a fake clock, and its own journal.
type match struct {
	*testing.T
	*table.Table
	saved   table.Saved
	earned  []table.Earning
	updates []table.Update
}

func (m *match) Begin(setup table.Setup, _ []player.Claim, opening table.Entry) {
	m.saved.Setup = setup
	m.Append(0, opening)
}

func (m *match) Append(step int, entry table.Entry) {
	if step != len(m.saved.Steps) {
		m.Errorf("step %d came after %d others", step, len(m.saved.Steps))
	}
	m.saved.Steps, m.earned = append(m.saved.Steps, entry.Events), append(m.earned, entry.Earned...)
}

func (m *match) config(seats int) table.Config {
	config := table.Config{Number: 1, Journal: m, Words: gametest.Catalog("Cores: Azul, Verde, Roxo, Preto, Rosa, Cinza, Bege, Lilás")}
	for _, name := range []string{"Ana", "Bia", "Caio"}[:seats] {
		config.Players = append(config.Players, table.Player{Name: name})
		config.People = append(config.People, table.Person{Claim: player.Claim{Name: name}})
	}
	config.Show = func(t *table.Table, news []game.Event) { m.updates = append(m.updates, t.Update(news)) }
	return config
}

func playing(t *testing.T, bots []game.Level, test func(*match)) {
	synctest.Test(t, func(t *testing.T) {
		m := &match{T: t}
		setup := table.Setup{Game: categorias.Name, Options: json.RawMessage(`{"mode":"classico","seconds":10,"lives":1}`), Seed: 7}
		setup.Seating.Bots = bots
		started, opening, err := table.Start(setup, m.config(len(bots)))
		m.must(err)
		m.Table = started
		m.Resume(opening)
		test(m)
	})
}

var threePeople = make([]game.Level, 3)

func (m *match) must(err error) {
	if m.Helper(); err != nil {
		m.Fatal(err)
	}
}

func (m *match) shown() table.Update { return m.updates[len(m.updates)-1] }

func (m *match) answer(text string) game.Move {
	return m.shown().Waits[0].Answer(categorias.Answer, text)
}

func (m *match) pass(duration time.Duration) {
	time.Sleep(duration)
	m.Advance()
}

func (m *match) asks(seat game.Seat, left time.Duration) {
	m.Helper()
	if waits := m.Update(nil).Waits; len(waits) != 1 || waits[0].Seat != seat || waits[0].LeftMs != left.Milliseconds() {
		m.Fatalf("the waits are %+v, want seat %d with %v", waits, seat, left)
	}
}

func (m *match) refuses(move game.Move, want error) {
	m.Helper()
	steps := len(m.saved.Steps)
	if err := m.Play(move); !errors.Is(err, want) || len(m.saved.Steps) != steps {
		m.Fatalf("%+v: got %v and %d new steps, want %v and none", move, err, len(m.saved.Steps)-steps, want)
	}
}

func TestAMoveIsJournalledWithItsPointsBeforeItIsShown(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		var earned []table.Earning
		m.Show = func(*table.Table, []game.Event) { earned = m.earned }
		m.must(m.Play(m.answer("azul")))
		if want := []table.Earning{{Place: 0, Player: player.Claim{Name: "Ana"}, Points: 10}}; !reflect.DeepEqual(earned, want) {
			m.Errorf("got %+v, want %+v", earned, want)
		}
	})
}

func TestAMoveMustAnswerAnOpenPromptOfThisMatch(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		move := m.answer("azul")
		m.refuses(game.Move{Seat: 1, Prompt: move.Prompt, Kind: move.Kind, Text: "azul"}, game.ErrLate)
		m.refuses(game.Move{Prompt: move.Prompt % 1_000_000, Kind: move.Kind, Text: "azul"}, game.ErrLate)
		m.refuses(game.Move{Prompt: move.Prompt, Kind: game.Timeout}, game.ErrUnknownMove)
		m.must(m.Play(move))
		m.refuses(move, game.ErrLate)
	})
}

func TestAMovePastItsDeadlineIsLateAndTheNextTurnComesAfterAHold(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		move := m.answer("azul")
		time.Sleep(10 * time.Second)
		if err := m.Play(move); !errors.Is(err, game.ErrLate) || !m.shown().Holding || len(m.shown().Waits) > 0 {
			m.Fatalf("got %v and %+v", err, m.shown())
		}
		m.pass(table.Hold)
		m.asks(1, 10*time.Second)
	})
}

func TestLostTimeIsGivenBackAndAFreshTurnKeepsItsPrompt(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		move := m.answer("azul")
		m.pass(4 * time.Second)
		m.Extend(time.Second)
		m.asks(0, 7*time.Second)
		time.Sleep(time.Hour)
		m.Afresh()
		m.asks(0, 10*time.Second)
		m.must(m.Play(move))
	})
}

func TestAPauseStopsEveryClockUntilResume(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		move := m.answer("azul")
		m.pass(9 * time.Second)
		m.Pause()
		m.pass(time.Hour)
		m.Afresh()
		m.refuses(move, table.ErrPaused)
		m.Resume(nil)
		m.asks(0, 10*time.Second)
	})
}

func TestARestoredMatchGoesOnAsItWouldHave(t *testing.T) {
	playing(t, []game.Level{game.Person, game.Hard, game.Hard}, func(m *match) {
		m.must(m.Play(m.answer("azul")))
		again := &match{T: m.T, saved: m.saved}
		again.saved.Steps = append([]json.RawMessage{}, m.saved.Steps...)
		var err error
		again.Table, err = table.Restore(again.saved, again.config(3))
		m.must(err)
		again.Resume(nil)
		if err := (*table.Table).Skip(m.Table); !errors.Is(err, table.ErrNoSkip) {
			m.Errorf("skipping while a person plays: %v", err)
		}
		for _, each := range []*match{m, again} {
			for each.Afresh(); !each.Over(); {
				each.pass(time.Until(each.Due()))
			}
		}
		if len(m.saved.Steps) < 4 || !reflect.DeepEqual(m.saved.Steps, again.saved.Steps) || again.Points(0) != 10 {
			m.Errorf("the journals are\n%s\nand\n%s", m.saved.Steps, again.saved.Steps)
		}
	})
}

func TestAMatchOfAnUnknownEventVersionIsRefusedByName(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		for _, version := range []int{0, table.EventVersion + 1, 99} {
			m.saved.Setup.Version = version
			if _, err := table.Restore(m.saved, m.config(3)); !errors.Is(err, table.ErrEventVersion) {
				m.Errorf("version %d: %v", version, err)
			}
		}
	})
}

func TestAStoredMatchTakesNoOptionFromTodaysDefaults(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		m.saved.Setup.Options = json.RawMessage(`{"mode":"classico","lives":1}`)
		restored, err := table.Restore(m.saved, m.config(3))
		m.must(err)
		if restored.Resume(nil); !restored.Due().IsZero() {
			m.Error("a match that was stored with no clock has one")
		}
	})
}

func TestEventsThatNoMatchCouldHaveAreAFailureAndNoPanic(t *testing.T) {
	playing(t, threePeople, func(m *match) {
		m.saved.Steps = append(m.saved.Steps, json.RawMessage(`[{"kind":"faulted","seat":-5}]`))
		if _, err := table.Restore(m.saved, m.config(3)); err == nil {
			m.Error("it was restored")
		}
	})
}
