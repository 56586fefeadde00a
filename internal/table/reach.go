package table

import (
	"reflect"
	"slices"

	"suavez/internal/game"
)

// Urgency is how soon someone must see a change.
type Urgency int

// The urgencies.
const (
	Now   Urgency = iota
	Soon          // it changes nothing that she is asked
	Never         // it changes nothing that she may see
)

// Reach says whom a change concerns. The Mover, if there is one, must always see it now.
type Reach struct {
	Mover  game.Seat
	Others Urgency
}

// Reach returns that of the change being shown.
func (t *Table) Reach() Reach { return t.reach }

// showMove shows what one seat's move did to the state and the waits that were before it.
func (t *Table) showMove(mover game.Seat, state game.State, waits []wait, events []game.Event) {
	if mover != game.Nobody && !t.Over() && !t.holding() && sameBut(mover, waits, t.waits) {
		t.reach = Reach{mover, Soon}
		unspoken := !slices.ContainsFunc(events, func(e game.Event) bool { return e.Public() != nil || e.About().Points != 0 })
		if unspoken && sameBut(game.Nobody, waits, t.waits) && reflect.DeepEqual(state.Shared(), t.state.Shared()) {
			t.reach.Others = Never
		}
	}
	t.Show(t, events)
	t.reach = Reach{}
}

// sameBut reports whether everyone but one player is asked the same in two lists of waits.
func sameBut(seat game.Seat, before, after []wait) bool {
	skip := func(waits []wait) []wait {
		if len(waits) > 0 && waits[0].Seat == seat && seat != game.Nobody {
			return waits[1:]
		}
		return waits
	}
	for {
		if before, after = skip(before), skip(after); len(before) == 0 || len(after) == 0 {
			return len(before) == len(after)
		}
		if a, b := &before[0], &after[0]; a.Seat != b.Seat || a.Prompt != b.Prompt || a.Turn != b.Turn {
			return false
		}
		before, after = before[1:], after[1:]
	}
}
