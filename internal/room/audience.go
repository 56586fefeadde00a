package room

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"suavez/internal/game"
)

// Avatars is how many there are to choose from, numbered from 1.
const Avatars = 24

// Reactions are all that a device may send.
var Reactions = []string{"clap", "laugh", "wow", "heart", "think", "fire"}

const (
	reactionBurst = 3
	// reactionsGather is how long reactions are kept, to go out together, and mostReactions how
	// many of those are shown.
	reactionsGather = 250 * time.Millisecond
	mostReactions   = 6
)

// giveAvatar picks one of those that the fewest members have.
func (r *Room) giveAvatar(m *member) {
	var used [Avatars]int
	for _, other := range r.Members {
		if other.Avatar > 0 {
			used[(other.Avatar-1)%Avatars]++
		}
	}
	m.Avatar = 1 + slices.Index(used[:], slices.Min(used[:]))
}

func (r *Room) chooseAvatar(conn *Conn, id, avatar int) error {
	m, err := r.managed(conn, id)
	if err == nil && (avatar < 1 || avatar > Avatars) {
		err = ErrBadCommand
	}
	if err == nil {
		m.Avatar = avatar
	}
	return err
}

// react drops what is over a device's pace without a word: a refusal would be noisier.
func (r *Room) react(conn *Conn, reaction string) error {
	if !slices.Contains(Reactions, reaction) {
		return ErrBadCommand
	}
	if conn.reacting == nil {
		conn.reacting = rate.NewLimiter(1, reactionBurst)
		for _, tab := range r.connsOf(conn.Device) {
			tab.reacting = conn.reacting
		}
	}
	if !conn.reacting.Allow() || len(r.reactions) == mostReactions {
		return nil
	}
	sent := Reaction{Reaction: reaction}
	if held := r.membersOf(conn.Device); len(held) > 0 {
		sent.Member = held[0].ID
	}
	if r.reactions = append(r.reactions, sent); r.reactionsDue.IsZero() {
		r.reactionsDue = time.Now().Add(reactionsGather)
	}
	return nil
}

func (r *Room) showReactions() {
	data := Message{Type: ReactionsMessage, Reactions: r.reactions}.Encode()
	for _, conn := range r.conns {
		conn.sink.Deliver(data)
	}
	r.reactions, r.reactionsDue = nil, time.Time{}
}

// pick notes who a member thinks will win a match in which she has nothing left to play.
func (r *Room) pick(conn *Conn, id int, seat game.Seat) error {
	m := r.member(id)
	switch own := r.seatOf(id); {
	case m == nil || m.Device != conn.Device:
		return ErrNoMember
	case r.phase() != Playing:
		return game.ErrLate
	case own != game.Nobody && r.table.Playing(own):
		return ErrStillIn
	case seat < 0 || int(seat) >= len(r.table.Players):
		return ErrBadCommand
	}
	m.Pick = &seat
	return nil
}
