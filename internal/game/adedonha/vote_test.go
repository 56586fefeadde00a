package adedonha_test

import (
	"fmt"
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
)

func TestAColumnWithNothingDoubtfulHasNoVote(t *testing.T) {
	m := begin(t, gametest.Room(2))
	m.hand("Arara", "Baleia")
	m.moveOn()
	m.equal([]any{m.view().Phase, m.view().Column}, []any{adedonha.Revealing, 1})
}

func TestAnAnswerStandsUnlessMoreSayNoThanYes(t *testing.T) {
	for votes, want := range map[[2]string]string{
		{adedonha.No, adedonha.Yes}: "upheld 10", {"", ""}: "upheld 10", {adedonha.No, ""}: "refused 0", {adedonha.No, adedonha.No}: "refused 0",
	} {
		m := begin(t, gametest.Room(3))
		m.hand("Avião", "", "")
		m.moveOn()
		m.equal(m.asks(), "1:vote/15s 2:vote/15s")
		m.vote(1, adedonha.Vote, votes[0])
		m.vote(2, adedonha.Draft, votes[1])
		m.Play(2, game.Timeout, "")
		m.equal(m.column(), []string{"Avião[0] " + want})
	}
}

func TestAVoteEndsOnceItIsDecided(t *testing.T) {
	m := begin(t, gametest.Room(3))
	m.hand("Avião", "", "")
	m.moveOn()
	m.vote(1, adedonha.Vote, adedonha.Yes)
	m.equal(m.view().Phase, adedonha.Ruling)
}

func TestAnyoneMayMakeAPassedAnswerDoubtful(t *testing.T) {
	m := begin(t, gametest.Room(3))
	m.hand("Arara", "Anta", "Baleia")
	beat := m.wait(game.Nobody)
	m.Refuses(1, adedonha.Doubt, "3", adedonha.ErrNoDoubt)
	m.Refuses(1, adedonha.Doubt, "4", adedonha.ErrNoDoubt)
	m.Play(1, adedonha.Doubt, "1")
	m.Refuses(2, adedonha.Doubt, "1", game.ErrLate)
	m.equal(m.State.Waiting()[0], beat)
	m.moveOn()
	m.vote(1, adedonha.Vote, adedonha.No)
	m.vote(2, adedonha.Vote, adedonha.No)
	m.equal(m.column(), []string{"Arara[0] refused 0", "Anta[1] passed 10", "Baleia[2] wrong 0"})
}

func TestNobodyVotesOnHerOwnAnswerNorOnMoreThanEight(t *testing.T) {
	m := begin(t, gametest.Room(60), func(o *adedonha.Options) { o.Columns[0] = "Minha sogra é…" })
	var sheets []string
	for seat := range 60 {
		sheets = append(sheets, fmt.Sprint("A", seat))
	}
	m.hand(sheets...)
	m.moveOn()
	voters := make([]int, 60)
	for seat := range game.Seat(60) {
		m.equal(len(m.own(seat).Ballot), 8)
		for _, number := range m.own(seat).Ballot {
			voters[number-1]++
			m.equal(slices.Contains(m.view().Answers[number-1].Seats, seat), false)
		}
	}
	if slices.Min(voters) < 7 {
		t.Errorf("the answers are not shared out: %v", voters)
	}
	own := m.wait(0).Answer(adedonha.Vote, "")
	own.Fields = map[string]string{"1": adedonha.Yes}
	m.equal(m.Send(own), game.ErrUnknownMove)
}

func TestAloneWithBotsSheDecidesAndTheWordScoresNothing(t *testing.T) {
	m := begin(t, game.Seating{Bots: []game.Level{game.Person, game.Easy}})
	m.hand("Avião", "Arara")
	m.moveOn()
	m.equal(m.asks(), "0:vote/15s")
	m.vote(0, adedonha.Vote, adedonha.Yes)
	m.equal(m.column(), []string{"Arara[1] passed 10", "Avião[0] upheld 0"})
}

func TestAVeilCoversWhatWasTypedAndLeavesTheMatchAlone(t *testing.T) {
	m := begin(t, gametest.Room(3), func(o *adedonha.Options) { o.Columns = []string{"Fruta", "Cor", "Animal"} })
	m.hand("Abacaxi", "Ananás", "Afeio")
	m.Play(0, adedonha.Doubt, "1")
	m.until(adedonha.Ruling)
	veil := func(text string) string {
		if text == "Afeio" || text == "Ananás" {
			return game.Veil
		}
		return text
	}
	for _, answers := range [][]adedonha.Answer{
		m.view().Veil(veil).(adedonha.View).Answers, m.Last(adedonha.Settled).(adedonha.Event).Veil(veil).(adedonha.Event).Answers,
	} {
		m.equal([]any{answers[0].Word, answers[0].Also, answers[1].Word}, "[Abacaxi [] •••]")
	}
	m.equal(m.Last(adedonha.Doubted).(adedonha.Event).Veil(func(string) string { return game.Veil }).(adedonha.Event).Word, game.Veil)
	m.equal(m.column(), []string{"Abacaxi=Ananás[0 1] upheld 5", "Afeio[2] upheld 10"})
}
