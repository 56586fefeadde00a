package line

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/terminal"
)

// hostRoom opens a room for phones, and takes a seat in it.
func (s *session) hostRoom() error { return s.host(s.OpenRoom()) }

func (s *session) host(seat room.Seat, invitation terminal.Invitation, err error) error {
	if err != nil {
		s.say(s.complaint(err))
		return nil
	}
	if picture, err := qrcode.Text(invitation.Link, false); err == nil {
		s.say(picture)
	}
	s.tell("terminal.invitation", "link", invitation.Link, "code", invitation.Code)
	if len(invitation.Others) > 0 {
		s.tell("serve.others", "urls", s.Texts.List(invitation.Others))
	}
	if invitation.Reachable {
		s.tell("serve.trouble")
	} else {
		s.tell("serve.noNetwork")
	}
	return s.visit(seat, "")
}

// visit stays in a public room, from match to match, until the player leaves it.
func (s *session) visit(seat room.Seat, name string) error {
	defer seat.Close()
	here := &sitting{session: s, seat: seat}
	if _, err := here.send(); err != nil {
		return err
	}
	if err := here.introduce(name); err != nil {
		return err
	}
	for {
		if here.playing() {
			if err := here.playOut(); err != nil {
				return err
			}
			here.showScores()
		}
		if stay, err := here.gather(); !stay || err != nil {
			return err
		}
	}
}

// introduce gives the room a name, unless this device has a player there or only wants to watch.
func (s *sitting) introduce(name string) (err error) {
	for joined := len(s.lobby.You.Members) > 0; !joined && err == nil; name = "" {
		if name == "" {
			if name, err = s.ask(s.t("terminal.roomName")); name == "" {
				return err
			}
		}
		joined, err = s.send(room.Command{Type: room.Join, Name: name})
	}
	return err
}

// gather waits in the lobby until a match begins. The host is offered its commands meanwhile.
func (s *sitting) gather() (stay bool, err error) {
	stay = true
	leave := choice{key: "0", name: s.t("terminal.leaveRoom"), do: func() error {
		stay = false
		_, err := s.send(room.Command{Type: room.Leave})
		return err
	}}
	var listed, told []string
	for stay && err == nil && !s.playing() {
		choices := append(s.hostChoices(), leave)
		menu := append([]string{"", s.t("terminal.nextGame", "game", narrate.Game(s.Texts, s.lobby.Game))}, lines(choices)...)
		if !slices.Equal(menu, listed) {
			listed = menu
			s.say(menu...)
		}
		told = s.tellNextMatch(told)
		q := question{prompt: s.t("terminal.choose"), deadline: s.breakEnd}
		if !s.lobby.You.Host {
			// A guest's pipe holds her moves, which the lobby must not use up.
			if q.prompt = s.t("terminal.waiting"); s.piped() {
				q.prompt = ""
			}
		}
		var got heard
		if got, err = s.wait(q, s.seat.Messages()); got.message != nil {
			err = s.take(*got.message)
		} else if picked, complaint := s.pick(choices, got.line); err == nil && complaint == "" {
			err = picked.do()
		} else if err == nil {
			s.say(complaint)
		}
	}
	s.keys.abandon()
	return stay, err
}

func (s *sitting) hostChoices() []choice {
	if !s.lobby.You.Host {
		return nil
	}
	if terminal.Running(s.lobby) {
		return s.withExtra([]choice{
			{key: "1", name: s.t("terminal.start"), do: s.sending(room.Command{Type: room.Start})},
			{key: "E", name: s.t("party.cup.stop"), do: s.sending(room.Command{Type: room.Stop})},
		})
	}
	choices := []choice{
		{name: s.t("terminal.start"), do: s.sending(room.Command{Type: room.Start})},
		{name: s.t("terminal.addBot"), do: s.sending(room.Command{Type: room.AddBot, Level: game.Medium})},
	}
	for _, rules := range table.Games {
		choices = append(choices, choice{
			name: s.t("terminal.switchTo", "game", narrate.Game(s.Texts, rules.Name)), also: rules.Name,
			do: s.sending(room.Command{Type: room.Configure, Game: rules.Name}),
		})
	}
	return s.withExtra(append(numbered(1, choices), s.partyChoices()...))
}

func (s *sitting) withExtra(choices []choice) []choice {
	if s.lobby.Phase == room.Finished && s.scene != nil {
		if _, label, do := s.scene.extra(); label != "" {
			choices = append(choices, choice{key: extraKey, name: label, do: do})
		}
	}
	return choices
}

// tellNextMatch prints what is new of the next match's teams and of what is in its way, and returns it all.
func (s *sitting) tellNextMatch(told []string) []string {
	now := s.Teams(s.lobby)
	if obstacle := s.Obstacle(s.lobby); obstacle != "" {
		now = append(now, obstacle)
	}
	s.say(slices.DeleteFunc(slices.Clone(now), func(line string) bool { return slices.Contains(told, line) })...)
	return now
}
