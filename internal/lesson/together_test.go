package lesson_test

import (
	"strconv"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/lesson"
)

const ana, bia game.Seat = 0, 1

type pair struct {
	*gametest.Match
	t    *testing.T
	plan lesson.Plan
}

func seatPair(t *testing.T, plan lesson.Plan) pair {
	t.Helper()
	plan = checked(t, plan)
	match := plan.Together()
	return pair{gametest.Start(t, match.Options, gametest.Room(2), gametest.Env(1, match.Words)), t, plan}
}

func (p pair) earned(seat game.Seat, want ...string) {
	p.t.Helper()
	has(p.t, p.plan, p.plan.SeatMarks(1, game.Public(p.Events), seat), want...)
}

func TestARoomsWordIsEveryonesAndEachErrorItsOwnSeats(t *testing.T) {
	p := seatPair(t, listed("", "uva"))
	p.Play(ana, forca.Letter, "z")
	p.Play(bia, forca.Word, "uva")
	p.earned(ana, "uva found 1Z")
	p.earned(bia, "uva found")
}

func TestInARoomsCategoriasEachTurnIsAMark(t *testing.T) {
	plan := listed("categorias", "maçã", "caju")
	plan.Strict = true
	p := seatPair(t, plan)
	p.Refuses(ana, categorias.Answer, "maca", categorias.ErrSpelling)
	p.Play(ana, categorias.Answer, "maçã")
	p.Play(bia, game.Timeout, "")
	p.Play(ana, categorias.Answer, "caju")
	p.earned(ana, "maçã found", "caju found")
	p.earned(bia, "Feira 1")
}

func TestARoomsVoteOnAStopAnswerIsLeftForTheTeacherToOverrule(t *testing.T) {
	plan := listed("adedonha", "maçã")
	plan.Columns, plan.Strict = []string{"Animal", "Herói"}, true
	p := seatPair(t, plan)
	sheets := []map[string]string{fields("maçã", "gato", "Magneto"), fields("maca", "macaco", "")}
	for p.State.Result() == nil {
		wait := p.State.Waiting()[0]
		move := wait.Answer(game.Timeout, "")
		if wait.Kind == adedonha.Sheet {
			move.Kind, move.Fields = adedonha.Sheet, sheets[wait.Seat]
		} else if wait.Kind == adedonha.Vote && wait.Seat == ana {
			move.Kind, move.Fields = adedonha.Vote, map[string]string{"2": adedonha.No}
		}
		if err := p.Send(move); err != nil {
			t.Fatal(err)
		}
	}
	p.earned(ana, "Feira · M found", "Animal · M “gato” 1", "Herói · M “Magneto” found doubtful")
	p.earned(bia, "Feira · M “maca” doubtful", "Animal · M “Macaco” found", "Herói · M")
}

func TestInARoomEachSeatHasHerOwnNumber(t *testing.T) {
	p := seatPair(t, lesson.Plan{Title: "Números", Game: "adivinhacao", Low: 10, High: 11, Tries: 1})
	secrets := p.Events[0].(adivinhacao.Event).Secrets
	p.Play(ana, adivinhacao.Guess, strconv.Itoa(secrets[ana]))
	p.Play(bia, adivinhacao.Guess, strconv.Itoa(21-secrets[bia]))
	p.earned(ana, strconv.Itoa(secrets[ana])+" found")
	p.earned(bia, strconv.Itoa(secrets[bia])+" 1")
}
