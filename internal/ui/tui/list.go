package tui

import (
	"cmp"
	"slices"

	"suavez/internal/ui/tui/art"
	"suavez/internal/words"
)

// item is a line of a list.
type item struct {
	// key, if set, picks the item at once.
	key, label string
	// about is a remark, and value a setting that adjust changes by a step either way.
	about, value string
	do           func()
	adjust       func(step int)
	// input, if set, is typed into while the cursor is here.
	input *field
}

// list is the place of the cursor among items, which are made anew for each page.
type list struct {
	at, first int
	// spelled is set where the answer may be typed in full, as "sim": a key then only moves the cursor.
	spelled bool
}

// add draws items in at most so many lines, and gives the page their keys and clicks.
func (l *list) add(a *app, p *page, items []item, width, height int) (lines []string) {
	if len(items) == 0 {
		return nil
	}
	l.at = min(l.at, len(items)-1)
	l.first = max(0, min(l.first, l.at, len(items)-height), l.at-height+1)
	keyed := slices.ContainsFunc(items, func(it item) bool { return it.key != "" })
	for i := l.first; i < min(len(items), l.first+height); i++ {
		edge := " "
		if i == l.first && i > 0 {
			edge = "↑"
		} else if i == l.first+height-1 && i < len(items)-1 {
			edge = "↓"
		}
		lines = append(lines, clickable(i, a.itemLine(items[i], i == l.at, keyed, width-2))+" "+edge)
	}
	pick := func(i int) {
		if l.at = min(i, len(items)-1); items[l.at].do != nil {
			items[l.at].do()
		} else {
			items[l.at].adjust(1)
		}
	}
	move := func(step int) func() { return func() { l.at = (l.at + step + len(items)) % len(items) } }
	p.clicks = func(i int) {
		if l.at = min(i, len(items)-1); items[l.at].input == nil {
			pick(i)
		}
	}
	if input := items[l.at].input; input != nil {
		p.field = input
	}
	p.actions = append(p.actions,
		a.on("↑↓", "screen.key.move", move(-1), "up", "shift+tab"), a.on("", "", move(1), "down", "tab"),
		a.on("", "", func() { l.at = max(0, l.at-height) }, "pgup"), a.on("", "", func() { l.at += height }, "pgdown"),
		a.onEnter("screen.key.pick", func() { pick(l.at) }))
	if adjust := items[l.at].adjust; adjust != nil {
		p.actions = append(p.actions,
			a.on("←→", "screen.key.adjust", func() { adjust(-1) }, "left"), a.on("", "", func() { adjust(1) }, "right"))
	}
	p.typed = func(text string) {
		i := slices.IndexFunc(items, func(it item) bool { return it.key != "" && words.Fold(it.key) == words.Fold(text) })
		switch {
		case i >= 0 && l.spelled:
			l.at = i
		case i >= 0:
			pick(i)
			a.tookHotkey()
		case text == " " && !l.spelled:
			pick(l.at)
		}
	}
	return lines
}

func (a *app) itemLine(it item, current, keyed bool, width int) string {
	sign, label := "  ", it.label
	if current {
		sign, label = a.Strong(art.Sun, "▸ "), a.Strong(art.Sun, label)
	}
	if it.input != nil && current {
		if it.label != "" {
			return sign + art.Fit(label, width/3) + it.input.line(a.Theme, width-width/3-2)
		}
		return it.input.line(a.Theme, width)
	}
	if it.input != nil {
		return art.Fit(sign+art.Fit(label, width/3)+"  "+it.value, width)
	}
	if keyed {
		sign += a.Paint(art.Muted, cmp.Or(it.key, " ")) + " "
	}
	if it.about != "" {
		label += "  " + a.Paint(art.Muted, it.about)
	}
	value := art.Cut(it.value, width/2)
	if it.adjust != nil && current {
		value = "‹ " + value + " ›"
	} else if value != "" {
		value += "  "
	}
	if value != "" {
		value = a.Paint(art.Sky, value)
	}
	return art.Spread(sign+label, value, width)
}

// cycle returns the value that is a step away from current, going round.
func cycle[T comparable](values []T, current T, step int) T {
	return values[(max(slices.Index(values, current), 0)+step+len(values))%len(values)]
}
