package categorias

import "suavez/internal/game"

// What a seat may be waited for.
const (
	AskAnswer = "answer" // Answer, Redraw, Challenge or Pass
	AskAppeal = "appeal" // Yes contests the verdict; No accepts it
	AskVote   = "vote"   // Yes or No
)

// The moves.
const (
	Answer = "answer"
	Redraw = "redraw"
	Pass   = "pass"
	// Challenge puts the latest word that a person had accepted to the vote.
	Challenge = "challenge"
	Yes       = "yes"
	No        = "no"
)

// The kinds of event.
const (
	Drawn      = "drawn"      // Category, Name and Others; Seat is who asked for it, if anyone
	Accepted   = "accepted"   // Word; Typed if it was another name or a Slip; Variety; Contested if the table let it in
	Doubted    = "doubted"    // Typed is unknown, and Seat may contest
	Appealed   = "appealed"   // the vote opens
	Challenged = "challenged" // Seat doubts Word, which By said; the vote opens
	Upheld     = "upheld"     // Seat's Word stands
	Voted      = "voted"      // Yes; or Silent
	Faulted    = "faulted"    // Reason, and the Lives left; at none, Seat is out
	Won        = "won"
	Ended      = "ended" // Unsaid
)

// Reason is what a fault was.
type Reason string

// The faults.
const (
	Repeated Reason = "repeated" // Typed is Word, which By said first
	Unknown  Reason = "unknown"  // Typed is not in the category
	Outvoted Reason = "outvoted" // nor did the table take it; or it struck out Word, and took its points back
	TimedOut Reason = "timeout"
	Passed   Reason = "passed"
	Removed  Reason = "removed" // from the room, at any moment
)

// Event is a fact of a match. Its kind says which fields are set.
type Event struct {
	game.Fact
	Category string `json:"category,omitempty"`
	Name     string `json:"name,omitempty"`
	// Others is how many other categories still had words.
	Others int    `json:"others,omitempty"`
	Word   string `json:"word,omitempty"`
	Typed  string `json:"typed,omitempty"`
	Slip   bool   `json:"slip,omitempty"`
	// Meant is the right spelling of what was Typed: of a Slip, if it is not Word, or what a refused word probably was.
	Meant string `json:"meant,omitempty"`
	// Variety is set if an unlisted kind of Word was typed. Which kind is not kept: it could be anything.
	Variety   bool      `json:"variety,omitempty"`
	Contested bool      `json:"contested,omitempty"`
	Yes       bool      `json:"yes,omitempty"`
	Silent    bool      `json:"silent,omitempty"`
	Reason    Reason    `json:"reason,omitempty"`
	By        game.Seat `json:"by,omitempty"`
	Lives     int       `json:"lives,omitempty"`
	Unsaid    []string  `json:"unsaid,omitempty"`
}

// Public implements game.Event. Categorias has no secrets.
func (e Event) Public() game.Event { return e }

func fact(kind string, seat game.Seat) game.Fact { return game.Fact{Kind: kind, Seat: seat} }
