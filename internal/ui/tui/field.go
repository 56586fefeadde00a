package tui

import (
	"unicode/utf8"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/unicode/norm"

	"suavez/internal/game"
	"suavez/internal/ui/tui/art"
)

// fieldLimit is past every limit on what is typed, so that the rules' own message is shown.
const fieldLimit = 1024

// field is a line of text being typed. It uses the terminal's own cursor, where dead keys and
// input methods show what they are composing.
type field struct{ textinput.Model }

func newField() *field {
	f := &field{textinput.New()}
	f.Prompt, f.CharLimit = "", fieldLimit
	f.KeyMap.Paste.SetEnabled(false) // the terminal pastes; this would run another program
	f.SetVirtualCursor(false)
	f.Focus()
	return f
}

// update composes an accent with its letter, so that one Backspace takes both.
func (f *field) update(msg tea.Msg) {
	f.Model, _ = f.Update(msg)
	if typed := f.Value(); !norm.NFC.IsNormalString(typed) {
		before := norm.NFC.String(string([]rune(typed)[:f.Position()]))
		f.SetValue(norm.NFC.String(typed))
		f.SetCursor(utf8.RuneCountInString(before))
	}
}

func (f *field) text() string { return game.Printable(f.Value()) }

// take empties the field, and returns what it held.
func (f *field) take() string {
	defer f.Reset()
	return f.text()
}

// line draws the field, after a prompt sign.
func (f *field) line(theme art.Theme, width int) string {
	f.SetStyles(textinput.Styles{Focused: textinput.StyleState{Placeholder: theme.Style(art.Muted)}})
	f.SetWidth(width - 3)
	return art.Fit(theme.Strong(art.Sun, "› ")+marked(cursorMark)+f.View(), width)
}
