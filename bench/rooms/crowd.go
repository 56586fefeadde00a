package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/coder/websocket"
)

const (
	crowdSeats, crowdRooms = 60, 33
	// crowdPace has each player move as often as in a room of eight.
	crowdPace = pace * seats / crowdSeats
	// A round in which everyone halves her range has about this many moves.
	roundMoves = 345
	guessForm  = `{"type":"move","move":{"seat":%d,"prompt":%d,"kind":"guess","text":"%d"}}`
)

// round plays Adivinhação, and starts the next when everyone has found her number.
type round struct {
	*suavez
	*group
	number int
	// looking has those who have yet to, the next to guess first.
	looking []search
}

type search struct{ seat, guesses, low, high int }

func (s *suavez) openCrowd(number int) (table, error) {
	r := &round{suavez: s}
	r.group = newGroup(websocket.MessageText, crowdSeats, func(message []byte) (bool, error) { return r.sort(message, number == 0) })
	secret := rand.Text()
	url, err := s.create(secret)
	for seat := 0; seat < crowdSeats && err == nil; seat++ {
		commands := []string{
			`{"type":"hello","version":1,"patches":true,"secret":"` + secret + `"}`,
			fmt.Sprintf(`{"type":"join","name":"%s %d"}`, players[seat%seats], seat),
		}
		if secret = rand.Text(); seat == 0 {
			commands = append(commands, `{"type":"configure","game":"adivinhacao","options":{"seconds":600}}`)
		}
		err = r.join(url, func(socket *websocket.Conn) error { return settle(socket, commands) })
	}
	// The rooms are spread over a round, so that they do not all end together.
	for moves := 0; moves <= number%crowdRooms*roundMoves/crowdRooms && err == nil; moves++ {
		_, err = r.move(0)
	}
	return r, err
}

// sort waits for what changes a player's own search, and for a result. The rest is what was gathered.
func (r *round) sort(message []byte, recorded bool) (awaited bool, err error) {
	update, err := sortMessage(message)
	switch {
	case bytes.Contains(message, []byte(`"unsaved":true`)):
		return false, fmt.Errorf("a move was not stored: %s", message)
	case !update:
		return false, err
	case bytes.Contains(message, []byte(`"result":{`)) || bytes.HasPrefix(message, []byte(`{"type":"match","match":`)):
		return true, nil
	}
	awaited = bytes.Contains(message, []byte(`"private":{`))
	if recorded && awaited {
		r.updates.add(message)
	} else if recorded {
		r.gathered.add(message)
	}
	return awaited, nil
}

func (r *round) move(int) (time.Duration, error) {
	if len(r.looking) == 0 {
		if _, _, err := r.exchange(0, []byte(`{"type":"start"}`)); err != nil {
			return 0, err
		}
		r.number++
		for seat := range crowdSeats {
			r.looking = append(r.looking, search{seat: seat, low: 1, high: 100})
		}
	}
	s := r.looking[0]
	s.guesses, r.looking = s.guesses+1, r.looking[1:]
	guess := (s.low + s.high) / 2
	answer, latency, others, err := r.ask(s.seat, fmt.Appendf(nil, guessForm, s.seat, r.number*1_000_000+s.guesses, guess))
	told := func(form string) bool { return bytes.Contains(answer, fmt.Appendf(nil, form, s.seat, guess)) }
	switch {
	case err != nil:
		return 0, err
	case told(`"seat":%d,"guess":%d,"clue":"higher"`):
		s.low = guess + 1
	case told(`"seat":%d,"guess":%d,"clue":"lower"`):
		s.high = guess - 1
	case !bytes.Contains(answer, fmt.Appendf(nil, `"kind":"found","seat":%d,`, s.seat)):
		return 0, fmt.Errorf("a guess was answered by %s", answer)
	case len(r.looking) == 0:
		return latency, r.await(crowdSeats - 1 - others)
	default:
		return latency, nil
	}
	r.looking = append(r.looking, s)
	return latency, nil
}

func (*round) rematch() error { return nil }

// ask sends a message from one seat, and waits for her answer alone. It counts the others who had an
// update meanwhile.
func (g *group) ask(seat int, message []byte) (answer []byte, latency time.Duration, others int, err error) {
	g.asker.Store(int64(seat))
	sent := time.Now()
	for err = g.sockets[seat].Write(context.Background(), g.kind, message); err == nil; others++ {
		var got arrival
		if got, err = g.next(); err == nil && got.seat == seat {
			return got.message, got.at.Sub(sent), others, nil
		}
	}
	return nil, 0, 0, err
}

// await waits for so many updates.
func (g *group) await(count int) (err error) {
	for ; count > 0 && err == nil; count-- {
		_, err = g.next()
	}
	return err
}

func (g *group) next() (arrival, error) {
	select {
	case got := <-g.arrivals:
		return got, got.err
	case <-time.After(patience):
		return arrival{}, errors.New("an update never came")
	}
}

// crowdEcho is a crowd on a server with no rules, which answers the mover and gathers for the rest.
type crowdEcho struct {
	*group
	header []byte
	seat   int
}

func (e *crowdEcho) move(int) (time.Duration, error) {
	e.seat = (e.seat + 1) % crowdSeats
	_, latency, _, err := e.ask(e.seat, fmt.Appendf(slices.Clone(e.header), guessForm, e.seat, 1_000_001, 50))
	return latency, err
}

func (*crowdEcho) rematch() error { return nil }
