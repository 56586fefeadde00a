package table

import (
	"encoding/json"
	"slices"
	"time"

	"suavez/internal/game"
)

// Update is the whole of a match as a screen needs it, at one moment.
type Update struct {
	Game string `json:"game"`
	// Number counts this match among those of its sitting.
	Number  int      `json:"number"`
	Players []Seated `json:"players"`
	// View is the game's own view type.
	View any `json:"view"`
	// News is what has happened since the previous update, as the game's own event type.
	News []game.Event `json:"news,omitempty"`
	// Summary is the view in a few sentences, if the game gives one.
	Summary []game.Text `json:"summary,omitempty"`
	// Lines narrates the news.
	Lines []game.Line `json:"lines,omitempty"`
	Own
	// Holding is set just after time ran out: keys are to be ignored until the next update.
	Holding bool `json:"holding,omitempty"`
	Paused  bool `json:"paused,omitempty"`
	// Unsaved is set while some of what has been shown is not stored.
	Unsaved bool `json:"unsaved,omitempty"`
	// CanSkip is set in a beat, and when only bots are left playing.
	CanSkip bool         `json:"canSkip,omitempty"`
	Result  *game.Result `json:"result,omitempty"`
	// Outcomes has how each seat did, once there is a result.
	Outcomes []game.Outcome `json:"outcomes,omitempty"`
}

// Seated is a player as everyone sees her.
type Seated struct {
	Name string     `json:"name"`
	Bot  game.Level `json:"bot,omitempty"`
	// Team is the number of the team that has the seat, if one does. Name is then the team's.
	Team int `json:"team,omitempty"`
	// Points are of this match; Score is of the whole sitting, this match included.
	Points int `json:"points"`
	Score  int `json:"score"`
	// Waiting is set in a crowd, whose screens are sent only their own waits, if she has one.
	Waiting bool `json:"waiting,omitempty"`
}

// Wait is a question that a seat must answer now.
type Wait struct {
	Seat   game.Seat `json:"seat"`
	Prompt int       `json:"prompt"`
	Kind   string    `json:"kind"`
	// TotalMs and LeftMs are absent if there is no clock.
	TotalMs int64 `json:"totalMs,omitempty"`
	LeftMs  int64 `json:"leftMs,omitempty"`
	// Form is absent if it is the one that the game's description has for this Kind.
	Form *game.Form `json:"form,omitempty"`
}

// Answer returns a move that answers w.
func (w Wait) Answer(kind, text string) game.Move {
	return game.Move{Seat: w.Seat, Prompt: w.Prompt, Kind: kind, Text: text}
}

// Update returns what everyone may see.
func (t *Table) Update(news []game.Event) Update {
	update := t.standing()
	update.News = t.Public(news)
	update.describe(t.rules)
	for i := range t.waits {
		update.Waits = append(update.Waits, t.shown(&t.waits[i]))
	}
	return update
}

// standing is the one place where a view's secrets are filtered out.
func (t *Table) standing() Update {
	update := Update{
		Game: t.rules.Name, Number: t.Number, View: t.veiled(t.state.Shared()), Result: t.state.Result(),
		Holding: t.holding(), Paused: t.paused, Unsaved: t.Unsaved, CanSkip: t.inBeat() || t.canSkip(),
		Players: make([]Seated, len(t.Players)),
	}
	for seat, player := range t.Players {
		update.Players[seat] = Seated{Name: player.Name, Bot: t.setup.Seating.Bots[seat], Points: t.points[seat], Score: player.Banked + t.points[seat]}
	}
	for seat, team := range t.setup.Teams {
		update.Players[seat].Team = team.Number
	}
	return update
}

// Public is the one place where the secrets of events are filtered out.
func (t *Table) Public(events []game.Event) []game.Event {
	news := game.Public(events)
	for i, event := range news {
		news[i] = t.veiled(event).(game.Event)
	}
	return news
}

func (t *Table) shown(wait *wait) Wait {
	shown := Wait{Seat: wait.Seat, Prompt: t.Number*promptsPerMatch + wait.Prompt, Kind: wait.Kind, Form: wait.Form}
	if !wait.deadline.IsZero() {
		shown.TotalMs, shown.LeftMs = wait.Time.Milliseconds(), max(time.Until(wait.deadline).Milliseconds(), 1)
	}
	return shown
}

func (t *Table) veiled(shown any) any {
	if typed, ok := shown.(game.Veiled); ok && t.Veil != nil {
		return typed.Veil(t.Veil)
	}
	return shown
}

// describe adds what follows from the public news and view alone, and so can hold no secret.
func (u *Update) describe(rules game.Rules) {
	u.Lines, u.Outcomes = game.Tell(u.News), nil
	if rules.Summary != nil {
		u.Summary = rules.Summary(u.View)
	}
	if u.Result != nil {
		for seat := range u.Players {
			u.Outcomes = append(u.Outcomes, rules.Outcome(u.View, game.Seat(seat)))
		}
	}
}

// Private returns the secret of a screen with some seats, if any. One that several share is passed
// from hand to hand: it has only that of the first who must move, and says whose that is.
func (t *Table) Private(seats []game.Seat) (json.RawMessage, *game.Seat) {
	if len(seats) == 1 {
		return t.private(seats[0]), nil
	}
	if at := slices.IndexFunc(seats, t.Asks); at >= 0 {
		return t.private(seats[at]), &seats[at]
	}
	return nil, nil
}

func (t *Table) private(seat game.Seat) json.RawMessage {
	private := t.state.Private(seat)
	if private == nil {
		return nil
	}
	data, _ := json.Marshal(private) // plain structs cannot fail
	return data
}

// UnmarshalJSON gives View and News the types of their game.
func (u *Update) UnmarshalJSON(data []byte) error {
	type plain Update
	wire := struct {
		*plain
		View json.RawMessage   `json:"view"`
		News []json.RawMessage `json:"news"`
		// Lines are made again, with the types of their blanks. An older server sends none.
		Lines json.RawMessage `json:"lines"`
	}{plain: (*plain)(u)}
	if err := json.Unmarshal(data, &wire); err != nil {
		return err
	}
	rules, err := played(u.Game)
	if err != nil {
		return err
	}
	if u.View, err = rules.DecodeView(wire.View); err != nil {
		return err
	}
	if u.News, err = decodeEvents(rules, wire.News); err == nil {
		u.describe(rules)
	}
	return err
}

// WaitOf returns the first question that is for one of some seats.
func (u *Update) WaitOf(seats []game.Seat) (Wait, bool) {
	for _, wait := range u.Waits {
		if slices.Contains(seats, wait.Seat) {
			return wait, true
		}
	}
	return Wait{}, false
}

// Rules returns the game being played, or nothing before the first update.
func (u *Update) Rules() game.Rules {
	rules, _ := played(u.Game)
	return rules
}

// Form returns how a wait is answered.
func (u *Update) Form(wait Wait) game.Form {
	if wait.Form != nil {
		return *wait.Form
	}
	return u.Rules().Forms[wait.Kind]
}

// Beat returns the form of a wait that is for nobody, whose prompt names the host's way on.
func (u *Update) Beat() (game.Form, bool) {
	wait, ok := u.WaitOf([]game.Seat{game.Nobody})
	return u.Form(wait), ok && u.CanSkip
}

// Name returns the name of the player in a seat, or "" if there is none.
func (u *Update) Name(seat game.Seat) string {
	if seat < 0 || int(seat) >= len(u.Players) {
		return ""
	}
	return u.Players[seat].Name
}
