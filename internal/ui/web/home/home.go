package home

import (
	"strings"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/static"
	"suavez/internal/ui/wire"
)

type homeData struct {
	Games    []homeGame
	Awaiting []room.Waiting
	// Code is what was typed, and Outcome why it opened no room.
	Code    string
	Outcome site.Outcome
}

type homeGame struct {
	Name, Rules, Pitch, Picture string
	// Page, if set, is where the game is played alone.
	Page string
	// Bots is set if playing alone is playing against bots.
	Bots bool
}

// ownPages has the games that are also a page of their own.
var ownPages = map[string]string{"forca": "/forca"}

func newHomeGame(texts *i18n.Texts, rules game.Rules) homeGame {
	pitch := "site.home.pitch." + rules.Name
	if !texts.Has(pitch) {
		pitch = rules.Help
	}
	return homeGame{rules.Name, texts.T(rules.Help), texts.T(pitch), static.Picture(rules.Name), ownPages[rules.Name], rules.Seats.Least > 1}
}

func (a area) home(v *site.Visit) error { return a.showHome(v, "", site.NothingDone) }

func (a area) showHome(v *site.Visit, code string, done site.Outcome) error {
	data := homeData{Code: code, Outcome: done, Awaiting: a.rooms.Awaiting(v)}
	for _, rules := range table.Games {
		data.Games = append(data.Games, newHomeGame(v.Texts, rules))
	}
	return v.Render(done.Status, "home", data)
}

// enterCode takes a room's code or a class's, or a whole link pasted in its place.
func (a area) enterCode(v *site.Visit) error {
	typed := strings.TrimSpace(v.R.FormValue("codigo"))
	code := typed[strings.LastIndex(typed, "/")+1:]
	if len(room.TidyCode(code)) == class.CodeLength && a.classes != nil {
		path, err := a.classes(v, code)
		if err != nil {
			return a.showHome(v, typed, v.OutcomeOf(err))
		}
		return v.Redirect(path)
	}
	found, err := a.rooms.Find(v, code)
	if err != nil {
		return a.showHome(v, typed, v.OutcomeOf(err))
	}
	return v.Redirect(rooms.Path(found.Code()))
}

// partyPreset is what a room made in a browser starts with, as thumbs make typos.
const partyPreset = "party"

// openRoom makes a room. That of one device is told, in its fragment, who is to play there.
func (a area) openRoom(v *site.Visit) error {
	company := v.R.FormValue("company")
	private := company == "sozinho" || company == "juntos"
	created, err := a.rooms.Create(v, wire.NewRoom{Public: !private, Game: v.R.FormValue("game")}, partyPreset)
	if err != nil {
		return err
	}
	if private {
		return v.Redirect(rooms.Path(created.Code()) + "#" + company)
	}
	return v.Redirect(rooms.Path(created.Code()))
}
