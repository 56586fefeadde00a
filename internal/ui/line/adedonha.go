package line

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/table"
	"suavez/internal/ui/terminal"
)

func init() {
	scenes[adedonha.Name] = func(plain *plainScene) scene { return &adedonhaScene{plainScene: plain} }
}

type adedonhaScene struct {
	*plainScene
	// at is the column, or the place on the ballot, that is being asked. Past the last column, the
	// sheet is being looked over, and mending is set while one of its words is written again.
	at      int
	mending bool
	// listed is the round and column whose answers were last printed.
	listed [2]int
}

func (s *adedonhaScene) stop() terminal.StopMatch {
	wait, _ := s.myWait()
	return terminal.ReadStop(s.match, wait.Seat, s.lobby.Public)
}

func (s *adedonhaScene) title(column int) string {
	return s.text(s.stop().Columns[column].Label(), game.Nobody)
}

func (s *adedonhaScene) show(event game.Event, lines []game.Line) {
	switch e := event.(adedonha.Event); e.Kind {
	case adedonha.Settled:
		// The rest were printed as they were revealed.
		for i, answer := range e.Answers {
			if answer.Verdict == adedonha.Upheld || answer.Verdict == adedonha.Refused {
				s.sayAnswer(i, answer)
			}
		}
	case adedonha.Tallied:
		s.say("", s.t("adedonha.roundOver", "round", s.stop().Round, "rounds", s.stop().Rounds))
		s.narrate(lines)
	default:
		s.narrate(lines)
	}
}

func (s *adedonhaScene) sayAnswer(at int, answer adedonha.Answer) {
	word, authors := terminal.StopWord(s.narrator(), answer), terminal.StopAuthors(s.narrator(), answer)
	s.say(fmt.Sprintf("%d - %s (%s): %s", at+1, word, authors, s.text(answer.Ruling(), game.Nobody)))
}

func (s *adedonhaScene) announce() {
	stop := s.stop()
	if now := [2]int{stop.Round, stop.Column}; now != s.listed && (stop.Phase == adedonha.Revealing || stop.Phase == adedonha.Voting) {
		s.listed = now
		s.say("", s.t("adedonha.revealing", "column", s.title(stop.Column), "letter", stop.Letter))
		for i, answer := range stop.Answers {
			s.sayAnswer(i, answer)
		}
		if len(stop.Answers) == 0 {
			s.tell("adedonha.noAnswers")
		}
	}
	wait, fresh := s.fresh()
	if !fresh || !s.holds(wait.Seat) {
		return
	}
	s.at, s.mending, s.filled = 0, false, terminal.Draft(s.match)
	switch wait.Kind {
	case adedonha.Ready:
		s.say("", s.text(s.match.Form(wait).Prompt, wait.Seat))
	case adedonha.Sheet:
		var titles []string
		for at := range stop.Columns {
			if titles = append(titles, s.title(at)); s.filled[strconv.Itoa(at)] != "" && at+1 < len(stop.Columns) {
				s.at = at + 1
			}
		}
		s.tell("adedonha.line.sheet", "letter", stop.Letter, "columns", s.Texts.List(titles))
	case adedonha.Vote:
		s.tell("adedonha.votes", "name", s.match.Name(wait.Seat))
	}
}

func (s *adedonhaScene) full() bool {
	for at := range s.stop().Columns {
		if s.filled[strconv.Itoa(at)] == "" {
			return false
		}
	}
	return true
}

func (s *adedonhaScene) prompt(wait table.Wait) string {
	switch stop := s.stop(); {
	case wait.Kind == adedonha.Ready:
		return s.t("adedonha.line.ready")
	case wait.Kind == adedonha.Vote:
		return s.t("adedonha.line.vote", "word", stop.Answers[stop.Own.Ballot[s.at]-1].Word)
	case wait.Kind == adedonha.Doubt && s.piped():
		return "" // its lines are its next sheet
	case wait.Kind == adedonha.Doubt && s.lobby.You.Host:
		return s.t("adedonha.line.doubtOrNext")
	case wait.Kind == adedonha.Doubt:
		return s.t("adedonha.line.doubt")
	case s.at < len(stop.Columns):
		return strings.TrimSuffix(s.title(s.at), ":") + ":"
	case stop.Racing && s.full():
		return s.t("adedonha.line.stop")
	}
	return s.t("adedonha.line.hand")
}

// shape hides a word once it is entered, from those who share the keyboard, and lets what is being
// typed count when time runs out.
func (s *adedonhaScene) shape(q *question, wait table.Wait) {
	q.secret = wait.Kind == adedonha.Sheet && slices.Contains(s.stop().InTurns, wait.Seat)
	q.lastCall = wait.Kind == adedonha.Sheet && s.at < len(s.stop().Columns)
}

func (s *adedonhaScene) move(wait table.Wait, answer string) (game.Move, bool) {
	switch wait.Kind {
	case adedonha.Sheet:
		return s.write(wait, answer)
	case adedonha.Vote:
		return s.vote(wait, answer)
	}
	return wait.Answer(wait.Kind, answer), wait.Kind == adedonha.Ready || answer != ""
}

// write hands the sheet in with its last column, unless there is STOP! to call.
func (s *adedonhaScene) write(wait table.Wait, answer string) (game.Move, bool) {
	stop := s.stop()
	columns := len(stop.Columns)
	if s.at == columns {
		return s.lookOver(wait, answer)
	}
	if err := game.CheckAnswer(answer); answer != "" && err != nil {
		s.say(s.complaint(err))
		return game.Move{}, false
	}
	move := wait.Answer(adedonha.Draft, "")
	if answer != "" { // a blank must not wipe what a teammate wrote
		move.Fields = map[string]string{strconv.Itoa(s.at): answer}
	}
	maps.Copy(s.filled, stop.Own.Draft)
	maps.Copy(s.filled, move.Fields)
	if s.at++; s.mending {
		s.at = columns
	}
	if s.at == columns && !stop.Racing {
		move.Kind = adedonha.Sheet
	} else if s.at == columns {
		for at := range columns {
			s.say(fmt.Sprintf("%d - %s: %s", at+1, s.title(at), s.filled[strconv.Itoa(at)]))
		}
	}
	return move, true
}

func (s *adedonhaScene) lookOver(wait table.Wait, answer string) (game.Move, bool) {
	stop := s.stop()
	switch number, _ := strconv.Atoi(answer); {
	case answer == "" && stop.Racing && s.full(), strings.EqualFold(strings.TrimSuffix(answer, "!"), adedonha.Stop):
		return wait.Answer(adedonha.Stop, ""), true
	case answer == "", answer == "0":
		return wait.Answer(adedonha.Sheet, ""), true
	case number >= 1 && number <= len(stop.Columns):
		s.at, s.mending = number-1, true
	default:
		s.tell("terminal.between", "least", 0, "most", len(stop.Columns))
	}
	return game.Move{}, false
}

// vote takes an empty line for an abstention.
func (s *adedonhaScene) vote(wait table.Wait, answer string) (game.Move, bool) {
	ballot := s.stop().Own.Ballot
	move := wait.Answer(adedonha.Draft, "")
	if yes, ok := yesOrNo(answer); ok {
		move.Fields = map[string]string{strconv.Itoa(ballot[s.at]): map[bool]string{true: adedonha.Yes, false: adedonha.No}[yes]}
	} else if answer != "" {
		s.tell("terminal.yesOrNo")
		return move, false
	}
	if s.at+1 == len(ballot) {
		move.Kind = adedonha.Vote
	} else {
		s.at++
	}
	return move, true
}
