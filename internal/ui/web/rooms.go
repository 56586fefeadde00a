package web

import (
	"errors"
	"net/http"
	"strconv"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/wire"
)

// findRoom is the one way from a code to a room. A guesser is told the same of a right code as
// of a wrong one, but nobody is kept from a room that she is already in.
func (s *Server) findRoom(v *visit, code string) (*room.Room, error) {
	found, err := s.Hub.Find(code)
	if err == nil && !found.Admits(v.Visitor) {
		err = room.ErrNotFound
	}
	switch {
	case v.Owner || err == nil && found.Knows(v.Visitor):
	case s.guesses.blocks(v):
		return nil, wire.ErrGuessing
	case errors.Is(err, room.ErrNotFound):
		s.guesses.missed(v, code)
	}
	return found, err
}

func (s *Server) allowNewRoom(v *visit) error {
	v.rememberDevice()
	if !v.Owner && (!s.newRoomsByDevice.take(v.Device) || !s.newRoomsByAddress.take(v.address)) {
		return wire.ErrCreating
	}
	return nil
}

func (s *Server) newRoom(v *visit, asked wire.NewRoom) (*room.Room, error) {
	if err := s.allowNewRoom(v); err != nil {
		return nil, err
	}
	spec := room.Spec{Kind: room.Private, Creator: v.Visitor, Lang: string(v.texts.Lang), Game: asked.Game}
	if asked.Public {
		spec.Kind = room.Public
	}
	return s.Hub.Create(spec)
}

func (s *Server) createRoom(v *visit) error {
	var asked wire.NewRoom
	if err := v.readJSON(&asked); err != nil {
		return err
	}
	created, err := s.newRoom(v, asked)
	if err != nil {
		return err
	}
	return v.json(http.StatusCreated, wire.RoomAddress{Code: created.Code(), Link: s.links(v, RoomPath(created.Code()))[0]})
}

func (s *Server) describeRoom(v *visit) error {
	found, err := s.findRoom(v, v.r.PathValue("code"))
	if err != nil {
		return err
	}
	return v.json(http.StatusOK, wire.RoomAddress{Code: found.Code(), Link: s.links(v, RoomPath(found.Code()))[0]})
}

// roomData is the Data of a room's pages.
type roomData struct {
	Code   string
	Public bool
	Link   string
	// Others are links by this machine's other addresses. Only the owner is told them.
	Others []string
	// Reachable is false if the server listens on loopback alone, where no phone can get.
	Reachable bool
	// Foreign is set if the room's words are not in the language of the page.
	Foreign bool
}

// roomPage is in the room's language, unless the visitor has chosen one.
func (s *Server) roomPage(name string) handler {
	return func(v *visit) error {
		found, err := s.findRoom(v, v.r.PathValue("code"))
		if err != nil {
			return err
		}
		spoken, _ := i18n.Parse(found.Language())
		if v.cookie(langCookie) == "" {
			v.texts = i18n.For(spoken)
		}
		links := s.links(v, RoomPath(found.Code()))
		return v.render(http.StatusOK, name, roomData{
			Code: found.Code(), Public: found.Kind() == room.Public, Foreign: spoken != v.texts.Lang,
			Link: links[0], Others: links[1:], Reachable: !isLoopbackURL(links[0]),
		})
	}
}

// roomQR draws the room's link or, with ?via=N, the Nth of the others.
func (s *Server) roomQR(v *visit) error {
	found, err := s.findRoom(v, v.r.PathValue("code"))
	if err != nil {
		return err
	}
	return s.drawQR(v, RoomPath(found.Code()))
}

func (s *Server) drawQR(v *visit, path string) error {
	links := s.links(v, path)
	via, _ := strconv.Atoi(v.r.FormValue("via"))
	if via < 0 || via >= len(links) {
		return wire.ErrNoPage
	}
	picture, err := qrcode.SVG(links[via])
	if err == nil {
		v.send(http.StatusOK, "image/svg+xml", picture)
	}
	return err
}

// links returns the best link to a path first. An address that has just worked for another device
// is better than any guess.
func (s *Server) links(v *visit, path string) []string {
	origins, used := s.Origins(), "http://"+v.r.Host
	if s.PublicURL == nil && !isLoopbackURL(used) {
		origins = withFirst(used, origins)
	}
	if !v.Owner {
		origins = origins[:1]
	}
	links := make([]string, len(origins))
	for i, origin := range origins {
		links[i] = origin + path
	}
	return links
}

// RoomPath returns the path of a room's page.
func RoomPath(code string) string { return "/s/" + code }
