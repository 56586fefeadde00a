package web

import (
	"strings"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/wire"
)

type homeData struct {
	Games []homeGame
	// Code is what was typed, and Outcome why it opened no room.
	Code    string
	Outcome outcome
}

type homeGame struct {
	Name, Rules string
}

func (s *Server) home(v *visit) error { return showHome(v, "", nothingDone) }

func showHome(v *visit, code string, done outcome) error {
	data := homeData{Code: code, Outcome: done}
	for _, rules := range table.Games {
		data.Games = append(data.Games, homeGame{rules.Name, narrate.Rules(v.texts, rules.Name)})
	}
	return v.render(done.Status, "home", data)
}

// enterCode takes a room's code or a class's, or a whole link pasted in its place.
func (s *Server) enterCode(v *visit) error {
	typed := strings.TrimSpace(v.r.FormValue("codigo"))
	code := typed[strings.LastIndex(typed, "/")+1:]
	if len(room.TidyCode(code)) == class.CodeLength {
		found, err := s.findClass(v, code)
		if err != nil {
			return showHome(v, typed, s.outcomeOf(v, err))
		}
		return v.redirect(pupilPath(found.Code))
	}
	found, err := s.findRoom(v, code)
	if err != nil {
		return showHome(v, typed, s.outcomeOf(v, err))
	}
	return v.redirect(RoomPath(found.Code()))
}

// openRoom makes a room. That of one device is told, in its fragment, who is to play there.
func (s *Server) openRoom(v *visit) error {
	company := v.r.FormValue("company")
	private := company == "sozinho" || company == "juntos"
	created, err := s.newRoom(v, wire.NewRoom{Public: !private, Game: v.r.FormValue("game")})
	if err != nil {
		return err
	}
	if private {
		return v.redirect(RoomPath(created.Code()) + "#" + company)
	}
	return v.redirect(RoomPath(created.Code()))
}

func chooseLanguage(v *visit) error {
	lang, _ := i18n.Parse(v.r.FormValue("lang"))
	v.setCookie(langCookie, string(lang))
	return v.redirect(localPath(v.r.FormValue("ir")))
}
