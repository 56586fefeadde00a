package table

import (
	"fmt"
	"slices"
	"time"

	"suavez/internal/game"
)

// Hold is how long no new turn begins after time runs out, so that what a player was still typing
// never becomes the next one's answer. Whoever is in the middle of a turn goes on.
const Hold = 1500 * time.Millisecond

// wait is a game.Wait with its clock running.
type wait struct {
	game.Wait
	deadline time.Time  // zero without a clock
	bot      *game.Move // what a bot will answer, at botAt
	botAt    time.Time
}

// due returns when the table must move for this seat, or zero.
func (w *wait) due() time.Time {
	if w.bot != nil {
		return w.botAt
	}
	return w.deadline
}

// Due returns when Advance next has something to do, or zero.
func (t *Table) Due() time.Time {
	next := t.holdEnd
	for i := range t.waits {
		if due := t.waits[i].due(); !due.IsZero() && (next.IsZero() || due.Before(next)) {
			next = due
		}
	}
	return next
}

// Extend gives every clock back time in which nobody could move.
func (t *Table) Extend(lost time.Duration) {
	later := func(at *time.Time) {
		if !at.IsZero() {
			*at = at.Add(lost)
		}
	}
	later(&t.holdEnd)
	for i := range t.waits {
		later(&t.waits[i].deadline)
		later(&t.waits[i].botAt)
	}
}

// Afresh starts the running clocks again, with their full time. Answers to the same prompts count.
func (t *Table) Afresh() {
	if !t.Due().IsZero() {
		t.waits, t.holdEnd = nil, time.Time{}
		t.open(nil)
	}
}

// Advance does all that has come due: bots' moves, timeouts, and the end of a hold.
func (t *Table) Advance() {
	for due := t.Due(); !due.IsZero() && !due.After(time.Now()); due = t.Due() {
		if t.Stopped != nil && t.Stopped() {
			return
		}
		if t.holdEnd.Equal(due) {
			t.holdEnd = time.Time{}
			t.open(nil)
		} else {
			t.moveAt(due)
		}
	}
}

// moveAt makes the next move that is due. Waits that run out together, as in a vote, are told as
// one piece of news.
func (t *Table) moveAt(due time.Time) {
	var news []game.Event
	var movers []game.Seat
	state, waits, timedOut := t.state, t.waits, false
	for {
		at := slices.IndexFunc(t.waits, func(w wait) bool { return w.due().Equal(due) })
		if at < 0 {
			break
		}
		wait := t.waits[at]
		timedOut = timedOut || wait.bot == nil && wait.Seat != game.Nobody
		news, movers = append(news, t.moveFor(wait)...), append(movers, wait.Seat)
		if t.schedule(); wait.bot != nil {
			break
		}
	}
	if timedOut && !t.Brisk {
		t.holdEnd = time.Now().Add(Hold)
		t.waits = slices.DeleteFunc(t.waits, func(w wait) bool { return turnIn(waits, w.Wait, 0) < 0 })
	}
	if len(movers) > 1 {
		movers[0] = game.Nobody
	}
	t.showMove(movers[0], state, waits, news)
}

// holding reports whether keys are to be ignored. They are not while a person's turn goes on.
func (t *Table) holding() bool {
	return !t.holdEnd.IsZero() && !slices.ContainsFunc(t.waits, func(w wait) bool { return w.bot == nil && w.Seat != game.Nobody })
}

// turnIn returns where the same seat has the same turn among some waits, or -1. It looks from a
// given place on, since waits keep their order.
func turnIn(waits []wait, asked game.Wait, from int) int {
	for i := range waits {
		if at := (from + i) % len(waits); waits[at].Seat == asked.Seat && waits[at].Turn == asked.Turn {
			return at
		}
	}
	return -1
}

func (t *Table) moveFor(wait wait) []game.Event {
	move := wait.Answer(game.Timeout, "")
	if wait.bot != nil {
		move = *wait.bot
	}
	events, err := t.commit(move)
	if err != nil && wait.bot != nil {
		// A word of someone's own list may be one that the rules refuse. The bot loses its go.
		events, err = t.commit(wait.Answer(game.Timeout, ""))
	}
	if err != nil {
		panic(fmt.Sprintf("table: %s refused a timeout: %v", t.rules.Name, err))
	}
	return events
}

// open starts the clocks of new waits, and shows the table.
func (t *Table) open(news []game.Event) {
	t.schedule()
	t.Show(t, news)
}

// schedule makes t.waits what the state is waiting for. A turn that goes on keeps its deadline.
func (t *Table) schedule() {
	now, before, waiting := time.Now(), t.waits, t.state.Waiting()
	t.waits = make([]wait, 0, len(waiting))
	at := -1
	for _, asked := range waiting {
		next := wait{Wait: asked}
		switch at = turnIn(before, asked, at+1); {
		case at >= 0 && before[at].Prompt == asked.Prompt:
			next = before[at]
			next.Form = asked.Form
			t.waits = append(t.waits, next)
			continue
		case at >= 0:
			next.deadline = before[at].deadline
		case !t.holdEnd.IsZero() && !slices.ContainsFunc(before, func(w wait) bool { return w.Seat == asked.Seat }):
			continue
		case asked.Time > 0:
			next.deadline = now.Add(asked.Time)
		}
		if asked.Seat == game.Nobody {
			if t.Brisk {
				next.deadline = now
			}
		} else if t.empty(asked.Seat) {
			next.bot, next.botAt = new(asked.Answer(game.Timeout, "")), now
		} else if level := t.setup.Seating.Bots[asked.Seat]; level != game.Person {
			move, think := t.state.Bot(asked, level, t.env(1+int(asked.Seat)))
			if t.Brisk {
				think = 0
			}
			next.bot, next.botAt = &move, now.Add(think)
		}
		t.waits = append(t.waits, next)
	}
}
