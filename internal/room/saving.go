package room

import (
	"errors"
	"time"

	"suavez/internal/player"
)

const (
	// Patience is how long a change waits for the store before it is shown as unsaved.
	Patience = 700 * time.Millisecond
	// briskPatience is for a pipe, where nobody feels the wait and the output should not vary.
	briskPatience = 10 * time.Second
	// recheck is how often a room whose writes are waiting asks whether they still are.
	recheck = 500 * time.Millisecond
)

// save gives the store the room as it is now.
func (r *Room) save() { r.lease.Save(r.data(), r.table != nil) }

// store waits for the room's writes, so that what is shown next is either stored or marked as
// unsaved. The wait is on nobody's clock.
func (r *Room) store() {
	patience := Patience
	if r.brisk {
		patience = briskPatience
	}
	began, before := time.Now(), r.unstored
	r.unstored = r.lease.Await(patience)
	if r.unstored == nil && r.learnPlayers() {
		r.save()
		r.unstored = r.lease.Await(patience)
	}
	if before == nil && r.unstored != nil {
		r.marked = true
		r.hub.reportUnstored(r.unstored)
	}
	waited := min(time.Since(began), patience+lateness) // any longer, and the process was stopped
	r.awake = r.awake.Add(waited)
	if r.table != nil {
		r.table.Unsaved = r.unstored != nil
		r.table.Extend(waited)
	}
}

// behind reports whether the store has yet to catch up with the room.
func (r *Room) behind() bool { return errors.Is(r.unstored, ErrWaiting) }

// catchUp notices that the store has caught up, without waiting for it.
func (r *Room) catchUp() {
	if r.behind() && !errors.Is(r.lease.Await(0), ErrWaiting) {
		r.store()
	}
}

// clearMark shows everyone that all is stored again, and what had waited for that.
func (r *Room) clearMark() {
	if !r.marked || r.unstored != nil {
		return
	}
	if r.marked = false; r.table != nil {
		r.showMatch(r.conns, nil)
	}
	if r.phase() == Finished {
		r.lookUpPlaces()
	}
	r.showLobby(r.conns)
}

// learnPlayers notes who the store took the seated members for, so that each stays that player
// when the owner renames or merges her. It reports whether that was news.
func (r *Room) learnPlayers() (news bool) {
	if r.learnt == r.Number { // the store settles them as a match begins
		return false
	}
	r.learnt = r.Number
	for place := range r.Seats {
		id, seated := r.lease.Player(place), &r.Seats[place]
		if id == player.Unranked || id == seated.Player {
			continue
		}
		seated.Player, news = id, true
		if m := r.member(seated.ID); m != nil && m.ownName() == seated.ownName() {
			m.Player = id
		}
	}
	return news
}

// claim says whose a member's points are: by name for the owner, and by device for a guest.
func (r *Room) claim(m member) player.Claim {
	if !m.person() || m.Name == "" || r.Charter != nil {
		return player.Claim{}
	}
	claim := player.Claim{Known: m.Player, Name: m.ownName()}
	if r.rude(claim.Name) {
		m.masked = true
		claim.Name = r.shownName(&m)
	}
	if !m.Owner {
		claim.Device, claim.Personal = m.Device, r.kind == Public && len(r.membersOf(m.Device)) <= 1
	}
	return claim
}
