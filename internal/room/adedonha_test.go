package room_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
	"suavez/internal/room"
	"suavez/internal/table"
)

const stopRound = `{"rounds":1,"letters":"B","columns":["Cor","Bicho","Coisa"]}`

func (d *device) stop() adedonha.View { return d.match.View.(adedonha.View) }

func (d *device) own() (own adedonha.Own) {
	_ = json.Unmarshal(d.match.Private, &own) // often there is none
	return own
}

func filled(wait table.Wait, kind string, words ...string) room.Command {
	move := wait.Answer(kind, "")
	move.Fields = map[string]string{}
	for at, word := range words {
		move.Fields[strconv.Itoa(at)] = word
	}
	return room.Moving(move)
}

func (d *device) isAt(phase adedonha.Phase, column int) {
	if d.w.Helper(); d.stop().Phase != phase || d.stop().Column != column {
		d.w.Fatalf("the view is %+v, want %s at column %d", d.stop(), phase, column)
	}
}

func TestADoubleTapOnSkipIsOneStep(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.public("Ana", "Bia")
		ana, bia := phones[0], phones[1]
		ana.start(adedonha.Name, stopRound)
		ana.do(room.Skipping(ana.match))
		ana.refuses(room.Command{Type: room.Skip}, table.ErrNoSkip) // the ten seconds before STOP! are no beat
		ana.do(filled(ana.wait(), adedonha.Sheet, "Bege"))
		bia.do(filled(bia.wait(), adedonha.Sheet, "Branco"))
		tap := room.Skipping(ana.match)
		ana.do(tap)
		ana.refuses(tap, game.ErrLate)
		ana.isAt(adedonha.Revealing, 1)
	})
}

func TestASheetOutlastsARestartAndReachesNobodyElse(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.public("Ana", "Bia")
		ana, bia := phones[0], phones[1]
		ana.start(adedonha.Name, stopRound)
		w.pass(20 * time.Second)
		bia.check = func(m room.Message) { w.Errorf("a draft sent another seat %+v", m) }
		ana.do(filled(ana.wait(), adedonha.Draft, "Bege", "Boi"))
		bia.check = nil
		code := ana.lobby.Code
		w.restart()
		r, err := w.hub.Find(code)
		w.must(err)
		ana = w.connect(r, room.Visitor{Device: "Ana"})
		if draft := ana.own().Draft; draft["0"] != "Bege" || draft["1"] != "Boi" || !ana.stop().CanStop {
			w.Fatalf("the sheet came back as %v, in %+v", draft, ana.stop())
		}
	})
}

func TestTwoOnOnePhoneWriteInTurnsAndStopDoesNotCutThemOff(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.public("Ana", "Bia")
		shared, bia := phones[0], phones[1]
		shared.do(room.Command{Type: room.AddPlayer, Name: "Caio"})
		shared.start(adedonha.Name, stopRound)
		w.pass(3 * time.Second)
		shared.play(adedonha.Ready, "")
		w.pass(11 * time.Second)
		shared.refuses(filled(shared.wait(), adedonha.Stop, "Bege", "Boi", "Bola"), adedonha.ErrStopInTurns)
		bia.do(filled(bia.wait(), adedonha.Stop, "Branco", "Bode", "Bule"))
		shared.asked(0, 79*time.Second)
		shared.do(filled(shared.wait(), adedonha.Sheet, "Bege"))
		shared.play(adedonha.Ready, "")
		if shared.asked(2, 90*time.Second); len(shared.own().Draft) > 0 {
			w.Fatalf("the second to write is shown %v", shared.own().Draft)
		}
		shared.do(filled(shared.wait(), adedonha.Sheet, "Bege"))
		w.pass(3 * time.Minute)
		bia.scores(5, 30, 5)
	})
}

func TestNoMessageHoldsAnotherSeatsSheetBeforeItsReveal(t *testing.T) {
	secret := regexp.MustCompile(`Bseat(\d+)column(\d)`)
	for seed, people := range []int{2, 3, 8, 9, 12} {
		inWorld(t, func(w *world) {
			r, phones := w.throng(people, 0)
			tv := w.connect(r, room.Visitor{Device: "tv", Screen: true})
			read, random := 0, rand.New(rand.NewPCG(uint64(seed), 0))
			for _, d := range append([]*device{tv}, phones...) {
				d.check = func(m room.Message) {
					for _, found := range secret.FindAllStringSubmatch(gametest.JSON(m), -1) {
						seat, _ := strconv.Atoi(found[1])
						column, _ := strconv.Atoi(found[2])
						if read++; !slices.Contains(d.lobby.You.Seats, game.Seat(seat)) && column > d.stop().Column {
							w.Errorf("%v was sent %s at column %d", d.lobby.You.Seats, found[0], d.stop().Column)
						}
					}
				}
			}
			phones[0].start(adedonha.Name, stopRound)
			for tv.match.Result == nil {
				phone := phones[random.IntN(people)]
				if wait, asked := phone.match.WaitOf(phone.lobby.You.Seats); asked && wait.Kind == adedonha.Sheet {
					kind := []string{adedonha.Draft, adedonha.Draft, adedonha.Draft, adedonha.Sheet, adedonha.Stop}[random.IntN(5)]
					prefix := fmt.Sprint("Bseat", wait.Seat, "column")
					_ = phone.try(filled(wait, kind, []string{prefix + "0", prefix + "1", prefix + "2"}[:1+random.IntN(3)]...)) // STOP! may be refused
				}
				w.pass(time.Duration(random.IntN(3000)) * time.Millisecond)
			}
			if read == 0 {
				w.Fatal("no sheet was ever shown")
			}
		})
	}
}

// The dearest round has a vote in every column, on answers of which few are the same. Only two of
// the phones read what they are sent; the rest answer the prompts that those were given.
func TestRoundOfStopSendsOneOfSixtyPhonesAtMost250KB(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.throng(60, 0)
		host, last := phones[0], phones[59]
		for _, phone := range phones[1:59] {
			phone.skims = true
		}
		inTurn := func(pace time.Duration, move func(*device, table.Wait)) {
			wait := last.wait()
			for seat, phone := range phones {
				wait.Seat = game.Seat(seat)
				move(phone, wait)
				w.pass(pace)
			}
		}
		most := mostSent(phones, func() {
			host.start(adedonha.Name, `{"rounds":1,"letters":"B","columns":["Um","Dois","Três","Quatro","Cinco","Seis"]}`)
			w.pass(40 * time.Second)
			inTurn(time.Second/2, func(phone *device, wait table.Wait) {
				var sheet []string
				for column := range 6 {
					word := fmt.Sprintf("B%s%d", strings.Repeat(string(rune('a'+column)), 7), min(wait.Seat, 40))
					for typed := 1; typed < len(word) && !phone.skims; typed += 2 {
						phone.do(filled(wait, adedonha.Draft, append(sheet, word[:typed])...))
					}
					sheet = append(sheet, word)
				}
				phone.conn.Send(filled(wait, adedonha.Sheet, sheet...))
			})
			for host.match.Result == nil {
				if w.pass(time.Second); last.stop().Phase == adedonha.Voting {
					inTurn(time.Second/5, func(phone *device, wait table.Wait) { phone.conn.Send(filled(wait, adedonha.Vote)) })
				}
			}
		})
		if t.Logf("a phone was sent %d bytes", most); most > 250_000 || len(host.match.Result.Winners) != 40 {
			t.Fatalf("a phone was sent %d bytes; the result is %v", most, host.match.Result)
		}
	})
}
