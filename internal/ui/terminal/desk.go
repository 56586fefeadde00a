// Package terminal is what line mode and the full screen have in common: the table that is being
// set up, what is remembered of the last one, and the way to a seat. It draws nothing.
package terminal

import (
	"encoding/json"
	"slices"

	"suavez/internal/daily"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/words"
)

// The keys of what is remembered.
const (
	planKey = "terminal/plan"
	langKey = "terminal/lang"
)

// Records is the part of the store that a terminal reads.
type Records interface {
	// Ranking is of every game if game is empty.
	Ranking(game string, limit int) ([]player.Standing, error)
	Preference(key string) ([]byte, error)
	SetPreference(key string, value []byte) error
}

// Desk is all that a terminal front end works with.
type Desk struct {
	Texts     *i18n.Texts
	Hub       *room.Hub
	Libraries *words.Libraries
	Records   Records
	Site      Site
	Challenge *daily.Challenge
	// Notice, if set, says why nothing is being saved.
	Notice string
}

// Library returns the word lists in the language being spoken.
func (d *Desk) Library() *words.Library { return d.Libraries.For(d.lang()) }

// Catalog returns the categories as they are now.
func (d *Desk) Catalog() *words.Catalog { return d.Libraries.Catalog(d.lang()) }

func (d *Desk) lang() string { return string(d.Texts.Lang) }

// RecallLanguage speaks the language that was last switched to, if any.
func (d *Desk) RecallLanguage() {
	if tag, _ := d.Records.Preference(langKey); tag != nil {
		d.Texts = i18n.For(i18n.Lang(tag))
	}
}

// SwitchLanguage speaks the other language, now and at the next start.
func (d *Desk) SwitchLanguage() {
	other := i18n.English
	if d.Texts.Lang == other {
		other = i18n.Portuguese
	}
	d.Texts = i18n.For(other)
	d.remember(langKey, []byte(other))
}

// LastPlan returns the table as it was last set, for a game, with every question open.
func (d *Desk) LastPlan(name string) Plan {
	plan := defaultPlan()
	if data, _ := d.Records.Preference(planKey); data != nil && json.Unmarshal(data, &plan) != nil {
		plan = defaultPlan()
	}
	for _, picked := range []*[]string{&plan.Categorias.Categories, &plan.Forca.Categories} {
		*picked = slices.DeleteFunc(*picked, func(name string) bool {
			category, ok := d.Catalog().Find(name)
			return !ok || category.Len() == 0
		})
	}
	plan.Game = name
	return plan
}

// Remember changes what LastPlan returns.
func (d *Desk) Remember(change func(*Plan)) {
	plan := d.LastPlan("")
	change(&plan)
	data, _ := json.Marshal(plan) // plain structs cannot fail
	d.remember(planKey, data)
}

// remember lets a failure pass: a forgotten setting is no reason to stop a game.
func (d *Desk) remember(key string, value []byte) { _ = d.Records.SetPreference(key, value) }
