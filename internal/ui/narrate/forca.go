package narrate

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/words"
)

// Category returns what to call a category. One's own Forca words are stored under one name in
// every language.
func Category(texts *i18n.Texts, name string) string {
	if name == words.MineName {
		return texts.T("forca.mine")
	}
	return name
}

// forca leaves out the character's phrase, which follows from the view's mood.
func (n *Narrator) forca(e forca.Event) []Line {
	name, word := n.Name(e.Seat), strings.ToUpper(e.Word)
	switch {
	case e.Kind == forca.Asked:
		return []Line{n.line(Plain, "forca.asked", "name", name)}
	case e.Kind == forca.Drawn && e.Seat != game.Nobody:
		return []Line{n.line(Headline, "forca.set", "name", name)}
	case e.Kind == forca.Drawn:
		return []Line{n.line(Headline, "forca.drawn", "category", Category(n.Texts, e.Category))}
	case e.Kind == forca.Hit:
		return []Line{{n.Texts.N("forca.hit", e.Places, "letter", e.Letter), Good}}
	case e.Kind == forca.Missed && e.Letter != "":
		return []Line{n.line(Bad, "forca.missed", "letter", e.Letter)}
	case e.Kind == forca.Missed:
		return []Line{n.line(Bad, "forca.missedWord", "word", word)}
	case e.Kind == forca.Silent:
		return []Line{n.line(Plain, "forca.silent", "name", name)}
	case e.Kind == forca.Saved:
		return []Line{n.line(Good, "forca.saved", "word", word, "points", e.Points)}
	}
	var lines []Line
	if e.Kind == forca.Abandoned {
		lines = append(lines, n.line(Plain, "forca.abandoned"))
	}
	if word != "" {
		lines = append(lines, n.line(Bad, "forca.revealed", "word", word))
	}
	if e.Points > 0 {
		lines = append(lines, n.line(Good, "forca.setterScores", "name", name, "points", e.Points))
	}
	return lines
}
