// Package line is the front end that asks a question and reads a line: for pipes, screen readers
// and simple terminals. It writes no escape code, and holds no rule, timer or score.
package line

import (
	"context"
	"errors"
	"io"

	"suavez/internal/room"
	"suavez/internal/ui/terminal"
)

var (
	// errLeft is the end of input, Ctrl-C or a signal. It unwinds every screen, and is no failure.
	errLeft = errors.New("the player left")
	// errGone means that the room let go of the seat.
	errGone = errors.New("the room is gone")
)

// Screen is line mode on a pair of streams.
type Screen struct {
	Station *terminal.Station
	In      io.Reader
	Out     io.Writer
}

// session is a Screen while it runs.
type session struct {
	*terminal.Station
	*console
}

// Menu offers everything, until the player leaves.
func (s Screen) Menu(ctx context.Context) error { return s.run(ctx, (*session).menu) }

// Play asks what the plan leaves open, and plays it.
func (s Screen) Play(ctx context.Context, plan terminal.Plan) error {
	return s.run(ctx, func(s *session) error { return s.play(plan) })
}

// Daily plays the challenge of the day.
func (s Screen) Daily(ctx context.Context) error { return s.run(ctx, (*session).daily) }

// Join plays in someone else's room. If name is empty, it is asked for.
func (s Screen) Join(ctx context.Context, seat room.Seat, name string) error {
	return s.run(ctx, func(s *session) error { return s.visit(seat, name) })
}

func (s Screen) run(ctx context.Context, screen func(*session) error) error {
	console, restore := openConsole(ctx, s.In, s.Out)
	defer restore()
	defer console.endLine()
	if err := screen(&session{s.Station, console}); !errors.Is(err, errLeft) {
		return err
	}
	return nil
}

// piped reports whether answers come from a program or a file, which is asked the least.
func (s *session) piped() bool { return !s.keys.live }

func (s *session) t(key string, pairs ...any) string { return s.Texts.T(key, pairs...) }

// tell prints one text.
func (s *session) tell(key string, pairs ...any) { s.say(s.t(key, pairs...)) }
