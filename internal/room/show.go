package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/words"
)

// showMatch encodes the match once for all who have no secret to see.
func (r *Room) showMatch(conns []*Conn, news []game.Event) {
	update := r.table.Update(news)
	shared := Message{Type: MatchMessage, Match: &update}.Encode()
	for _, conn := range conns {
		if update.Private, update.PrivateSeat = r.privateFor(conn); update.Private != nil {
			conn.deliver(Message{Type: MatchMessage, Match: &update})
		} else {
			conn.sink.Deliver(shared)
		}
	}
}

// privateFor returns a screen's secret, if any. One that several seats share is passed from hand
// to hand: it has only that of the first who must move, and says whose that is.
func (r *Room) privateFor(conn *Conn) (json.RawMessage, *game.Seat) {
	seats := r.seatsOf(conn)
	if len(seats) == 1 {
		return r.table.Private(seats[0]), nil
	}
	if at := slices.IndexFunc(seats, r.table.Asks); at >= 0 {
		return r.table.Private(seats[at]), &seats[at]
	}
	return nil, nil
}

// showLobby encodes the lobby once, but for each screen's own part.
func (r *Room) showLobby(conns []*Conn) {
	lobby := r.lobby()
	// No text can hold the key, as its quotes would be escaped.
	key := []byte(`"you":`)
	before, after, _ := bytes.Cut(Message{Type: RoomMessage, Room: &lobby}.Encode(), slices.Concat(key, encode(lobby.You)))
	for _, conn := range conns {
		conn.sink.Deliver(slices.Concat(before, key, encode(r.you(conn)), after))
	}
}

func (r *Room) you(conn *Conn) You {
	you := You{Members: []int{}, Seats: r.seatsOf(conn)}
	if !conn.Screen {
		you.Host, you.Owner = conn.Device == r.Host, conn.Owner
		for _, m := range r.membersOf(conn.Device) {
			you.Members = append(you.Members, m.ID)
		}
	}
	return you
}

func (r *Room) lobby() Lobby {
	lobby := Lobby{
		Code: r.code, Public: r.kind == Public, Phase: r.phase(), Locked: r.Locked, Game: r.Game,
		Members: []Member{}, Categories: Offer(r.catalog()), Unsaved: r.unstored != nil, Unsafe: r.Unsafe,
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
	var scores []int
	for _, m := range r.Members {
		scores = append(scores, r.scoreOf(m))
	}
	here := r.presentDevices()
	for i, place := range player.Places(scores) {
		m := r.Members[i]
		lobby.Members = append(lobby.Members, Member{
			ID: m.ID, Name: r.shownName(m), Bot: m.Bot, Host: m.person() && m.Device == r.Host, Away: m.person() && !here[m.Device],
			Seat: r.seatOf(m.ID), Score: scores[i], Place: place, AllTime: m.allTime, Avatar: m.Avatar, Pick: m.Pick, Masked: m.masked,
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
