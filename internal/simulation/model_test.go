package simulation

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
)

// model is what the screens have shown, and what the owner and the teacher have done. It is kept
// apart from the store, and holds only values, so that a copy of it is a moment to go back to.
type model struct {
	rooms  map[string]shown
	ledger []earning
	// accountOf has the stored player that each person's next points must reach.
	accountOf map[string]int
	accounts  []account
	// typed is the name that each person gives on joining.
	typed map[string]string
	// removed has those whom a host put out for good.
	removed map[string]bool

	class string
	// lessons has the ids of the class's, and pupils their names by id.
	lessons []int64
	given   int64 // the current one
	pupils  map[int64]string
	desks   map[string]desk
	runs    map[runOf]run
	// putAway has what was last shown of a pupil's room that no desk holds, by its code.
	putAway map[string]shown
	dailies map[string]day
}

func newModel() model {
	return model{
		rooms: map[string]shown{}, accountOf: map[string]int{}, typed: map[string]string{}, removed: map[string]bool{},
		pupils: map[int64]string{}, desks: map[string]desk{}, runs: map[runOf]run{}, putAway: map[string]shown{}, dailies: map[string]day{},
	}
}

func (m model) clone() *model {
	m.rooms, m.accountOf, m.typed = maps.Clone(m.rooms), maps.Clone(m.accountOf), maps.Clone(m.typed)
	m.pupils, m.dailies, m.removed = maps.Clone(m.pupils), maps.Clone(m.dailies), maps.Clone(m.removed)
	m.desks, m.runs, m.putAway, m.lessons = maps.Clone(m.desks), maps.Clone(m.runs), maps.Clone(m.putAway), slices.Clone(m.lessons)
	m.ledger, m.accounts = slices.Clone(m.ledger), slices.Clone(m.accounts)
	return &m
}

func (m *model) roomNames() []string { return slices.Sorted(maps.Keys(m.rooms)) }

// shown is the latest that a room's screens were sent.
type shown struct {
	code, device string
	kind         room.Kind
	lobby        room.Lobby
	match        table.Update
	matchAt      time.Time
	// seated has the members as of the match's start.
	seated []room.Member
}

// position is what a restart must keep.
func (s shown) position() string {
	text := fmt.Sprint(s.lobby.Phase, " locked:", s.lobby.Locked, " teams:", s.lobby.TeamsAsked)
	for _, m := range s.lobby.Members {
		text += fmt.Sprintf(" %d=%s", m.ID, m.Name)
	}
	if s.lobby.Phase == room.Gathering {
		return text
	}
	return text + " " + playOf(s.match)
}

func playOf(match table.Update) string {
	data, _ := json.Marshal([]any{match.Number, match.Players, match.View})
	return string(data)
}

// earning is points that a seat was shown to have won.
type earning struct {
	room    string
	member  int
	account int // -1 for a bot
	points  int
}

// personIn returns who has a name: every name that she or a host types starts with hers.
func personIn(name string) string { return strings.Fields(name)[0] }

// takeIn brings the model up to what has been shown.
func (w *world) takeIn() {
	for _, who := range slices.Sorted(maps.Keys(w.screens)) {
		s := w.screens[who]
		for _, delivered := range s.take() {
			var message room.Message
			w.must(json.Unmarshal(delivered.data, &message))
			switch {
			case message.Type == room.Closed:
				w.Fatalf("%s was closed: %v", who, message.Refusal)
			case message.Room != nil:
				w.seeLobby(s.watches, *message.Room)
			case message.Match != nil:
				w.seeMatch(s.watches, *message.Match, delivered.at)
			}
		}
	}
}

func (w *world) seeLobby(name string, lobby room.Lobby) {
	r := w.rooms[name]
	if lobby.Phase == room.Playing && r.lobby.Phase != room.Playing {
		r.seated = lobby.Members
	}
	r.lobby = lobby
	w.rooms[name] = r
}

func (w *world) seeMatch(name string, match table.Update, at time.Time) {
	r := w.rooms[name]
	before := r.match
	if playOf(match) != playOf(before) && w.failing() && !match.Unsaved {
		w.Fatalf("%s showed as saved, while nothing could be: %s", name, playOf(match))
	}
	w.checkClocks(name, r, match, at)
	r.match, r.matchAt = match, at
	if w.rooms[name] = r; r.kind == room.Solo {
		w.seeStage(name, r)
		return
	}
	for _, m := range r.seated {
		if m.Seat == game.Nobody || w.removed[personIn(m.Name)] {
			continue
		}
		won := earning{room: name, member: m.ID, account: -1, points: match.Players[m.Seat].Points}
		if before.Number == match.Number {
			won.points -= before.Players[m.Seat].Points
		}
		if won.points == 0 {
			continue
		}
		if m.Bot == game.Person {
			won.account = w.account(personIn(m.Name))
		}
		if match.Players[m.Seat].Team > 0 {
			w.reached["teams' points"]++
		}
		w.ledger = append(w.ledger, won)
		if w.reached["points"]++; match.Unsaved {
			w.reached["unsaved points"]++
		}
	}
}
