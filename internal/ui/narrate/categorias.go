package narrate

import (
	"suavez/internal/game/categorias"
	"suavez/internal/words"
)

func (n *Narrator) categorias(e categorias.Event) []Line {
	name := n.Name(e.Seat)
	switch e.Kind {
	case categorias.Drawn:
		n.Category = e.Name
		return []Line{n.line(Headline, "categorias.drawn", "category", e.Name)}
	case categorias.Accepted:
		return []Line{n.line(Good, acceptedKey(e), "name", name, "word", e.Word, "typed", e.Typed, "points", e.Points)}
	case categorias.Doubted:
		return []Line{n.line(Bad, "categorias.doubted", "typed", e.Typed, "category", n.Category)}
	case categorias.Appealed:
		return []Line{n.line(Plain, "categorias.appealed", "name", name)}
	case categorias.Faulted:
		cost := n.line(Bad, "categorias.out", "name", name)
		if e.Lives > 0 {
			cost.Text = n.Texts.N("categorias.lives", e.Lives, "name", name)
		}
		return []Line{{n.Fault(e), Bad}, cost}
	case categorias.Won:
		n.winners = append(n.winners, name)
	case categorias.Ended:
		lines := []Line{{Victory(n.Texts, n.winners), Headline}}
		n.winners = nil
		if len(e.Unsaid) > 0 {
			lines = append(lines, n.line(Plain, "categorias.unsaid", "words", n.Texts.List(e.Unsaid)))
		}
		return lines
	}
	return nil
}

func acceptedKey(e categorias.Event) string {
	switch {
	case e.Contested && e.Points == 0:
		return "categorias.acceptedAlone"
	case e.Contested:
		return "categorias.acceptedVote"
	case e.Slip:
		return "categorias.acceptedSlip"
	case e.Typed != "":
		return "categorias.acceptedAs"
	}
	return "categorias.accepted"
}

// Fault says what a player did wrong.
func (n *Narrator) Fault(e categorias.Event) string {
	key := "categorias.fault." + string(e.Reason)
	if e.Reason == categorias.Repeated && words.Key(e.Typed) != words.Key(e.Word) {
		key = "categorias.repeatedAs"
	}
	return n.Texts.T(key, "name", n.Name(e.Seat), "typed", e.Typed, "word", e.Word, "by", n.Name(e.By), "category", n.Category)
}
