package cli

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"suavez/internal/room"
	"suavez/internal/ui/line"
	"suavez/internal/ui/remote"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui"
	"suavez/internal/ui/web"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/words"
)

// frontEnd is line mode or the full screen.
type frontEnd interface {
	Menu(context.Context) error
	Play(context.Context, terminal.Plan) error
	Daily(context.Context) error
	Join(ctx context.Context, seat room.Seat, name string) error
}

// openStation opens all that playing at a terminal needs.
func (a *app) openStation() (*terminal.Station, error) {
	notice, err := a.openStoreToPlay()
	if err != nil {
		return nil, err
	}
	if notice != "" {
		a.warn(notice)
	}
	station := &terminal.Station{Texts: a.texts, Libraries: words.NewLibraries(a.store), Records: a.store, Notice: notice}
	a.openHub(station.Libraries, nil, 0)
	// A script's answers are in the language that it was written for, whatever was played since.
	if station.Hub, station.Challenge = a.hub, a.challenge; a.lang == "" && isTerminal(a.in) {
		station.RecallLanguage()
		a.texts = station.Texts
	}
	station.Site = menuSite{a, station}
	return station, nil
}

func (a *app) frontEnd(station *terminal.Station) frontEnd {
	if a.plain || os.Getenv("TERM") == "dumb" || !isTerminal(a.in) || !isTerminal(a.out) {
		return line.Screen{Station: station, In: a.in, Out: a.out}
	}
	return tui.Screen{Station: station, In: a.in, Out: a.out}
}

func (a *app) menu(command *cobra.Command, _ []string) error {
	station, err := a.openStation()
	if err != nil {
		return err
	}
	return a.frontEnd(station).Menu(command.Context())
}

func (a *app) joinCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use: "join URL", Short: a.texts.T("play.join"), Example: "  suavez join http://192.168.0.7:8642/s/BCDFG --name Ana",
		Args: a.arguments(1, 1), Annotations: keepsSignals,
	}
	command.Flags().StringVar(&name, "name", "", a.texts.T("play.flag.name"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		station, err := a.openStation()
		if err != nil {
			return err
		}
		seat, err := remote.Dial(command.Context(), args[0], a.store)
		switch {
		case errors.Is(err, context.Canceled):
			return nil
		case errors.Is(err, remote.ErrLink):
			return a.misuse(err)
		case err != nil:
			return err
		}
		return a.frontEnd(station).Join(command.Context(), seat, name)
	}
	return command
}

// menuSite is the site of the menus, which starts when it is first needed.
type menuSite struct {
	app     *app
	station *terminal.Station
}

func (m menuSite) listen(lan bool) (*web.Server, error) {
	a := m.app
	if a.texts = m.station.Texts; a.site == nil {
		a.site = a.newSite(m.station.Libraries, web.Config{})
	}
	return a.site, a.site.ListenAnywhere(lan)
}

func (m menuSite) Browse(path string) (link string, opened bool, err error) {
	site, err := m.listen(false)
	if err != nil {
		return "", false, err
	}
	link = site.OwnerLink(path)
	return link, listen.OpenBrowser(link) == nil, nil
}

func (m menuSite) Teach() (terminal.Classroom, error) {
	site, err := m.listen(true)
	if err != nil {
		return terminal.Classroom{}, err
	}
	link, origins := site.OwnerLink("/turmas"), site.Origins()
	return terminal.Classroom{
		Invitation: terminal.Invitation{Link: origins[0], Others: origins[1:], Reachable: site.Reachable()},
		OwnerLink:  link, Opened: listen.OpenBrowser(link) == nil,
	}, nil
}

func (m menuSite) Invite(code string) (terminal.Invitation, error) {
	site, err := m.listen(true)
	if err != nil {
		return terminal.Invitation{}, err
	}
	invitation := terminal.Invitation{Code: code, Link: site.RoomLink(code), Reachable: site.Reachable()}
	for _, origin := range site.Origins()[1:] {
		invitation.Others = append(invitation.Others, origin+rooms.Path(code))
	}
	return invitation, nil
}
