package tui

import (
	"cmp"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// page is what a screen shows and what it takes, at one moment. The keys at the bottom are drawn
// from the same list that handles them, so the two cannot differ.
type page struct {
	title, status string
	// aside is a line above the keys.
	aside string
	// body is centred, a block at a time.
	body    []string
	actions []action
	// field takes the keys that no action does; failing that, typed takes their text.
	field *field
	typed func(text string)
	// edited, if set, is called after the field has taken something.
	edited func()
	// clicks are what the zones in the body do, by their numbers.
	clicks func(zone int)
	// game is whose rules "?" explains. If it is empty, they are every game's.
	game string
	// explain, if set, is called before the rules are shown.
	explain func()
	// refresh is how soon the page will look different by itself, or zero.
	refresh time.Duration
}

// soon asks for a new frame, unless one is asked for already.
func (p *page) soon(after time.Duration) { p.refresh = cmp.Or(p.refresh, after) }

// action is a key and what it does. One with no label is not listed.
type action struct {
	keys        []string
	sign, label string
	do          func()
}

func (a *app) on(sign, label string, do func(), keys ...string) action {
	if label != "" {
		label = a.t(label)
	}
	return action{keys, sign, label, do}
}

var enterKeys = []string{"enter", "ctrl+j"}

func (a *app) onEnter(label string, do func()) action {
	return a.on("Enter", label, do, enterKeys...)
}

func (a *app) onEscape(label string, do func()) action { return a.on("Esc", label, do, "esc") }

// input is a key, a paste or a click, and when it came.
type input struct {
	msg tea.Msg
	at  time.Time
}

// habit is how long after a hotkey an Enter still belongs to it, as it would in line mode.
const habit = time.Second

// tookHotkey keeps an Enter that follows at once from answering the next question.
func (a *app) tookHotkey() { a.hotkey = a.now() }

func (a *app) isHabit(in input) bool {
	hotkey := a.hotkey
	a.hotkey = time.Time{}
	key, ok := in.msg.(tea.KeyPressMsg)
	return ok && slices.Contains(enterKeys, key.String()) && in.at.Sub(hotkey) < habit
}

// input goes to the top screen.
func (a *app) input(in input) {
	if len(a.stack) == 0 || a.tooSmall() || a.sitting != nil && a.sitting.holdBack(in) || a.isHabit(in) {
		return
	}
	p := a.top().page()
	switch msg := in.msg.(type) {
	case tea.MouseClickMsg:
		if zone, ok := a.shown.zoneAt(msg.X, msg.Y); ok && msg.Button == tea.MouseLeft && p.clicks != nil {
			p.clicks(zone)
		}
	case tea.MouseWheelMsg:
		p.press(map[tea.MouseButton]string{tea.MouseWheelUp: "up", tea.MouseWheelDown: "down"}[msg.Button])
	case tea.PasteMsg:
		if p.field != nil {
			p.edit(msg)
		} else if p.typed != nil {
			p.typed(msg.Content)
		}
	case tea.KeyPressMsg:
		a.key(p, msg)
	}
}

func (a *app) key(p page, key tea.KeyPressMsg) {
	switch name := key.String(); {
	case p.press(name):
	case name == "f1" || name == "?" && (p.field == nil || p.field.Value() == ""):
		if p.explain != nil {
			p.explain()
		}
		a.showRules(p.game)
		a.tookHotkey()
	case p.field != nil:
		p.edit(key)
	case p.typed != nil && key.Text != "" && key.Mod&(tea.ModCtrl|tea.ModAlt) == 0:
		p.typed(key.Text)
	}
}

func (p page) edit(msg tea.Msg) {
	if p.field.update(msg); p.edited != nil {
		p.edited()
	}
}

func (p page) press(key string) bool {
	at := slices.IndexFunc(p.actions, func(a action) bool { return slices.Contains(a.keys, key) })
	if at >= 0 {
		p.actions[at].do()
	}
	return at >= 0
}

func (a *app) showRules(game string) {
	var paragraphs []string
	for _, rules := range table.Games {
		if game == "" || game == rules.Name {
			paragraphs = append(paragraphs, a.Strong(inkOf(rules.Name), narrate.Game(a.Texts, rules.Name)), a.t(rules.Help), "")
		}
	}
	a.push(&notice{app: a, title: a.t("screen.rulesTitle"), paragraphs: paragraphs, isRules: true})
}
