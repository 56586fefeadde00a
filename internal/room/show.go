package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/words"
)

// showMatch encodes the match once for all who have no secret to see.
func (r *Room) showMatch(conns []*Conn, news []game.Event) {
	reach := r.table.Reach()
	if r.table.Crowded() {
		r.showCrowd(conns, news, reach)
		return
	}
	update := r.table.Update(news)
	var shared []byte
	for _, conn := range conns {
		seats := r.seatsOf(conn)
		if reach.Others == table.Never && !slices.Contains(seats, reach.Mover) {
			continue
		}
		if update.Private, update.PrivateSeat = r.table.Private(seats); update.Private != nil {
			conn.deliver(Message{Type: MatchMessage, Match: &update})
			continue
		}
		if update.PrivateSeat = nil; shared == nil {
			shared = Message{Type: MatchMessage, Match: &update}.Encode()
		}
		conn.sink.Deliver(shared)
	}
}

// showLobby tells screens of a change to the room. In a crowd it is gathered for all but the
// device that made it, unless it changes who hosts or what the room is doing.
func (r *Room) showLobby(conns []*Conn) {
	next := scene{r.Number, r.phase(), r.Host}
	if !r.crowded() || next != r.scene {
		if len(conns) == len(r.conns) {
			r.scene = next
		}
		r.sendLobby(conns)
		return
	}
	var now []*Conn
	for _, conn := range conns {
		if r.acting != nil && conn.Device == r.acting.Device {
			now = append(now, conn)
		} else {
			r.postpone(&conn.lobby)
		}
	}
	r.sendLobby(now)
}

// scene is what every screen must know of the room at once.
type scene struct {
	match int
	phase Phase
	host  string
}

func (r *Room) crowded() bool { return len(r.Members) > game.MaxSeats }

// sendLobby encodes the lobby once, but for each screen's own part.
func (r *Room) sendLobby(conns []*Conn) {
	if len(conns) == 0 {
		return
	}
	type own struct {
		You You `json:"you"`
	}
	// No text can hold the key, as its quotes would be escaped.
	shared := bytes.Replace(encode(r.lobby()), append([]byte(`,"you":`), encode(You{})...), nil, 1)
	members := map[string][]int{}
	for _, m := range r.Members {
		if m.person() {
			members[m.Device] = append(members[m.Device], m.ID)
		}
	}
	var latest *edition
	if r.crowded() {
		latest = newEdition(json.RawMessage(shared))
	}
	for _, conn := range conns {
		you := You{Members: []int{}, Seats: r.seatsOf(conn)}
		if !conn.Screen {
			you.Host, you.Owner, you.Members = conn.Device == r.Host, conn.Owner, append(you.Members, members[conn.Device]...)
		}
		if latest != nil {
			conn.send(RoomMessage, &conn.lobby, latest, own{you}, nil)
		} else {
			conn.lobby = feed{}
			conn.sink.Deliver(assemble(RoomMessage, RoomMessage, shared, encode(own{you})))
		}
	}
}

func (r *Room) lobby() Lobby {
	lobby := Lobby{
		Code: r.code, Public: r.kind == Public, Phase: r.phase(), Locked: r.Locked, Game: r.Game,
		Members: []Member{}, Categories: Offer(r.catalog()), Unsaved: r.unstored != nil, Unsafe: r.Unsafe, Hidden: len(r.Hidden),
	}
	if rules, err := r.rules(); err == nil {
		if options, err := r.optionsOf(rules); err == nil {
			lobby.Options = encode(options)
		}
	}
	for _, list := range r.Lists {
		if words.Slug(list.Name) != words.MineID {
			lobby.Lists = append(lobby.Lists, list.Name)
		}
	}
	if r.kind == Solo {
		lobby.Course, lobby.Categories = &r.Enrolment.Progress, []Category{}
	}
	if r.Charter != nil {
		lobby.Programme, lobby.Locked = &Progress{r.Charter.Begun[r.Charter.Tag], r.programme.Matches}, false
	}
	var scores []int
	for _, m := range r.Members {
		scores = append(scores, r.scoreOf(m))
	}
	here := r.presentDevices()
	for i, place := range player.Places(scores) {
		m := r.Members[i]
		lobby.Members = append(lobby.Members, Member{
			ID: m.ID, Name: r.shownName(m), Bot: m.Bot, Host: m.person() && m.Device == r.Host, Away: m.person() && !here[m.Device],
			Seat: r.seatOf(m.ID), Score: scores[i], Place: place, AllTime: m.allTime, Avatar: m.Avatar, Pick: m.Pick, Out: m.Out, Masked: m.masked,
		})
	}
	if r.showChampionship(&lobby); r.kind != Solo && lobby.Phase != Playing {
		r.showNextMatch(&lobby)
	}
	return lobby
}

// showNextMatch adds the teams that a match would have now, and what is in its way.
func (r *Room) showNextMatch(lobby *Lobby) {
	next, err := r.plan(r.Game)
	if refusal, refused := errors.AsType[game.Refusal](err); refused {
		lobby.Obstacle = &refusal
	}
	lobby.Teams, lobby.TeamsAsked, lobby.OfferedRun = next.teams, r.Teams, offeredRun()
	if next.teams > 0 {
		lobby.TeamNames = r.teamNames()[:next.teams]
	}
	for i := range lobby.Members {
		lobby.Members[i].Team = next.teamOf[lobby.Members[i].ID]
	}
}

// Offer returns the categories that a table may pick.
func Offer(catalog *words.Catalog) []Category {
	offered := []Category{}
	for _, c := range catalog.All() {
		// Asking a built-in pack its size would parse it.
		if c.BuiltIn || c.Len() > 0 {
			offered = append(offered, Category{c.ID, c.Name, c.Default, c.Kids, c.ForcaOnly})
		}
	}
	return offered
}

// Called reports whether a name in a game's options is this category's.
func (c Category) Called(name string) bool {
	return words.Key(name) == words.Key(c.ID) || words.Key(name) == words.Key(c.Name)
}

// CourseOver reports whether the last stage of a course has been played.
func (l Lobby) CourseOver() bool {
	return l.Course != nil && l.Phase == Finished && l.Course.Stage == l.Course.Stages
}

// Ranked returns the members by their places.
func (l Lobby) Ranked() []Member {
	return slices.SortedStableFunc(slices.Values(l.Members), func(a, b Member) int { return a.Place - b.Place })
}
