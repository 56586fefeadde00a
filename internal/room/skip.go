package room

import (
	"suavez/internal/game"
	"suavez/internal/table"
)

// Skipping returns the command that moves on from what a screen shows. In a beat, its Move says which.
func Skipping(shown table.Update) Command {
	command := Command{Type: Skip}
	if beat, ok := shown.WaitOf([]game.Seat{game.Nobody}); ok {
		command.Move = new(beat.Answer(Skip, ""))
	}
	return command
}

func (r *Room) skip(beat *game.Move) error {
	if beat != nil {
		return r.table.EndBeat(beat.Prompt)
	}
	return r.table.Skip()
}
