package terminal

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/player"
	"suavez/internal/words"
)

// Plan is a local table while it is being set up.
type Plan struct {
	Game     string     `json:"-"`
	Players  []string   `json:"players"`
	Bots     int        `json:"bots"`
	BotLevel game.Level `json:"botLevel"`
	// Rounds, if set, is how many rounds of Adivinhação are played unasked.
	Rounds int `json:"-"`
	// Coach prints the review of every round of Adivinhação, in line mode.
	Coach bool `json:"-"`
	// Gentle draws Forca with no gallows.
	Gentle bool `json:"gentle"`

	Categorias  categorias.Options  `json:"categorias"`
	Adivinhacao adivinhacao.Options `json:"adivinhacao"`
	Forca       forca.Options       `json:"forca"`

	Given Given `json:"-"`
}

// Given says which questions of the set-up the command line has answered.
type Given struct {
	Mode, Players, Bots, Seconds, Difficulty, MaxErrors, Categories bool
}

func defaultPlan() Plan {
	return Plan{
		BotLevel: game.Medium, Categorias: categorias.Defaults(),
		Adivinhacao: adivinhacao.Defaults(false), Forca: forca.Defaults(false),
	}
}

// Options returns those of the plan's game.
func (p Plan) Options() game.Options {
	switch p.Game {
	case adivinhacao.Name:
		return p.Adivinhacao
	case forca.Name:
		return p.Forca
	}
	return p.Categorias
}

// Check refuses what has been settled so far, if no answer to the open questions can mend it.
func (p Plan) Check(catalog *words.Catalog) error {
	if err := p.Options().Check(false, catalog); err != nil {
		return err
	}
	seating := game.Seating{Bots: []game.Level{game.Person}}
	if p.Given.Players {
		for i, name := range p.Players {
			if _, err := player.CleanName(name, p.Players[:i]...); err != nil {
				return err
			}
		}
		seating.Bots = make([]game.Level, len(p.Players))
	}
	if p.Given.Bots {
		seating.Bots = append(seating.Bots, slices.Repeat([]game.Level{p.BotLevel}, p.Bots)...)
	}
	if p.Game == categorias.Name && !p.Given.Mode {
		p.Categorias.Mode = categorias.Classico
	}
	// One person alone may yet be given company.
	botsOpen := !p.Given.Bots && (!p.Given.Mode || p.Categorias.Mode == categorias.Treino)
	peopleOpen := !p.Given.Players && p.Categorias.Mode != categorias.Treino
	if p.Game == categorias.Name && len(seating.Bots) == 1 && (botsOpen || peopleOpen) {
		seating.Bots = append(seating.Bots, p.BotLevel)
	}
	_, err := p.Options().Start(seating)
	return err
}

// MostPeople returns how many people fit at the table, beside its bots.
func (p Plan) MostPeople() int {
	if p.Game == adivinhacao.Name && p.Bots == 0 {
		return adivinhacao.MaxPlayers
	}
	return game.MaxSeats - p.Bots
}
