package room

import (
	"bytes"
	"slices"

	"suavez/internal/game"
	"suavez/internal/table"
)

// crowd is what a room keeps to show a match of more seats than whole messages could bear.
type crowd struct {
	// latest is nil once the match has changed.
	latest *edition
	// news is what some connection has yet to hear. The forgotten came before it.
	news      []told
	forgotten int
}

// told is an event as it is sent.
type told struct {
	seat game.Seat
	// general is set if the other seats are told too.
	general      bool
	event, lines []byte
}

// showCrowd sends a change at once to those who must have it, and gathers it for the rest.
func (r *Room) showCrowd(conns []*Conn, news []game.Event, reach table.Reach) {
	if reach.Others != table.Never || r.table.Unsaved {
		r.crowd.latest = nil
	}
	public := r.table.Public(news)
	for i, event := range public {
		lines := event.Tell(public[:i])
		item := told{seat: event.About().Seat, event: encode(event)}
		item.general = item.seat == game.Nobody || slices.ContainsFunc(lines, func(line game.Line) bool { return !line.Own })
		if len(lines) > 0 {
			item.lines = bytes.Trim(encode(lines), "[]")
		}
		r.crowd.news = append(r.crowd.news, item)
	}
	var now []*Conn
	for _, conn := range conns {
		if reach.Others == table.Now || slices.Contains(r.seatsOf(conn), reach.Mover) {
			now = append(now, conn)
		} else if reach.Others == table.Soon {
			r.postpone(&conn.match)
		}
	}
	r.sendCrowd(now)
}

func (r *Room) sendCrowd(conns []*Conn) {
	if len(conns) == 0 {
		return
	}
	if r.crowd.latest == nil {
		r.crowd.latest = newEdition(r.table.Overview())
	}
	all := r.crowd.forgotten + len(r.crowd.news)
	for _, conn := range conns {
		conn.send(MatchMessage, &conn.match, r.crowd.latest, r.table.Own(r.seatsOf(conn)), r.newsFor(conn))
		conn.heard = all
	}
	if !slices.ContainsFunc(r.conns, func(conn *Conn) bool { return conn.heard < all }) {
		r.crowd.news, r.crowd.forgotten = nil, all
	}
}

// newsFor returns an object with the news and lines that a connection has yet to hear, or nil.
func (r *Room) newsFor(conn *Conn) []byte {
	var events, lines [][]byte
	for _, item := range r.crowd.news[conn.heard-r.crowd.forgotten:] {
		if item.general || conn.Screen || slices.Contains(r.seatsOf(conn), item.seat) {
			if events = append(events, item.event); item.lines != nil {
				lines = append(lines, item.lines)
			}
		}
	}
	if events == nil {
		return nil
	}
	comma := []byte(",")
	if lines == nil {
		return slices.Concat([]byte(`{"news":[`), bytes.Join(events, comma), []byte(`]}`))
	}
	return slices.Concat([]byte(`{"news":[`), bytes.Join(events, comma), []byte(`],"lines":[`), bytes.Join(lines, comma), []byte(`]}`))
}

// forgetCrowd drops what was gathered of a match that has left the table.
func (r *Room) forgetCrowd() {
	r.crowd = crowd{}
	for _, conn := range r.conns {
		conn.match, conn.heard = feed{}, 0
	}
}
