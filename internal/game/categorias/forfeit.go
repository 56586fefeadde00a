package categorias

import "suavez/internal/game"

// Forfeit implements game.Forfeiter.
func (s State) Forfeit(seat game.Seat, env game.Env) []game.Event {
	if !s.Playing(seat) {
		return nil
	}
	out := Event{Fact: fact(Faulted, seat), Reason: Removed}
	if s = s.remove(out); len(s.stillIn()) > 1 {
		return []game.Event{out}
	}
	return append([]game.Event{out}, s.end(env)...)
}

// remove leaves another player's turn, and its clock, as they were.
func (s State) remove(out Event) State {
	s.lives[out.Seat], s.faults[out.Seat] = 0, &out
	if s.latest != nil && s.latest.Seat == out.Seat {
		s.latest = nil
	}
	if s.turn == out.Seat {
		s.prompt++
		s.endTurn()
	} else if s.appeal.Word != "" && s.appeal.Seat == out.Seat {
		s.prompt++
		s.appeal = Appeal{}
	}
	return s
}
