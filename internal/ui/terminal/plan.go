package terminal

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// The questions about who plays, as Plan.Given names them.
const (
	Players = "+players"
	Bots    = "+bots"
)

// Plan is a table while it is being set up. Changing a copy leaves the original as it was.
type Plan struct {
	Rules   game.Rules
	Options game.Options
	// Apart is set if the table is a room's.
	Apart bool

	Players  []string
	Bots     int
	BotLevel game.Level
	// Rounds, if set, is how many rounds are played unasked.
	Rounds int
	// Coach prints the review of every round, in line mode.
	Coach bool

	given []string
}

// In returns the plan with the game and options of a room's next match.
func (p Plan) In(lobby room.Lobby) (_ Plan, err error) {
	if p.Rules, err = table.Find(lobby.Game); err == nil {
		p.Apart = lobby.Public
		p.Options, err = table.DecodeOptions(p.Rules, p.Apart, lobby.Options)
	}
	return p, err
}

// Configure returns the command that gives a room the plan's game and options.
func (p Plan) Configure() room.Command { return room.Configuring(p.Rules.Name, p.Options) }

// Give marks a question as answered: a setting's key, Players or Bots.
func (p *Plan) Give(key string) { p.given = append(slices.Clip(p.given), key) }

// Given reports whether a question has been answered.
func (p Plan) Given(key string) bool { return slices.Contains(p.given, key) }

// Set changes a setting. A preset leaves alone the answers to the set-up, which are not asked again.
func (p *Plan) Set(setting game.Setting, value any) {
	before := p.Options
	data, _ := json.Marshal(before)                            // plain structs cannot fail
	p.Options, _ = table.DecodeOptions(p.Rules, p.Apart, data) // nor can reading them back
	p.Rules.Set(p.Options, p.Apart, setting, value)
	for _, asked := range p.Asked() {
		if p.Given(asked.Key) && asked.Key != setting.Key {
			p.Rules.Set(p.Options, p.Apart, asked, asked.Get(before))
		}
	}
}

// Refuses returns why a setting cannot have a value, if it cannot.
func (p Plan) Refuses(setting game.Setting, value any, catalog *words.Catalog) error {
	p.Set(setting, value)
	return p.Options.Check(p.Apart, catalog)
}

// Usual returns a setting's default, under the preset that is on.
func (p Plan) Usual(setting game.Setting) any {
	for _, preset := range p.Rules.Settings {
		if value, ok := preset.Sets[setting.Key]; ok && preset.Get(p.Options) == true {
			return value
		}
	}
	return setting.Get(p.Rules.Defaults(p.Apart))
}

func (p Plan) settings(keep func(game.Setting) bool) []game.Setting {
	return slices.DeleteFunc(slices.Clone(p.Rules.Settings), func(s game.Setting) bool { return !keep(s) })
}

// Asked returns the settings that the set-up has a question for.
func (p Plan) Asked() []game.Setting {
	return p.settings(func(s game.Setting) bool { return slices.Contains(p.Rules.SetUp, s.Key) })
}

// Open returns those of Asked that have no answer yet.
func (p Plan) Open() []game.Setting {
	return slices.DeleteFunc(p.Asked(), func(s game.Setting) bool { return p.Given(s.Key) })
}

// Aside returns the other settings of a local table.
func (p Plan) Aside() []game.Setting {
	return p.settings(func(s game.Setting) bool { return !s.RoomOnly && !slices.Contains(p.Rules.SetUp, s.Key) })
}

// SideStep returns the key of the question that offers the way to Aside, and the text that offers it.
// It is the set-up's first choice. Without one, both are empty.
func (p Plan) SideStep() (question, label string) {
	asked, aside := p.Asked(), p.Aside()
	at := slices.IndexFunc(asked, func(s game.Setting) bool { return s.Kind == game.OneOf })
	switch {
	case at < 0 || len(aside) == 0:
		return "", ""
	case slices.ContainsFunc(aside, func(s game.Setting) bool { return s.Kind == game.Lists }):
		return asked[at].Key, "terminal.options"
	}
	return asked[at].Key, "screen.settings"
}

// Solo reports whether one person plays, and the other seats are bots.
func (p Plan) Solo() bool { return p.Rules.Solo(p.Options) }

// Check refuses what has been settled so far, if no answer to the open questions can mend it.
func (p Plan) Check(catalog *words.Catalog) error {
	if err := p.Options.Check(false, catalog); err != nil {
		return err
	}
	seating := game.Seating{Bots: []game.Level{game.Person}}
	if p.Given(Players) {
		for i, name := range p.Players {
			if _, err := player.CleanName(name, p.Players[:i]...); err != nil {
				return err
			}
		}
		seating.Bots = make([]game.Level, len(p.Players))
	}
	if p.Given(Bots) {
		seating.Bots = append(seating.Bots, slices.Repeat([]game.Level{p.BotLevel}, p.Bots)...)
	}
	maySolo := false
	for _, open := range p.Open() {
		p.Set(open, p.Usual(open))
		maySolo = maySolo || slices.ContainsFunc(open.Choices, func(c game.Choice) bool { return c.Solo })
	}
	// Too few may yet be given company.
	botsOpen, peopleOpen := !p.Given(Bots) && (maySolo || p.Solo()), !p.Given(Players) && !p.Solo()
	for len(seating.Bots) < p.Rules.Seats.Least && (botsOpen || peopleOpen) {
		seating.Bots = append(seating.Bots, p.BotLevel)
	}
	_, err := p.Options.Start(seating)
	return err
}

// People returns how many people the table needs, and how many fit, beside its bots.
func (p Plan) People() (least, most int) {
	if least, most = max(p.Rules.Seats.Least-p.Bots, 1), p.Rules.Seats.Most; p.Bots > 0 || p.Solo() {
		most = p.MostWithBots() - p.Bots
	}
	return least, most
}

// MostWithBots returns the seats of a table that has bots.
func (p Plan) MostWithBots() int { return min(p.Rules.Seats.Most, game.MaxSeats) }
