package adedonha_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

var packs = words.BuiltIn("pt-BR")

type match struct {
	*gametest.Match
	t *testing.T
}

// begin opens the sheets of one round of Animal, Cor and Fruta, on the letter A.
func begin(t *testing.T, seating game.Seating, changes ...func(*adedonha.Options)) match {
	t.Helper()
	options := adedonha.Options{Rounds: 1, Seconds: 90, Columns: []string{"Animal", "Cor", "Fruta"}, Letters: "A"}
	for _, change := range changes {
		change(&options)
	}
	m := match{gametest.Start(t, options, seating, gametest.Env(1, packs)), t}
	m.moveOn()
	return m
}

func (m match) view() adedonha.View { return m.State.Shared().(adedonha.View) }

func (m match) own(seat game.Seat) adedonha.Own {
	own, _ := m.State.Private(seat).(adedonha.Own)
	return own
}

func (m match) wait(seat game.Seat) game.Wait {
	m.t.Helper()
	waits := m.State.Waiting()
	at := slices.IndexFunc(waits, func(w game.Wait) bool { return w.Seat == seat })
	if at < 0 {
		m.t.Fatalf("seat %d is not asked; the waits are %+v", seat, waits)
	}
	return waits[at]
}

// moveOn ends a beat, or the ten seconds before STOP!
func (m match) moveOn() { m.t.Helper(); m.Play(game.Nobody, game.Timeout, "") }

// write sends a sheet, given as "Arara,Azul,Amora".
func (m match) write(seat game.Seat, kind, sheet string) error {
	m.t.Helper()
	move := m.wait(seat).Answer(kind, "")
	move.Fields = map[string]string{}
	for at, word := range strings.Split(sheet, ",") {
		move.Fields[strconv.Itoa(at)] = word
	}
	return m.Send(move)
}

// hand hands in a sheet for each seat, from the first.
func (m match) hand(sheets ...string) {
	m.t.Helper()
	for seat, sheet := range sheets {
		m.equal(m.write(game.Seat(seat), adedonha.Sheet, sheet), nil)
	}
}

// vote gives one vote to all that is on a seat's ballot.
func (m match) vote(seat game.Seat, kind, vote string) {
	m.t.Helper()
	move := m.wait(seat).Answer(kind, "")
	move.Fields = map[string]string{}
	for _, number := range m.own(seat).Ballot {
		move.Fields[strconv.Itoa(number)] = vote
	}
	m.equal(m.Send(move), nil)
}

// until lets every clock run out, up to a phase.
func (m match) until(phase adedonha.Phase) {
	m.t.Helper()
	for m.view().Phase != phase {
		m.Play(m.State.Waiting()[0].Seat, game.Timeout, "")
	}
}

// column returns the answers as "Arara[0 1] passed 5".
func (m match) column() (answers []string) {
	for _, a := range m.view().Answers {
		answers = append(answers, fmt.Sprint(strings.Join(append([]string{a.Word}, a.Also...), "="), fmt.Sprint(a.Seats), " ", a.Verdict, " ", a.Points))
	}
	return answers
}

// asks returns the waits as "0:sheet/1m30s".
func (m match) asks() string {
	var waits []string
	for _, wait := range m.State.Waiting() {
		waits = append(waits, fmt.Sprintf("%d:%s/%v", wait.Seat, wait.Kind, wait.Time))
	}
	return strings.Join(waits, " ")
}

func (m match) equal(got, want any) {
	if m.t.Helper(); fmt.Sprint(got) != fmt.Sprint(want) {
		m.t.Fatalf("got %v, want %v", got, want)
	}
}
