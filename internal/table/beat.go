package table

import "suavez/internal/game"

// EndBeat is Skip for the one beat that has this prompt, so that a second press, or one that
// crosses with the clock, does not end the next.
func (t *Table) EndBeat(prompt int) error {
	if t.Advance(); !t.inBeat() || t.shown(&t.waits[0]).Prompt != prompt {
		return game.ErrLate
	}
	return t.Skip()
}
