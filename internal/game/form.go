package game

// Form says how a wait is answered, so that a screen can ask it without knowing the game: with a
// text, with named fields, or with one of some choices.
type Form struct {
	// Prompt may name the seat that is asked, as {name}.
	Prompt Text `json:"prompt"`
	// Move is the kind of move that carries what is typed: as its Fields if the form has any, and
	// otherwise as its Text. Without one, nothing is typed.
	Move    string  `json:"move,omitempty"`
	Numeric bool    `json:"numeric,omitempty"`
	Fields  []Field `json:"fields,omitempty"`
	// Draft, if set, is the kind of move that keeps the fields so far. It leaves the prompt open.
	Draft string `json:"draft,omitempty"`
	// Choices are moves that carry no text. Each Value is a kind.
	Choices []Choice `json:"choices,omitempty"`
}

// Field is a part of an answer: a text, or the Value of one of its Choices.
type Field struct {
	Name    string   `json:"name"`
	Label   Text     `json:"label"`
	Choices []Choice `json:"choices,omitempty"`
}

// Drafted is embedded in a private view, so that a screen that comes back finds the fields as it left them.
type Drafted struct {
	Draft map[string]string `json:"draft,omitempty"`
}
