// Package terminal is what line mode and the full screen have in common: the table that is being
// set up, what is remembered of the last one, and the way to a seat. It draws nothing.
package terminal

import (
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

// Station is all of this computer that a terminal front end works with.
type Station struct {
	Texts     *i18n.Texts
	Hub       *room.Hub
	Libraries *words.Libraries
	Records   Records
	Site      Site
	Challenge *daily.Challenge
	// DailyDay, if set, is the past day whose challenge is played.
	DailyDay string
	// Notice, if set, says why nothing is being saved.
	Notice string
}

// Library returns the word lists in the language being spoken.
func (s *Station) Library() *words.Library { return s.Libraries.For(s.lang()) }

// Catalog returns the categories as they are now.
func (s *Station) Catalog() *words.Catalog { return s.Libraries.Catalog(s.lang()) }

func (s *Station) lang() string { return string(s.Texts.Lang) }

// RecallLanguage speaks the language that was last switched to, if any.
func (s *Station) RecallLanguage() {
	if tag, _ := s.Records.Preference(langKey); tag != nil {
		s.Texts = i18n.For(i18n.Lang(tag))
	}
}

// SwitchLanguage speaks the other language, now and at the next start.
func (s *Station) SwitchLanguage() {
	other := i18n.English
	if s.Texts.Lang == other {
		other = i18n.Portuguese
	}
	s.Texts = i18n.For(other)
	s.remember(langKey, []byte(other))
}

// remember lets a failure pass: a forgotten setting is no reason to stop a game.
func (s *Station) remember(key string, value []byte) { _ = s.Records.SetPreference(key, value) }
