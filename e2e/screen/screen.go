//go:build unix

// Package screen runs the real binary in a pseudo-terminal, and reads what a terminal would show.
package screen

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience only ends a test that has already failed.
const patience = time.Minute

// Keys that are no letter.
const (
	Enter     = "\r"
	Tab       = "\t"
	Backspace = "\x7f"
	Escape    = "\x1b[27u" // spelled out, so that the next key cannot be taken for its rest
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	CtrlC     = "\x03"
	CtrlD     = "\x04"
)

// Light is a variable that gives the program's terminal a white background.
const Light = "COLORFGBG=0;15"

// Terminal is a program and its screen.
type Terminal struct {
	t       *testing.T
	command *exec.Cmd
	pty     *os.File
	modes   *term.State // before the program started
	changed chan struct{}
	ended   chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
}

// Start runs a command on a terminal of that size. TERM is xterm-256color unless env says otherwise.
func Start(t *testing.T, command *exec.Cmd, width, height int, env ...string) *Terminal {
	t.Helper()
	master, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer tty.Close()
	s := &Terminal{
		t: t, command: command, pty: master, emulator: vt.NewEmulator(width, height),
		changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	s.emulator.SetDefaultBackgroundColor(color.RGBA{0x1d, 0x15, 0x2b, 0xff})
	if slices.Contains(env, Light) {
		s.emulator.SetDefaultBackgroundColor(color.White)
		s.emulator.SetDefaultForegroundColor(color.Black)
	}
	s.Resize(width, height)
	s.modes = s.currentModes()
	command.Env = append(append(command.Env, "TERM=xterm-256color", "COLORTERM=", "NO_COLOR=", "TMUX="), env...)
	command.Stdin, command.Stdout, command.Stderr = tty, tty, tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.must(command.Start())
	go s.read()
	go func() { _, _ = io.Copy(master, s.emulator) }() // the terminal's answers to the program's queries
	t.Cleanup(func() { _ = command.Wait(); _ = master.Close() })
	return s
}

func (s *Terminal) must(err error) {
	if s.t.Helper(); err != nil {
		s.t.Fatal(err)
	}
}

func (s *Terminal) currentModes() *term.State {
	modes, err := term.GetState(int(s.pty.Fd()))
	s.must(err)
	return modes
}

func (s *Terminal) read() {
	defer close(s.ended)
	chunk := make([]byte, 64<<10)
	for {
		n, err := s.pty.Read(chunk)
		s.mu.Lock()
		s.output = append(s.output, chunk[:n]...)
		_, _ = s.emulator.Write(chunk[:n])
		s.mu.Unlock()
		select {
		case s.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Type presses keys.
func (s *Terminal) Type(keys ...string) {
	s.t.Helper()
	_, err := s.pty.WriteString(strings.Join(keys, ""))
	s.must(err)
}

// Answer waits for a prompt, and types a line.
func (s *Terminal) Answer(prompt, line string) {
	s.t.Helper()
	s.See(prompt)
	s.Type(line, Enter)
}

// Paste sends text as a terminal does when it is pasted.
func (s *Terminal) Paste(text string) { s.Type("\x1b[200~", text, "\x1b[201~") }

// Click waits for a text, and clicks its first character.
func (s *Terminal) Click(text string) {
	s.t.Helper()
	before, _, _ := strings.Cut(s.See(text), text)
	x, y := ansi.StringWidth(before[strings.LastIndexByte(before, '\n')+1:])+1, strings.Count(before, "\n")+1
	s.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}

// Resize changes the window.
func (s *Terminal) Resize(width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(width, height)
	s.must(pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

var trailing = regexp.MustCompile(`(?m) +$`)

// Text returns what is on the screen, without trailing spaces.
func (s *Terminal) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.TrimRight(trailing.ReplaceAllString(s.emulator.String(), ""), "\n") + "\n"
}

// Output returns every byte that the program has written.
func (s *Terminal) Output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.output)
}

// Until waits for the screen to satisfy a condition, and returns that screen.
func (s *Terminal) Until(what string, holds func(text string) bool) string {
	s.t.Helper()
	giveUp := time.After(patience)
	for over := false; ; {
		text := s.Text()
		if holds(text) {
			return text
		}
		if over {
			s.t.Fatalf("the screen never showed %s:\n%s", what, text)
		}
		select {
		case <-s.changed:
		case <-s.ended:
			over = true
		case <-giveUp:
			over = true
		}
	}
}

// See waits until all the texts are on the screen together.
func (s *Terminal) See(texts ...string) string {
	s.t.Helper()
	return s.Until(strings.Join(texts, " + "), func(text string) bool {
		for _, want := range texts {
			if !strings.Contains(text, want) {
				return false
			}
		}
		return true
	})
}

// Match waits for a pattern, and returns its groups.
func (s *Terminal) Match(pattern string) []string {
	s.t.Helper()
	compiled := regexp.MustCompile(pattern)
	return compiled.FindStringSubmatch(s.Until(pattern, compiled.MatchString))
}

// Signal sends the program a signal.
func (s *Terminal) Signal(signal os.Signal) { s.must(s.command.Process.Signal(signal)) }

// Ends waits for the program to end with a status, and to leave the terminal as it found it.
func (s *Terminal) Ends(status int) {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.t.Fatalf("the program did not end:\n%s", s.Text())
	}
	_ = s.command.Wait()
	if got := s.command.ProcessState.ExitCode(); got != status {
		s.t.Errorf("the exit status is %d, want %d:\n%s", got, status, s.Text())
	}
	// The emulator hides a cursor for each of its two screens, where a terminal has one.
	output := s.Output()
	hidden := strings.LastIndex(output, ansi.HideCursor) > strings.LastIndex(output, ansi.ShowCursor)
	if raw := !reflect.DeepEqual(s.currentModes(), s.modes); raw || hidden || s.emulator.IsAltScreen() {
		s.t.Errorf("the terminal was left raw (%v), with no cursor (%v) or on its other screen: %q", raw, hidden, output[max(0, len(output)-300):])
	}
}

// Kill ends the program as a crash would.
func (s *Terminal) Kill() {
	s.Signal(syscall.SIGKILL)
	_ = s.command.Wait()
}
