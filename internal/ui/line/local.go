package line

import (
	"suavez/internal/room"
	"suavez/internal/ui/terminal"
)

// play sets up a local table and plays it, rematches and all.
func (s *session) play(plan terminal.Plan) error {
	if err := s.setUp(&plan); err != nil {
		return err
	}
	seat, err := s.Sit(plan, s.piped())
	if err != nil {
		return err
	}
	defer seat.Close()
	table := &sitting{session: s, seat: seat}
	if started, err := table.start(&plan); !started {
		return err
	}
	return table.playOn(plan)
}

// resume goes on with a match that was cut off.
func (s *session) resume(match room.Interrupted) error {
	if match.Public {
		return s.host(s.Reopen(match))
	}
	seat, err := s.Continue(match, s.piped())
	if err != nil {
		s.say(s.complaint(err))
		return nil
	}
	defer seat.Close()
	table := &sitting{session: s, seat: seat}
	if _, err := table.send(room.Command{Type: room.Resume}); err != nil {
		return err
	}
	plan, err := terminal.Plan{}.In(table.lobby)
	if err != nil {
		return err
	}
	return table.playOn(plan)
}

// start begins a match. A round first asks for its settings.
func (s *sitting) start(plan *terminal.Plan) (started bool, err error) {
	if plan.Rules.Rounds {
		s.say("", s.t("terminal.newRound"))
		for _, setting := range plan.Open() {
			if err := s.askSetting(plan, setting, plan.Usual(setting)); err != nil {
				return false, err
			}
		}
		if ok, err := s.send(plan.Configure()); !ok {
			return false, err
		}
	}
	return s.send(room.Command{Type: room.Start})
}

// playOn plays the match that has begun, and the rematches that are wanted.
func (s *sitting) playOn(plan terminal.Plan) error {
	for round := 1; ; round++ {
		err := s.playOut()
		if err != nil {
			return err
		}
		if s.showScores(); plan.Coach {
			_, _, review := s.scene.extra()
			err = review()
		}
		again := err == nil && round < plan.Rounds
		if err == nil && plan.Rounds == 0 {
			again, err = s.offerRematch()
		}
		if again {
			again, err = s.start(&plan)
		}
		if !again {
			return err
		}
	}
}
