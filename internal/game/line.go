package game

import "encoding/json"

// Text is a sentence in no language yet: the key of a text, and what fills its blanks. A key with
// no text of its own ends in ".one" or ".other", by the blank n.
type Text struct {
	Key    string `json:"key"`
	Blanks Blanks `json:"blanks,omitempty"`
}

// Blanks has a value for each blank: a string, an int, a []string to be listed, Names, or a Text.
// The blank "category" is the name of one, which history puts into its reader's language.
type Blanks map[string]any

// Names fills a blank with the names of some seats.
type Names struct {
	Seats []Seat `json:"seats"`
}

// UnmarshalJSON gives each value its type back.
func (b *Blanks) UnmarshalJSON(data []byte) error {
	var encoded map[string]json.RawMessage
	if err := json.Unmarshal(data, &encoded); err != nil {
		return err
	}
	*b = Blanks{}
	for name, value := range encoded {
		if text, ok := as[Text](value); ok && text.Key != "" {
			(*b)[name] = text
		} else if names, ok := as[Names](value); ok {
			(*b)[name] = names
		} else if list, ok := as[[]string](value); ok {
			(*b)[name] = list
		} else if number, ok := as[int](value); ok {
			(*b)[name] = number
		} else {
			(*b)[name], _ = as[string](value)
		}
	}
	return nil
}

func as[T any](data []byte) (value T, ok bool) {
	ok = json.Unmarshal(data, &value) == nil
	return value, ok
}

// Tone is how a line should feel.
type Tone string

// The tones.
const (
	Plain    Tone = ""
	Good     Tone = "good"
	Bad      Tone = "bad"
	Headline Tone = "headline"
)

// Sound is what a screen that has sound plays with a line.
type Sound string

// The sounds.
const (
	SoundRight Sound = "right"
	SoundWrong Sound = "wrong"
	SoundOut   Sound = "out"
	SoundWin   Sound = "win"
)

// Line is a sentence of a match's narration.
type Line struct {
	Text
	// Seat is whose doing it is, and fills the blank {name}.
	Seat  Seat  `json:"seat"`
	Tone  Tone  `json:"tone,omitempty"`
	Sound Sound `json:"sound,omitempty"`
	// Credit is set if the sentence does not say whose move it was. It is the key of one that does,
	// with the same blanks and the sentence as {told}.
	Credit string `json:"credit,omitempty"`
	// Own is set if, in a room, the line is of use only to its seat.
	Own bool `json:"own,omitempty"`
	// Closing is set if a page of results says the same.
	Closing bool `json:"closing,omitempty"`
}

// Named is the plainest Credit: "Ana: …".
const Named = "store.replay.move"

// Say returns a line about the event that has this fact.
func (f Fact) Say(tone Tone, key string, blanks Blanks) Line {
	return Line{Text: Text{key, blanks}, Seat: f.Seat, Tone: tone}
}

// With returns the line with a sound.
func (l Line) With(sound Sound) Line {
	l.Sound = sound
	return l
}

// Credited returns the line with a Credit.
func (l Line) Credited(key string) Line {
	l.Credit = key
	return l
}

// Victory says who won. It has no key if nobody did.
func Victory(winners []Seat) Text {
	switch len(winners) {
	case 0:
		return Text{}
	case 1:
		return Text{"common.won", Blanks{"name": Names{winners}}}
	}
	return Text{"common.sharedWin", Blanks{"names": Names{winners}}}
}

// Tell narrates public events.
func Tell(events []Event) (lines []Line) {
	for i, event := range events {
		lines = append(lines, event.Tell(events[:i])...)
	}
	return lines
}
