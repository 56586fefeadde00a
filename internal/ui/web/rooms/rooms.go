package rooms

import (
	"errors"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// Find is the one way from a code to a room. A guesser is told the same of a right code as
// of a wrong one, but nobody is kept from a room that she is already in.
func (a *Area) Find(v *site.Visit, code string) (*room.Room, error) {
	found, err := a.hub.Find(code)
	if err == nil && !found.Admits(v.Visitor) {
		err = room.ErrNotFound
	}
	switch {
	case v.Owner || err == nil && found.Knows(v.Visitor):
	case !v.MayGuess():
		return nil, wire.ErrGuessing
	case errors.Is(err, room.ErrNotFound):
		v.Missed(code)
	}
	return found, err
}

// AllowNew counts a new room against the visitor, or refuses it.
func (a *Area) AllowNew(v *site.Visit) error {
	v.RememberDevice()
	if !v.Owner && (!v.Spend(a.newRoomsByDevice, v.Device, 1) || !v.Spend(a.newRoomsByAddress, v.Address, 1)) {
		return wire.ErrCreating
	}
	return nil
}

// Create makes a room for the visitor. Its games start with the preset of that key, if one is given.
func (a *Area) Create(v *site.Visit, asked wire.NewRoom, preset string) (*room.Room, error) {
	if err := a.AllowNew(v); err != nil {
		return nil, err
	}
	spec := room.Spec{Kind: room.Private, Creator: v.Visitor, Lang: string(v.Texts.Lang), Game: asked.Game, Preset: preset}
	if asked.Public && !v.InApp() {
		spec.Kind = room.Public
	}
	return a.hub.Create(spec)
}

func (a *Area) createRoom(v *site.Visit) error {
	var asked wire.NewRoom
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	created, err := a.Create(v, asked, "")
	if err != nil {
		return err
	}
	return v.JSON(site.Created, wire.RoomAddress{Code: created.Code(), Link: v.Links(Path(created.Code()))[0]})
}

func (a *Area) describeRoom(v *site.Visit) error {
	found, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	return v.JSON(site.OK, wire.RoomAddress{Code: found.Code(), Link: v.Links(Path(found.Code()))[0]})
}

// Page is the Data of a room's pages.
type Page struct {
	Code   string
	Public bool
	Link   string
	// Others are links by this machine's other addresses. Only the owner is told them.
	Others []string
	// Reachable is false if the server listens on loopback alone, where no phone can get.
	Reachable bool
	// Foreign is set if the room's words are not in the language of the page.
	Foreign bool
	Games   Games
	Texts   map[string]string
}

// roomPage is in the room's language, unless the visitor has chosen one.
func (a *Area) roomPage(name string) site.Handler {
	return func(v *site.Visit) error {
		found, err := a.Find(v, v.R.PathValue("code"))
		if err != nil {
			return err
		}
		noteOpened(v, found.Code())
		spoken, _ := i18n.Parse(found.Language())
		v.Suggest(spoken)
		return v.Render(site.OK, name, Describe(v, found))
	}
}

// Describe returns what a page needs to show a room.
func Describe(v *site.Visit, found *room.Room) Page {
	spoken, _ := i18n.Parse(found.Language())
	links := v.Links(Path(found.Code()))
	_, reachable := v.R.Origins()
	return Page{
		Code: found.Code(), Public: found.Kind() == room.Public, Foreign: spoken != v.Texts.Lang,
		Link: links[0], Others: links[1:], Reachable: reachable,
		Games: describeGames(found.Kind() == room.Public), Texts: pageTexts(v.Texts),
	}
}

// roomQR draws the room's link or, with ?via=N, the Nth of the others.
func (a *Area) roomQR(v *site.Visit) error {
	found, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	return v.DrawQR(Path(found.Code()))
}

// Path returns the path of a room's page.
func Path(code string) string { return "/s/" + code }
