package line

import (
	"errors"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// sitting follows one room through its seat.
type sitting struct {
	*session
	seat     room.Seat
	lobby    room.Lobby
	match    table.Update
	received time.Time // when match came
	scene    scene
	// refused is the latest refusal, and pinged is set until the room answers a ping.
	refused error
	pinged  bool
	// unsaved is what the latest message of either kind said.
	unsaved bool
	// breakEnd is when a championship's next game begins, and reacted when reactions were last told.
	breakEnd, reacted time.Time
}

// send gives commands, if any, and prints all that has come of them. That way a pipe's next line is always
// read as the answer to the next question. ok is false if one was refused.
func (s *sitting) send(commands ...room.Command) (ok bool, err error) {
	s.refused = nil
	for _, command := range append(commands, room.Command{Type: room.Ping}) {
		s.seat.Send(command)
	}
	for s.pinged = true; s.pinged; {
		select {
		case <-s.ctx.Done():
			return false, errLeft
		case message, open := <-s.seat.Messages():
			if !open {
				return false, errGone
			}
			if err := s.take(message); err != nil {
				return false, err
			}
		}
	}
	return s.refused == nil, nil
}

// take prints a message. Its error is the reason why the room closed.
func (s *sitting) take(message room.Message) error {
	switch message.Type {
	case room.RoomMessage:
		s.followRoom(*message.Room)
	case room.MatchMessage:
		s.follow(*message.Match)
	case room.Refused:
		// A late move lost to the clock, whose own line is already on the screen.
		if s.refused = *message.Refusal; !errors.Is(s.refused, game.ErrLate) {
			s.say(s.complaint(s.refused))
		}
	case room.ReactionsMessage:
		s.tellReactions(message.Reactions)
	case room.Kept:
		s.tell("terminal.kept", "word", message.Kept)
	case room.Pong:
		s.pinged = false
	case room.Closed:
		return *message.Refusal
	}
	return nil
}

func (s *sitting) follow(update table.Update) {
	before := s.match
	asked, wasAsked := s.myWait()
	s.match, s.received = update, time.Now()
	if now, _ := s.myWait(); wasAsked && (now.Prompt != asked.Prompt || now.Seat != asked.Seat) {
		s.withdraw()
	}
	if s.scene == nil || update.Number != before.Number {
		s.tellOwnTeam()
		s.scene = newScene(s)
	}
	s.tellSaving(update.Unsaved)
	for i, event := range update.News {
		s.scene.show(event, event.Tell(update.News[:i]))
	}
	if !update.Paused {
		s.scene.announce()
	}
}

func (s *sitting) narrator() narrate.Narrator {
	return narrate.Narrator{Texts: s.Texts, Name: s.match.Name}
}

func (s *sitting) text(text game.Text, seat game.Seat) string { return s.narrator().Text(text, seat) }

// narrate prints lines as their own seats hear them.
func (s *sitting) narrate(lines []game.Line) {
	for _, line := range lines {
		s.print(s.narrator().Line(line))
	}
}

func (s *sitting) print(line narrate.Line) {
	if line.Tone == game.Headline {
		s.say("")
	}
	s.say(line.Text)
}

func (s *sitting) holds(seat game.Seat) bool { return slices.Contains(s.lobby.You.Seats, seat) }

// myWait returns the first question that is for someone at this keyboard.
func (s *sitting) myWait() (table.Wait, bool) { return s.match.WaitOf(s.lobby.You.Seats) }

// playing is true until the match is over and keys count again.
func (s *sitting) playing() bool {
	return s.lobby.Phase == room.Playing || s.lobby.Phase == room.Finished && s.match.Holding
}

// playOut follows the match to its end.
func (s *sitting) playOut() error {
	for s.playing() {
		wait, mine := s.myWait()
		beat, inBeat := s.match.Beat()
		skippable := s.match.CanSkip && s.lobby.You.Host && !s.match.Holding && (s.raw || inBeat && !s.piped())
		var q question
		if mine {
			if q.prompt = s.scene.prompt(wait); wait.TotalMs > 0 {
				q.deadline = s.received.Add(time.Duration(wait.LeftMs) * time.Millisecond)
			}
			s.scene.shape(&q, wait)
		} else if skippable {
			q.prompt = s.t("terminal.skip")
			if inBeat {
				q.prompt = "Enter: " + s.text(beat.Prompt, game.Nobody) + " >"
			}
		}
		got, err := s.wait(q, s.seat.Messages())
		switch {
		case err != nil:
		case got.message != nil:
			err = s.take(*got.message)
		case !mine, skippable && game.Printable(got.line) == "":
			_, err = s.send(room.Skipping(s.match))
		default:
			if move, ok := s.scene.move(wait, game.Printable(got.line)); ok {
				_, err = s.send(room.Moving(move))
			}
		}
		if err != nil {
			return err
		}
	}
	s.keys.abandon()
	return nil
}
