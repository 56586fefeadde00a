package room

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/words"
)

const recordVersion = 1

// Kind is who may come into a room.
type Kind string

// The kinds. Every sitting is a room, so that all screens share one way to play.
const (
	Terminal Kind = "terminal" // the players at the owner's terminal
	Private  Kind = "private"  // the players at one browser
	Public   Kind = "public"   // anyone with the code, each on her own device
	Solo     Kind = "solo"     // one person, who follows a Course
)

// record is all of a room that outlives the process. Its match is in the journal.
type record struct {
	Version int    `json:"version"`
	Lang    string `json:"lang"`
	// Creator is the device that made the room, and Owned tells if it was the owner's.
	Creator string   `json:"creator"`
	Owned   bool     `json:"owned"`
	Host    string   `json:"host"`
	Locked  bool     `json:"locked"`
	Banned  []string `json:"banned"`
	// Admitted has the devices that were here when the room was locked.
	Admitted []string `json:"admitted,omitempty"`
	// Chair is a host with no player, whose absence gave the room to another.
	Chair string `json:"chair,omitempty"`
	// Unsafe lets rude texts show. Hidden has the key of each answer that the host hid in this match.
	Unsafe bool     `json:"unsafe,omitempty"`
	Hidden []string `json:"hidden,omitempty"`

	Members []*member `json:"members"`
	LastID  int       `json:"lastId"`
	// Seats has everyone in the current match by place, as they were when it began.
	Seats []member `json:"seats"`
	// Teams is how many the host asked for, and Arranged how many there were when she moved someone.
	Teams        int           `json:"teams,omitempty"`
	Arranged     int           `json:"arranged,omitempty"`
	Championship *championship `json:"championship,omitempty"`

	Game    string                     `json:"game"`
	Options map[string]json.RawMessage `json:"options"`
	Number  int                        `json:"number"`
	Rounds  map[string]int             `json:"rounds"`
	Deck    game.Deck                  `json:"deck"`
	Lists   []List                     `json:"lists"`

	Enrolment *enrolment `json:"enrolment,omitempty"`
	Charter   *charter   `json:"charter,omitempty"`
}

func newRecord(spec Spec) record {
	options := map[string]json.RawMessage{}
	for _, rules := range table.Games {
		if _, ok := rules.Setting(spec.Preset); ok {
			options[rules.Name] = encode(map[string]bool{spec.Preset: true})
		}
	}
	return record{
		Version: recordVersion, Lang: spec.Lang, Game: spec.Game,
		Creator: spec.Creator.Device, Owned: spec.Creator.Owner, Host: spec.Creator.Device,
		Options: options, Rounds: map[string]int{},
	}
}

type member struct {
	ID     int        `json:"id"`
	Name   string     `json:"name"`
	Bot    game.Level `json:"bot,omitempty"`
	Device string     `json:"device,omitempty"`
	Owner  bool       `json:"owner,omitempty"`
	Player player.ID  `json:"player,omitempty"`
	// Guest is her key in an organised room's programme.
	Guest int64 `json:"guest,omitempty"`
	// Out leaves her out of new matches.
	Out bool `json:"out,omitempty"`
	// Called is the name that she is ranked under, if the room shows another.
	Called string `json:"called,omitempty"`
	// Score leaves out the current match, whose points are in its journal.
	Score int `json:"score"`
	// Base is her score when the championship began.
	Base int `json:"base,omitempty"`
	// Played is the number of the last match that she had a seat in.
	Played int        `json:"played,omitempty"`
	Team   int        `json:"team,omitempty"`
	Avatar int        `json:"avatar,omitempty"`
	Pick   *game.Seat `json:"pick,omitempty"`
	// Removed is set, in Seats, once she has been put out of the room.
	Removed bool `json:"removed,omitempty"`

	masked  bool
	allTime *AllTime
}

func (m *member) person() bool { return m.Bot == game.Person }

func (m *member) ownName() string { return cmp.Or(m.Called, m.Name) }

// List is a word list that a host brings for one room.
type List struct {
	Name  string     `json:"name"`
	Words []ListWord `json:"words"`
}

// ListWord is a word of a List.
type ListWord struct {
	Word string   `json:"word"`
	Also []string `json:"also,omitempty"`
	Hint string   `json:"hint,omitempty"`
}

func (l List) category() *words.Category {
	entries := make([]words.Entry, len(l.Words))
	for i, word := range l.Words {
		entries[i] = words.Entry{Word: word.Word, Also: word.Also, Hint: word.Hint, Rank: words.Basic, Own: true}
	}
	if words.Slug(l.Name) == words.MineID {
		return words.NewMine(entries)
	}
	return words.NewCategory(l.Name, entries)
}

func decodeRecord(saved Saved) (record, error) {
	var stored record
	if err := json.Unmarshal(saved.Data, &stored); err != nil {
		return stored, err
	}
	if stored.Version > recordVersion {
		return stored, fmt.Errorf("the room has version %d, from a later release", stored.Version)
	}
	return stored, nil
}

// data leaves out the Forca words that a guest lends to her private room: they stay in her own
// browser, which lends them again for each word.
func (r *Room) data() []byte {
	stored := r.record
	if r.Charter != nil {
		return encode(stored.nameless())
	}
	if r.kind != Public {
		stored.Lists = slices.DeleteFunc(slices.Clone(r.Lists), func(list List) bool { return words.Slug(list.Name) == words.MineID })
	}
	return encode(stored)
}
