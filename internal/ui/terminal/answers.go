package terminal

import (
	"strconv"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
)

// ReadNumber reads the answer to a local table's setting, or says what is allowed.
func ReadNumber(texts *i18n.Texts, setting game.Setting, answer string) (number int, complaint string) {
	least, clock := setting.Least, setting.Kind == game.Seconds
	if clock && least == 1 {
		least = 0
	}
	number, err := strconv.Atoi(answer)
	if err != nil || (number < least || number > setting.Most) && (!clock || number != 0) {
		return 0, texts.T("terminal.between", "least", least, "most", setting.Most)
	}
	return number, ""
}

// Lacking says why the players registered so far cannot begin, or is empty.
func (s *Station) Lacking(plan Plan) string {
	if len(plan.Players) == 0 {
		return s.Texts.T("terminal.nobody")
	} else if least, _ := plan.People(); len(plan.Players) < least {
		return narrate.Refusal(s.Texts, game.ErrTooFewPlayers.With(plan.Rules.Seats.Least))
	}
	return ""
}
