package tui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
	"suavez/internal/words"
)

func init() { boards[forca.Name] = forcaBoard{} }

type forcaBoard struct{}

const (
	alphabet  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	sideWidth = 37
)

var moods = map[string]struct {
	face art.Mood
	ink  art.Ink
}{
	forca.MoodRight: {art.Glad, art.Leaf}, forca.MoodWrong: {art.Afraid, art.Red},
	forca.MoodSaved: {art.Saved, art.Leaf}, forca.MoodHanged: {art.Lost, art.Red},
}

// tell leaves out the category, which stays on the screen.
func (forcaBoard) tell(s *sitting) (lines []narrate.Line) {
	for _, line := range s.match.Lines {
		if line.Tone != game.Headline {
			lines = append(lines, s.narrator().Line(line))
		}
	}
	return lines
}

// gentle reports whether to draw the pool: if the table asks for it, or this terminal's owner has.
func (forcaBoard) gentle(s *sitting) bool {
	if s.plan.Rules.Name != forca.Name {
		s.plan = s.LastPlan(forca.Rules)
	}
	var table forca.Options
	return s.plan.Options.(*forca.Options).Gentle || s.lobby.Public && json.Unmarshal(s.lobby.Options, &table) == nil && table.Gentle
}

// scene returns a page with all that both play and the result show, and room for two more lines.
func (b forcaBoard) scene(s *sitting, view forca.View, beside func(p *page, rows int) []string) page {
	width, height := s.room()
	picture := art.Gallows{
		Pieces: view.MaxErrors, Fallen: view.Errors, Mood: moods[view.Mood].face, Gentle: b.gentle(s), Since: time.Since(s.changed),
	}
	var p page
	if picture.Moving() {
		p.refresh = art.Frame
	}
	side := make([]string, 3)
	if view.Mood != "" {
		speech := s.t("forca.says." + view.Mood)
		if b.gentle(s) && (view.Mood == forca.MoodWrong || view.Mood == forca.MoodHanged) {
			speech = s.t("gallows.gently." + view.Mood)
		}
		side = s.Balloon(moods[view.Mood].ink, speech)
	}
	large := width >= 2*art.GallowsWidth+1+sideWidth && height >= 2*art.GallowsHeight+art.LargeHeight+4
	side = append(side, b.facts(s, view)...)
	if large {
		side = append(make([]string, 6), append(side, "")...)
		side = append(side, beside(&p, game.MaxSeats)...)
	} else {
		side = append(side, beside(&p, art.GallowsHeight-len(side))...)
	}
	p.body = []string{sideBySide(s.Draw(picture, large), block(sideWidth, side...))}
	p.body = append(append(p.body, b.word(s, view, height >= art.GallowsHeight+art.LargeHeight+6)...), s.feed(width, 1)...)
	return p
}

func (b forcaBoard) facts(s *sitting, view forca.View) []string {
	category := narrate.Text(s.Texts, forca.Announce(view.Category))
	if view.Category == "" {
		category = s.t("forca.set", "name", s.match.Name(view.Setter))
	}
	var hint string
	var own forca.SetterView
	switch {
	case json.Unmarshal(s.match.Private, &own) == nil:
		hint = s.t("screen.yourWord", "word", own.Word)
	case view.Hint != "":
		hint = s.t("terminal.hint", "hint", view.Hint)
	case view.HintOffered:
		hint = s.t("daily.hint.press")
	}
	left := view.MaxErrors - view.Errors
	buried := s.t("forca.cemetery")
	if b.gentle(s) {
		buried = s.t("gallows.misses")
	}
	buried += ": " + s.Strong(art.Red, strings.Join(slices.Concat(view.Wrong, view.WrongWords), " "))
	if len(view.Pattern) == 0 {
		category = ""
	}
	return slices.Concat([]string{bold(category)}, art.Rows(art.Wrap(s.Paint(art.Muted, hint), sideWidth), 2), []string{
		s.Paint(art.Red, strings.Repeat("■", left)) + s.Paint(art.Muted, strings.Repeat("·", view.Errors)) + " " + s.Texts.N("screen.pieces", left), buried,
	})
}

func (forcaBoard) word(s *sitting, view forca.View, large bool) []string {
	width, _ := s.room()
	places := make([]string, len(view.Pattern))
	for i, place := range view.Pattern {
		places[i] = cmp.Or(place, "_")
	}
	if large && len(places) > 0 && len(places)*5 <= width {
		return []string{s.Large(strings.Join(places, ""), width, art.Sun)}
	}
	gap := strings.Repeat(" ", min(width/max(len(places), 1)-1, 1))
	return []string{"", s.Strong(art.Sun, strings.Join(places, gap))}
}

func (b forcaBoard) play(s *sitting) page {
	view := s.match.View.(forca.View)
	wait, mine, open := s.shownWait()
	p := b.scene(s, view, func(p *page, rows int) []string {
		lines := []string{s.countdown(p, wait, sideWidth)}
		if len(s.match.Players) > 1 && open {
			lines = append(lines, s.Tag(art.Sun, s.t(narrate.TurnKey(s.match.Players[wait.Seat]), "name", s.match.Name(wait.Seat))))
			lines = append(lines, b.scores(s)...)
		}
		return art.Rows(lines, rows)
	})
	if !mine || wait.Kind == forca.AskGuess && !s.risking {
		p.body = append(p.body, b.keyboard(s, view)...)
	}
	switch {
	case !mine:
	case wait.Kind == forca.AskWord:
		b.typeWord(s, &p, "terminal.setWord", func(word string) { s.play(wait, forca.Set, word) })
	case s.risking:
		b.typeWord(s, &p, "screen.wholeWord", func(word string) { b.risk(s, view, wait, word) })
		p.actions = append(p.actions, s.on("Tab", "screen.key.letters", func() { s.risking = false }, "tab", "esc"))
	default:
		p.typed = func(text string) { b.guess(s, view, wait, text) }
		p.clicks = func(zone int) { p.typed(alphabet[zone%len(alphabet):][:1]) }
		p.actions = append(p.actions, s.on("A–Z", "screen.key.letter", nil, "letters"),
			s.on("Tab", "screen.key.risk", func() { s.risking = true }, "tab"))
	}
	return p
}

func (forcaBoard) scores(s *sitting) (lines []string) {
	for pair := range slices.Chunk(s.match.Players, 2) {
		line := ""
		for _, player := range pair {
			line += art.Spread(player.Name, fmt.Sprint(player.Points), sideWidth/2-2) + "  "
		}
		lines = append(lines, line)
	}
	return lines
}

// guess sends a letter. A pasted word is only offered, since a wrong one costs a piece.
func (forcaBoard) guess(s *sitting, view forca.View, wait table.Wait, text string) {
	letter := view.Fold(text)
	switch {
	case utf8.RuneCountInString(letter) > 1:
		s.risking = true
		s.field.SetValue(game.Printable(text))
	case text == "!" && view.HintOffered:
		s.play(wait, forca.Hint, "")
	case slices.Contains(view.Right, letter) || slices.Contains(view.Wrong, letter):
		s.note = s.refusal(forca.ErrTriedLetter.With(letter)) // a held key must not flood the room
	case letter != "" && strings.Contains(alphabet+view.Accents, letter):
		s.play(wait, forca.Letter, letter)
		s.tookHotkey()
	}
}

// risk sends a whole word. One letter is no word, and is tried as a letter.
func (b forcaBoard) risk(s *sitting, view forca.View, wait table.Wait, word string) {
	if utf8.RuneCountInString(words.Fold(word)) == 1 {
		s.risking = false
		b.guess(s, view, wait, word)
	} else {
		s.play(wait, forca.Word, word)
	}
}

func (forcaBoard) typeWord(s *sitting, p *page, prompt string, take func(word string)) {
	width, _ := s.room()
	p.field = s.field
	p.body = append(p.body, block(width/2+4, bold(s.t(prompt)), s.field.line(s.Theme, width/2)))
	p.actions = append(p.actions, s.onEnter("screen.key.confirm", func() {
		if word := s.field.take(); word != "" {
			take(word)
		}
	}))
}

func (forcaBoard) keyboard(s *sitting, view forca.View) []string {
	rows := make([]string, 2)
	for i := range len(alphabet) {
		letter := alphabet[i : i+1]
		key := s.Paint(art.Muted, "[") + bold(letter) + s.Paint(art.Muted, "]")
		if slices.Contains(view.Right, letter) {
			key = s.Paint(art.Leaf, "✓"+letter+" ")
		} else if slices.Contains(view.Wrong, letter) {
			key = s.Paint(art.Red, "✗"+letter+" ")
		}
		rows[2*i/len(alphabet)] += " " + clickable(i, key) + " "
	}
	return rows
}

func (b forcaBoard) result(s *sitting) page {
	const scoreRows = 2
	width, _ := s.room()
	scores := art.Wrap(strings.Join(s.standings(width), "   "), width)
	var extra []item
	if len(scores) > scoreRows {
		extra = []item{s.wholeScore()}
		scores = s.standings(width)
	}
	p := b.scene(s, s.match.View.(forca.View), func(p *page, rows int) []string {
		items := s.afterwards(p, "screen.newGame", extra...)
		return append([]string{""}, s.list.add(s.app, p, items, sideWidth, rows-1)...)
	})
	p.typed = nil // a letter typed after the last one picks nothing
	p.body = append(p.body, art.Rows(scores, scoreRows)...)
	return p
}
