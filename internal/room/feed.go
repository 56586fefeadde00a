package room

import (
	"time"

	"suavez/internal/patch"
)

// A crowd's changes are gathered, and go out at a tick.
const gatherTick = 250 * time.Millisecond

// ticksApart returns how often a connection is served the room, and the match. A phone shows the
// others' progress only in passing, and writing it to sixty is most of what a match costs a server.
func (c *Conn) ticksApart() (lobby, match int) {
	lobby, match = 2, 4
	if c.Screen {
		lobby, match = 1, 1
	}
	if !c.Patches {
		match = 20 // it must be sent whole
	}
	return lobby, match
}

// feed is how far a connection has been told of the room, or of its match, in a crowd.
type feed struct {
	// shared and own are the two parts of the latest message. Without them, the next is whole.
	shared, own *patch.Doc
	behind      bool
}

// edition is what everyone may see at one moment, and its patches from the earlier ones.
type edition struct {
	doc     *patch.Doc
	patches map[*patch.Doc][]byte
}

func newEdition(shared any) *edition {
	return &edition{patch.Of(shared), map[*patch.Doc][]byte{}}
}

// send brings a feed up to an edition. own has the connection's own fields, and news
// is an object of those that are no part of the state.
func (c *Conn) send(kind string, f *feed, shared *edition, own any, news []byte) {
	last, next := *f, feed{shared: shared.doc, own: patch.Of(own)}
	if *f = next; !c.Patches {
		*f = feed{}
	}
	if last.shared == nil {
		c.sink.Deliver(assemble(kind, kind, next.shared.Bytes(), next.own.Bytes(), news))
		return
	}
	changes := shared.patches[last.shared]
	if changes == nil {
		changes = patch.Between(last.shared, shared.doc)
		shared.patches[last.shared] = changes
	}
	c.sink.Deliver(assemble(kind, "patch", changes, patch.Between(last.own, next.own), news))
}

// assemble returns a message whose one field has the members of several objects, some perhaps nil.
func assemble(kind, field string, objects ...[]byte) []byte {
	size := len(`{"type":"","":{}}`) + len(kind) + len(field)
	for _, object := range objects {
		size += len(object)
	}
	data := make([]byte, 0, size)
	for _, text := range []string{`{"type":"`, kind, `","`, field, `":{`} {
		data = append(data, text...)
	}
	opened := len(data)
	for _, object := range objects {
		if len(object) > len("{}") {
			if len(data) > opened {
				data = append(data, ',')
			}
			data = append(data, object[1:len(object)-1]...)
		}
	}
	return append(data, "}}"...)
}

// postpone leaves a feed to a later tick.
func (r *Room) postpone(f *feed) {
	if f.behind = true; r.tickDue.IsZero() {
		r.ticks, r.tickDue = 0, time.Now().Add(gatherTick)
	}
}

// tick serves the connections whose turn it is.
func (r *Room) tick() {
	r.ticks++
	r.tickDue = time.Time{}
	var lobby, match []*Conn
	for _, conn := range r.conns {
		roomApart, matchApart := conn.ticksApart()
		roomNow, matchNow := conn.lobby.behind && r.ticks%roomApart == 0, conn.match.behind && r.ticks%matchApart == 0
		if roomNow {
			lobby = append(lobby, conn)
		}
		if matchNow {
			match = append(match, conn)
		}
		if conn.lobby.behind != roomNow || conn.match.behind != matchNow {
			r.tickDue = time.Now().Add(gatherTick)
		}
	}
	r.sendLobby(lobby)
	r.sendCrowd(match)
}

// bringUpToDate sends a connection whatever has been gathered for it.
func (r *Room) bringUpToDate(conn *Conn) {
	if conn.lobby.behind {
		r.sendLobby([]*Conn{conn})
	}
	if conn.match.behind {
		r.sendCrowd([]*Conn{conn})
	}
}
