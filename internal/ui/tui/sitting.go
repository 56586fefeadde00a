package tui

import (
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/remote"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// sitting follows one room through its seat, and shows whichever page its state calls for.
type sitting struct {
	*app
	seat room.Seat
	// plan is that of a local table; invitation is set in a room that this terminal opened.
	plan       terminal.Plan
	invitation *terminal.Invitation

	lobby    room.Lobby
	match    table.Update
	received time.Time // when match came
	changed  time.Time // when its latest news came
	rounds   int       // how many matches have been seen
	// news is the sentences of the latest move, and note says why a command did nothing.
	news []narrate.Line
	note string
	kept []string
	// unsaved is what the latest message of either kind said.
	unsaved bool

	reactions string
	reacted   time.Time
	// breakEnd is when a championship's next game begins. pastCup is set once its champion has been seen.
	breakEnd time.Time
	pastCup  bool

	field *field
	sheet *sheet
	// risking is set while a whole word is being typed in Forca.
	risking bool
	// vote is the answer to a yes-or-no question that Enter would give, if one is selected.
	vote string
	list list

	// pinged is set until the room has answered all that was sent. What is pressed meanwhile
	// waits in ahead, so that it is read against the page that follows; then settled is called.
	pinged  bool
	ahead   []input
	settled func()
}

// sit shows a room, from its first message.
func (a *app) sit(seat room.Seat) *sitting {
	s := &sitting{app: a, seat: seat, field: newField()}
	a.sitting = s
	a.push(s)
	s.listen()
	return s
}

func (s *sitting) listen() {
	s.meanwhile(func() outcome {
		message, open := <-s.seat.Messages()
		return func() {
			if s.sitting != s {
				return
			}
			if !open {
				message = room.Message{Type: room.Closed, Refusal: &room.ErrExpired}
			}
			if s.take(message); message.Type != room.Closed {
				s.listen()
			}
		}
	})
}

// send gives commands. Whatever is pressed next waits for their effect.
func (s *sitting) send(commands ...room.Command) {
	s.note = ""
	for _, command := range commands {
		s.seat.Send(command)
	}
	if !s.pinged {
		s.pinged = true
		s.seat.Send(room.Command{Type: room.Ping})
	}
}

func (s *sitting) sending(commandType string) func() {
	return func() { s.send(room.Command{Type: commandType}) }
}

func (s *sitting) play(wait table.Wait, kind, text string) {
	s.send(room.Moving(wait.Answer(kind, text)))
}

// holdBack reports whether some input must wait, or is to be ignored after a timeout.
func (s *sitting) holdBack(in input) bool {
	if s.pinged {
		s.ahead = append(s.ahead, in)
	}
	return s.pinged || s.match.Holding && s.lobby.Phase != room.Gathering
}

func (s *sitting) take(message room.Message) {
	switch message.Type {
	case room.RoomMessage:
		if s.note == s.refusal(remote.ErrReconnecting) {
			s.note = ""
		}
		s.followRoom(*message.Room)
	case room.MatchMessage:
		s.follow(*message.Match)
	case room.Refused:
		// A late move lost to the clock, whose own news is on the screen.
		if !errors.Is(*message.Refusal, game.ErrLate) {
			s.note = s.refusal(*message.Refusal)
		}
		if errors.Is(*message.Refusal, remote.ErrReconnecting) {
			s.pinged, s.ahead = false, nil
		}
	case room.ReactionsMessage:
		s.reactions, s.reacted = s.Reactions(s.lobby, message.Reactions), time.Now()
	case room.Kept:
		s.kept = append(s.kept, message.Kept)
	case room.Pong:
		s.catchUp()
	case room.Closed:
		s.leave()
		s.fail(*message.Refusal)
	}
}

func (s *sitting) catchUp() {
	ahead, settled := s.ahead, s.settled
	if s.pinged, s.ahead, s.settled = false, nil, nil; settled != nil {
		settled()
	}
	for _, in := range ahead {
		s.input(in)
	}
}

func (s *sitting) follow(update table.Update) {
	asked, wasAsked := s.myWait()
	if s.rounds == 0 || update.Number != s.match.Number {
		s.news, s.note, s.changed = nil, "", time.Time{}
		s.rounds++
	}
	if update.Paused != s.match.Paused {
		s.list = list{}
	}
	s.match, s.received, s.unsaved = update, time.Now(), update.Unsaved
	if update.Holding {
		s.ahead = nil
	}
	if wait, mine := s.myWait(); wait.Prompt != asked.Prompt || wait.Seat != asked.Seat {
		s.field.Reset()
		s.vote = ""
		if s.risking = false; mine {
			s.backTo(s)
		}
		if mine && !wasAsked && s.lobby.Public {
			s.later(tea.Raw("\a"))
		}
	}
	if lines := s.board().tell(s); len(lines) > 0 {
		s.news, s.note, s.changed = lines, "", s.received
	}
}

func (s *sitting) narrator() narrate.Narrator {
	return narrate.Narrator{Texts: s.Texts, Name: s.match.Name}
}

func (s *sitting) myWait() (table.Wait, bool) { return s.match.WaitOf(s.lobby.You.Seats) }

func (s *sitting) holds(seat game.Seat) bool { return slices.Contains(s.lobby.You.Seats, seat) }

// leave gives up the seat, and goes back to where it was taken from.
func (s *sitting) leave() {
	s.seat.Close()
	s.backTo(s)
	s.pop()
	s.sitting = nil
	if len(s.stack) > 0 {
		if first, ok := s.stack[0].(*menu); ok {
			first.refresh()
		}
	}
}

func (s *sitting) page() (p page) {
	board, begun := s.board(), s.match.Game != ""
	switch over := s.match.Result != nil && s.lobby.Phase == room.Finished && !s.match.Holding; {
	case s.lobby.Phase == room.Gathering && s.lobby.Public:
		p = s.lobbyPage()
	case !begun || s.lobby.Phase == room.Gathering:
		p = page{body: []string{s.complaint(s.note, dialogWidth)}, actions: []action{s.onEscape("screen.key.back", s.leave)}}
	case s.match.Paused:
		p = s.pausePage()
	case over && s.lobby.Championship != nil && s.lobby.Championship.Over && !s.pastCup:
		p = s.championPage()
	case over:
		p = board.result(s)
	default:
		p = board.play(s)
		s.addMatchKeys(&p)
	}
	if p.game = s.lobby.Game; begun && s.lobby.Phase != room.Gathering {
		p.game = s.match.Game
	}
	if p.game != "" {
		p.title = narrate.Game(s.Texts, p.game) + p.title
	}
	if s.lobby.Public {
		s.addParty(&p)
	}
	if s.lobby.Course != nil {
		p.status = s.DailyTitle()
	}
	if s.unsaved || s.Notice != "" && !s.lobby.Public {
		p.status = s.Strong(art.Red, s.t("screen.unsaved"))
	}
	return p
}
