package line

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"suavez/internal/game"
	"suavez/internal/room"
)

// console prints lines above the one being typed. On a terminal it redraws that line with
// carriage returns, spaces and backspaces alone, which the dumbest terminal understands.
type console struct {
	ctx  context.Context
	out  io.Writer
	keys *keyboard
	// raw is set on a terminal, where the console does the echo.
	raw   bool
	width func() int
	shown string // the unfinished last line of the output
	// secret is set while that line has an answer which must not stay on the screen.
	secret bool
}

// openConsole takes over the terminal, if there is one, until restore is called.
func openConsole(ctx context.Context, in io.Reader, out io.Writer) (c *console, restore func()) {
	ctx, cancel := context.WithCancel(ctx)
	c, restore = &console{ctx: ctx, out: out}, cancel
	inFd, typed := terminalOf(in)
	if outFd, seen := terminalOf(out); typed && seen {
		if before, err := term.MakeRaw(inFd); err == nil {
			c.raw, c.width = true, func() int { width, _, _ := term.GetSize(outFd); return width }
			restore = func() { cancel(); _ = term.Restore(inFd, before) }
		}
	}
	c.keys = listen(ctx, in, c.raw, cancel)
	c.keys.live = typed
	return c, restore
}

func terminalOf(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func (c *console) write(text string) {
	if c.raw {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = io.WriteString(c.out, text)
}

// say prints lines. What is being typed comes back below them at the next wait.
func (c *console) say(lines ...string) {
	if len(lines) == 0 {
		return
	}
	if c.raw {
		c.paint("")
	}
	c.endLine()
	c.write(strings.Join(lines, "\n") + "\n")
}

// endLine leaves the unfinished line as it stands.
func (c *console) endLine() {
	if c.shown != "" {
		c.write("\n")
		c.shown = ""
	}
}

// paint makes the unfinished line read as text.
func (c *console) paint(text string) {
	if more, ok := strings.CutPrefix(text, c.shown); ok {
		c.write(more)
	} else {
		stale := max(0, uniseg.StringWidth(c.shown)-uniseg.StringWidth(text))
		c.write("\r" + text + strings.Repeat(" ", stale) + strings.Repeat("\b", stale))
	}
	c.shown = text
}

// question is what the console waits for an answer to.
type question struct {
	// prompt is empty when nobody here is being asked.
	prompt   string
	deadline time.Time
	// secret veils the answer once it is entered. lastCall enters what has been typed just before the deadline.
	secret, lastCall bool
}

// lastCallTime leaves an answer time to reach its room.
const lastCallTime = 400 * time.Millisecond

// draw shows a question with its countdown, and returns how long that stays true.
func (c *console) draw(q question) (tick <-chan time.Time) {
	text := q.prompt + " "
	if !q.deadline.IsZero() {
		left := max(time.Until(q.deadline), 0)
		text = fmt.Sprintf("[%2ds] %s", (left+time.Second-1)/time.Second, text)
		if c.raw && left > 0 {
			tick = time.After(left%time.Second + time.Millisecond)
		}
	}
	if c.secret = q.secret; c.raw {
		c.paint(tail(text, c.keys.typed, c.width()))
	} else if c.shown == "" {
		c.paint(text)
	}
	return tick
}

// tail cuts a line to the terminal's width: a carriage return cannot undo a wrap.
func tail(prompt, typed string, width int) string {
	const leastForTyping = 12
	if width <= 0 {
		return prompt + typed
	}
	for prompt != "" && uniseg.StringWidth(prompt) >= width-min(leastForTyping, uniseg.StringWidth(typed)) {
		prompt = dropLast(prompt)
	}
	for typed != "" && uniseg.StringWidth(prompt+typed) >= width {
		_, typed, _, _ = uniseg.FirstGraphemeClusterInString(typed, -1)
	}
	return prompt + typed
}

// heard is a line that was entered, or else a message from a room.
type heard struct {
	line    string
	message *room.Message
}

// wait returns the answer to q or the next message, whichever comes first. With no prompt, a
// person's keys are thrown away and a pipe's lines are left for later. Its error is errLeft or
// errGone.
func (c *console) wait(q question, messages <-chan room.Message) (heard, error) {
	var lastCall <-chan time.Time
	if left := time.Until(q.deadline) - lastCallTime; q.lastCall && c.raw && left > 0 {
		lastCall = time.After(left)
	}
	for {
		var tick <-chan time.Time
		chunks := c.keys.chunks
		switch {
		case q.prompt != "":
			c.draw(q)
			line, entered := c.keys.edit()
			if entered {
				return heard{line: line}, c.enter(q, line)
			}
			if c.keys.ended {
				return heard{}, errLeft
			}
			tick = c.draw(q)
		case c.keys.live:
			if c.keys.discard(); c.keys.ended {
				return heard{}, errLeft
			}
		default:
			chunks = nil
		}
		select {
		case <-c.ctx.Done():
			return heard{}, errLeft
		case chunk, ok := <-chunks:
			c.keys.feed(chunk, ok)
		case message, ok := <-messages:
			if !ok {
				return heard{}, errGone
			}
			return heard{message: &message}, nil
		case <-lastCall:
			if line := c.keys.typed; line != "" {
				return heard{line: line}, c.enter(q, line)
			}
		case <-tick:
		}
	}
}

// enter ends the line of a question that has been answered.
func (c *console) enter(q question, line string) error {
	if c.raw {
		if c.keys.typed = line; q.secret && line != "" {
			c.keys.typed = game.Veil
		}
		c.draw(q)
		c.keys.typed = ""
	}
	c.endLine()
	if c.ctx.Err() != nil {
		return errLeft
	}
	return nil
}

// withdraw takes back a question, and with it whatever was typed in answer.
func (c *console) withdraw() {
	if c.raw && c.secret {
		c.paint("")
	}
	c.endLine()
	c.keys.abandon()
}
