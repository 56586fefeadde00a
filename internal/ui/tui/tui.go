// Package tui is the full-screen front end. It shows what a seat receives and sends what is
// pressed: it holds no rule, timer or score, and cannot tell a local room from a remote one.
package tui

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/room"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// Screen is the full screen on a terminal.
type Screen struct {
	Station *terminal.Station
	In      io.Reader
	Out     io.Writer
}

// Menu offers everything, until the player leaves.
func (s Screen) Menu(ctx context.Context) error {
	return s.run(ctx, func(a *app) { a.push(a.menu()) })
}

// Play asks what the plan leaves open, and plays it.
func (s Screen) Play(ctx context.Context, plan terminal.Plan) error {
	return s.run(ctx, func(a *app) { a.setUp(plan) })
}

// Daily plays the challenge of the day.
func (s Screen) Daily(ctx context.Context) error { return s.run(ctx, (*app).daily) }

// Join plays in someone else's room. If name is empty, it is asked for.
func (s Screen) Join(ctx context.Context, seat room.Seat, name string) error {
	return s.run(ctx, func(a *app) { a.sit(seat).introduce(name) })
}

func (s Screen) run(ctx context.Context, begin func(*app)) error {
	a := &app{Station: s.Station, begin: begin, now: time.Now}
	program := tea.NewProgram(a, tea.WithInput(s.In), tea.WithOutput(s.Out), tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	if a.sitting != nil {
		a.sitting.seat.Close()
	}
	if ctx.Err() != nil {
		return nil // a closed window also fails the terminal's reader
	}
	return errors.Join(err, a.failure)
}

// screen is one step of the way: a menu, a question, a room.
type screen interface {
	page() page
}

// app is a stack of screens, of which the top one is shown.
type app struct {
	*terminal.Station
	art.Theme
	begin         func(*app)
	now           func() time.Time
	width, height int

	stack   []screen
	sitting *sitting
	// failure is why the last screen closed, if there is no menu to say it in.
	failure error

	// hotkey is when the latest input acted, if it was a key that needs no Enter.
	hotkey time.Time

	shown    frame
	commands []tea.Cmd
	ticking  bool
}

// tick asks for a new frame of something that moves.
type tick struct{}

// outcome is what to do once some slow work is done.
type outcome func()

func (a *app) Init() tea.Cmd {
	a.begin(a)
	return tea.Batch(append(a.takeCommands(), tea.RequestBackgroundColor)...)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		a.Profile = msg.Profile
	case tea.BackgroundColorMsg:
		a.Known, a.Dark = true, msg.IsDark()
	case tick:
		a.ticking = false
	case outcome:
		msg()
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		if key, ok := msg.(tea.KeyPressMsg); ok && slices.Contains([]string{"ctrl+c", "ctrl+d"}, key.String()) {
			return a, tea.Quit
		}
		a.input(input{msg, a.now()})
	}
	if len(a.stack) == 0 {
		return a, tea.Quit
	}
	if a.shown = a.draw(); a.shown.refresh > 0 && !a.ticking {
		a.ticking = true
		a.later(tea.Tick(a.shown.refresh, func(time.Time) tea.Msg { return tick{} }))
	}
	return a, tea.Batch(a.takeCommands()...)
}

func (a *app) View() tea.View { return a.shown.view }

func (a *app) later(command tea.Cmd) { a.commands = append(a.commands, command) }

func (a *app) takeCommands() (commands []tea.Cmd) {
	commands, a.commands = a.commands, nil
	return commands
}

// meanwhile does slow work while the screen stays alive, and then its outcome.
func (a *app) meanwhile(work func() outcome) { a.later(func() tea.Msg { return work() }) }

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) push(next screen) { a.stack = append(a.stack, next) }

func (a *app) pop() { a.stack = a.stack[:len(a.stack)-1] }

// backTo closes every screen above one.
func (a *app) backTo(target screen) { a.stack = a.stack[:slices.Index(a.stack, target)+1] }

func (a *app) t(key string, pairs ...any) string { return a.Texts.T(key, pairs...) }
