package terminal

import (
	"encoding/json"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// StopMatch is a match of Stop as both terminals read it.
type StopMatch struct {
	adedonha.View
	Own adedonha.Own
	// Racing is set if the seat that is asked may call STOP!, now or soon.
	Racing bool
}

// ReadStop returns the match for one who is asked something, in a room or at a local table.
func ReadStop(match table.Update, asked game.Seat, apart bool) StopMatch {
	stop := StopMatch{View: match.View.(adedonha.View)}
	_ = json.Unmarshal(match.Private, &stop.Own) // often there is none
	stop.Racing = apart && stop.Caller == game.Nobody && !slices.Contains(stop.InTurns, asked)
	return stop
}

// StopWord returns an answer with the other names that it was given by, or what it may have meant.
func StopWord(narrator narrate.Narrator, answer adedonha.Answer) string {
	if answer.Meant != "" {
		return narrator.Texts.T("adedonha.meant", "word", answer.Word, "meant", answer.Meant)
	}
	return strings.Join(append([]string{answer.Word}, answer.Also...), " = ")
}

// StopAuthors names who gave an answer, or counts them if they are many.
func StopAuthors(narrator narrate.Narrator, answer adedonha.Answer) string {
	const mostNamed = 4
	if len(answer.Seats) > mostNamed {
		return narrator.Texts.T("adedonha.many", "n", len(answer.Seats))
	}
	var names []string
	for _, seat := range answer.Seats {
		names = append(names, narrator.Name(seat))
	}
	return narrator.Texts.List(names)
}
