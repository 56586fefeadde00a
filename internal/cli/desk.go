package cli

import (
	"context"

	"github.com/spf13/cobra"

	"suavez/internal/room"
	"suavez/internal/ui/line"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// frontEnd is line mode or the full screen.
type frontEnd interface {
	Menu(context.Context) error
	Play(context.Context, terminal.Plan) error
	Join(ctx context.Context, seat room.Seat, name string) error
}

// openDesk opens all that playing at a terminal needs.
func (a *app) openDesk() (*terminal.Desk, error) {
	notice, err := a.openStoreToPlay()
	if err != nil {
		return nil, err
	}
	if notice != "" {
		a.warn(notice)
	}
	desk := &terminal.Desk{Texts: a.texts, Libraries: words.NewLibraries(a.store), Records: a.store, Notice: notice}
	a.openHub(desk.Libraries, nil, 0)
	if desk.Hub = a.hub; a.lang == "" {
		desk.RecallLanguage()
		a.texts = desk.Texts
	}
	return desk, nil
}

func (a *app) frontEnd(desk *terminal.Desk) frontEnd {
	return line.Screen{Desk: desk, In: a.in, Out: a.out}
}

func (a *app) menu(command *cobra.Command, _ []string) error {
	desk, err := a.openDesk()
	if err != nil {
		return err
	}
	return a.frontEnd(desk).Menu(command.Context())
}
