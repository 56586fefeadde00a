package room

// Waiting is what a room has in store for someone who has gone from it.
type Waiting struct {
	Code, Game string
	Public     bool
	Playing    bool
	Names      []string
}

// Awaits reports whether a visitor has something to come back to: a match of her own device's,
// or her place among other people.
func (r *Room) Awaits(visitor Visitor) (waiting Waiting, ok bool) {
	err := r.do(func() error {
		waiting = Waiting{Code: r.code, Game: r.Game, Public: r.kind == Public, Playing: r.phase() == Playing}
		for _, m := range r.Members {
			if m.Name != "" {
				waiting.Names = append(waiting.Names, r.shownName(m))
			}
		}
		hosts := visitor.Device == r.Host
		switch r.kind {
		case Public:
			ok = len(r.membersOf(visitor.Device)) > 0 || hosts && len(r.Members) > 0
		case Private:
			ok = visitor.Device == r.Creator && waiting.Playing
		case Terminal, Solo: // these have their own ways back
		}
		return nil
	})
	return waiting, ok && err == nil && visitor.Device != ""
}
