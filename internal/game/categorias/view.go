package categorias

import (
	"slices"

	"suavez/internal/game"
)

// saidShown bounds a view, which is sent to everyone at every move.
const saidShown = 40

// View is what everyone sees.
type View struct {
	Mode     Mode   `json:"mode"`
	Category string `json:"category"`
	// Turn and Next are Nobody once the match is over.
	Turn      game.Seat `json:"turn"`
	Next      game.Seat `json:"next"`
	CanRedraw bool      `json:"canRedraw,omitempty"`
	// Challenge is the word that the player on turn may put to the vote.
	Challenge *Said `json:"challenge,omitempty"`
	MaxLives  int   `json:"maxLives"`
	// Lives has each seat's lives. At none, the seat is out.
	Lives []int `json:"lives"`
	// Out has the fault that put each such seat out.
	Out []Event `json:"out,omitempty"`
	// Said has the latest words of this category, oldest first; SaidCount counts them all.
	Said      []Said  `json:"said"`
	SaidCount int     `json:"saidCount"`
	Appeal    *Appeal `json:"appeal,omitempty"`
	// Unsaid and Unknown are set once the match is over.
	Unsaid  []string      `json:"unsaid,omitempty"`
	Unknown []UnknownWord `json:"unknown,omitempty"`
}

// Said is a word that was accepted.
type Said struct {
	Word      string    `json:"word"`
	Seat      game.Seat `json:"seat"`
	Contested bool      `json:"contested,omitempty"`
}

// Appeal is an unknown word that its player may contest, or has put to the vote; or an accepted
// one of hers that was Challenged.
type Appeal struct {
	Seat       game.Seat `json:"seat"`
	Word       string    `json:"word"`
	Meant      string    `json:"meant,omitempty"`
	Challenged bool      `json:"challenged,omitempty"`
	Voting     bool      `json:"voting,omitempty"`
	Votes      []Vote    `json:"votes,omitempty"`
}

// Vote is one person's say on an appeal.
type Vote struct {
	Seat   game.Seat `json:"seat"`
	Yes    bool      `json:"yes"`
	Silent bool      `json:"silent,omitempty"`
}

// UnknownWord is an answer that its category lacked, which the owner may add to it.
type UnknownWord struct {
	Category string `json:"category"`
	Name     string `json:"name"`
	Word     string `json:"word"`
	Accepted bool   `json:"accepted,omitempty"`
}

// Shared implements game.State.
func (s State) Shared() any {
	view := View{
		Mode: s.options.Mode, Category: s.category.Name, Turn: s.turn, Next: s.after(s.turn),
		CanRedraw: s.canRedraw(), MaxLives: s.options.Lives, Lives: slices.Clone(s.lives[:len(s.seating.Bots)]),
		Said: make([]Said, 0, saidShown),
	}
	for seat, lives := range view.Lives {
		if lives == 0 {
			view.Out = append(view.Out, *s.faults[seat])
		}
	}
	for said := range s.saidIn(s.category.Category) {
		if view.SaidCount++; view.SaidCount <= saidShown {
			view.Said = append(view.Said, said.Said)
		}
	}
	slices.Reverse(view.Said)
	if s.canChallenge() {
		view.Challenge = &s.latest.Said
	}
	if appeal := s.appeal; appeal.Word != "" {
		view.Appeal = &appeal
	}
	if s.over {
		view.Turn, view.Next, view.Unsaid, view.Unknown = game.Nobody, game.Nobody, s.unsaid, s.unknown
	}
	return view
}

// Private implements game.State.
func (State) Private(game.Seat) any { return nil }
