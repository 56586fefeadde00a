package game

import (
	"encoding/json"
	"slices"
	"strings"
)

// Rules is a game's description of itself: all that a table needs to run it, and all that a screen
// needs to set it up and play it. Its JSON is for the browser. Every sentence is given by its key.
type Rules struct {
	// Name identifies the game in commands, messages and the store. Its title is "common.game.NAME".
	Name string `json:"name"`
	// Help has the rules in a paragraph, About in a line, and Teaser in a few words for a menu.
	Help   string `json:"help"`
	About  string `json:"about"`
	Teaser string `json:"-"`
	// Example is some flags, for the command's help.
	Example string `json:"-"`

	Seats    Seats     `json:"seats"`
	Settings []Setting `json:"settings"`
	// SetUp is what a terminal asks, in order: keys of settings, and one way to take the players.
	SetUp []string `json:"-"`
	// Forms has the form of each kind of wait, unless the wait brings its own.
	Forms map[string]Form `json:"forms"`
	// Spelled is a kind of move whose text is shown bit by bit, which no Veil can cover. A safe screen refuses a rude one.
	Spelled string `json:"-"`

	// Rounds is set if a match is one round of a sitting: each round asks the settings of SetUp
	// again, and ends with the ranking.
	Rounds bool `json:"rounds,omitempty"`
	// ShowsPlaces is set if each player's all-time place is told after a match.
	ShowsPlaces bool `json:"-"`
	// Coached is set if the game's own boards can review a match.
	Coached bool `json:"-"`

	// Defaults returns a pointer to the options that a table has until it chooses others.
	Defaults    func(apart bool) Options    `json:"-"`
	DecodeEvent func([]byte) (Event, error) `json:"-"`
	DecodeView  func([]byte) (any, error)   `json:"-"`
	// Summary, if set, is a view in a few sentences, for a screen that has no board for the game.
	Summary func(view any) []Text `json:"-"`
	// Outcome says how a seat did, from the last view of a match.
	Outcome func(view any, seat Seat) Outcome `json:"-"`
	// Topics, if set, says how a seat did in each category of a match.
	Topics func(events []Event, seat Seat) []Topic `json:"-"`
}

// The ways in which a terminal takes the players.
const (
	Counted    = "+counted"    // how many, then each name
	Registered = "+registered" // one more, for as long as she says yes
	Alone      = "+alone"      // one player, who need give no name
)

// Seats is how many may play.
type Seats struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

// Check refuses a table with too few seats, or too many.
func (s Seats) Check(seating Seating) error {
	if len(seating.Bots) < s.Least {
		return ErrTooFewPlayers.With(s.Least)
	}
	if len(seating.Bots) > s.Most {
		return ErrTooManyPlayers.With(s.Most)
	}
	return nil
}

// Outcome is how a match went for one seat.
type Outcome struct {
	// Text says it in a word or two. It has no key if the points say it all.
	Text Text `json:"text,omitzero"`
	// Used counts the lives, tries or errors spent, out of the Most that were allowed.
	Used int `json:"used,omitempty"`
	Most int `json:"most,omitempty"`
}

// Topic is how a player does in one category.
type Topic struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Words  int    `json:"words"`
	Faults int    `json:"faults"`
}

// Described returns the rules with the Default of each setting filled in.
func (r Rules) Described(apart bool) Rules {
	defaults := r.Defaults(apart)
	r.Settings = slices.Clone(r.Settings)
	for i, setting := range r.Settings {
		r.Settings[i].Default = setting.Get(defaults)
	}
	return r
}

// Setting returns the setting that has a key.
func (r Rules) Setting(key string) (Setting, bool) {
	for _, setting := range r.Settings {
		if setting.Key == key {
			return setting, true
		}
	}
	return Setting{}, false
}

// Set changes one of the options that Defaults returned. A preset changes all that comes with it:
// on, it takes the place of any other, and off, it puts the defaults back.
func (r Rules) Set(options Options, apart bool, setting Setting, value any) {
	if setting.Sets != nil && value == true {
		for _, other := range r.Settings {
			if other.Sets != nil && other.Get(options) == true {
				r.Set(options, apart, other, false)
			}
		}
	}
	for key, preset := range setting.Sets {
		part := Setting{Key: key}
		if value != true {
			preset = part.Get(r.Defaults(apart))
		}
		part.put(options, preset)
	}
	setting.put(options, value)
}

// Change sets the options that a JSON object names. A preset that it switches goes first, so that
// the rest can adjust it.
func (r Rules) Change(options Options, apart bool, change []byte) error {
	var asked map[string]json.RawMessage
	for _, setting := range r.Settings {
		if setting.Sets == nil || asked == nil && json.Unmarshal(change, &asked) != nil {
			continue
		}
		for key, value := range asked {
			if on := string(value) == "true"; strings.EqualFold(key, setting.Key) && string(value) != "null" && setting.Get(options) != on {
				r.Set(options, apart, setting, on)
			}
		}
	}
	return json.Unmarshal(change, options)
}

// Solo reports whether the options seat one person against bots.
func (r Rules) Solo(options Options) bool {
	return slices.ContainsFunc(r.Settings, func(s Setting) bool { return s.Chosen(options).Solo })
}
