package tui

import (
	"cmp"
	"slices"

	"charm.land/lipgloss/v2"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// victory returns who won, in large letters and in plain ones.
func (s *sitting) victory() []string {
	var winners []string
	for _, seat := range s.match.Result.Winners {
		winners = append(winners, s.match.Name(seat))
	}
	width, _ := s.room()
	return []string{s.Large(s.Texts.List(winners), width, art.Party...), s.Strong(art.Sun, art.Cut(s.narrator().Text(game.Victory(s.match.Result.Winners), game.Nobody), width))}
}

// standings returns the running score of the sitting or its championship, best first. A line too long for the width
// loses the end of its name, never its points.
func (s *sitting) standings(width int) (lines []string) {
	for _, member := range terminal.Standings(s.lobby) {
		rest := lipgloss.Width(narrate.Standing(s.Texts, member.Place, "", member.Score))
		line := narrate.Standing(s.Texts, member.Place, art.Cut(member.Name, width-rest), member.Score)
		if member.Place == 1 {
			line = s.Strong(art.Sun, line)
		}
		lines = append(lines, line)
	}
	return lines
}

// wholeScore returns the way to the standings and what follows them, for a result with no room for all.
func (s *sitting) wholeScore(below ...string) item {
	return item{label: s.t("screen.wholeScore"), do: func() {
		s.notify(s.t("screen.scores"), slices.Concat(s.standings(dialogWidth), []string{""}, below)...)
	}}
}

// afterwards returns the ways on from a finished match, with extra ones in the middle. again, if
// set, is the game's own word for a rematch.
func (s *sitting) afterwards(p *page, again string, extra ...item) []item {
	again = cmp.Or(again, map[bool]string{true: "screen.anotherRound", false: "screen.rematch"}[s.match.Rules().Rounds])
	out, label := s.leave, "screen.mainMenu"
	if s.lobby.Public {
		out, label = s.confirmLeaving, "terminal.leaveRoom"
	} else if len(s.stack) > 0 && s.stack[0] == s {
		label = "terminal.quit"
	}
	p.actions = append(p.actions, s.onEscape("screen.key.leave", out))
	whole := s.wholeScore()
	if len(s.lobby.Members) > game.MaxSeats && !slices.ContainsFunc(extra, func(it item) bool { return it.label == whole.label }) {
		extra = append(extra, whole)
	}
	items := slices.Concat(extra, []item{{label: s.t(label), do: out}})
	if s.lobby.Championship != nil && s.lobby.You.Host {
		return append(s.hostsWaysOn(), items...)
	}
	if s.lobby.Course != nil {
		return slices.Insert(items, 0, s.nextStage())
	}
	if s.lobby.Public && s.lobby.You.Host {
		items = slices.Insert(items, 0, item{label: s.t("screen.toLobby"), do: s.sending(room.Stop)})
	}
	if s.lobby.You.Host && (s.plan.Rounds == 0 || s.rounds < s.plan.Rounds) {
		items = slices.Insert(items, 0, item{label: s.t(again), do: s.rematch})
	} else if !s.lobby.You.Host {
		items = slices.Insert(items, 0, item{label: s.t("screen.stay"), do: func() {}})
	}
	return items
}

// rematch starts again. A round first asks for its settings.
func (s *sitting) rematch() {
	plan, err := s.plan.In(s.lobby)
	if err != nil || !plan.Rules.Rounds {
		s.send(room.Command{Type: room.Start})
		return
	}
	round := setup{app: s.app, plan: plan, finish: func(plan terminal.Plan) {
		s.backTo(s)
		s.send(plan.Configure(), room.Command{Type: room.Start})
	}}
	for _, setting := range plan.Open() {
		round.steps = append(round.steps, setting.Key)
	}
	round.next()
}

// beside returns the score and the ways on, side by side in at most so many lines.
func (s *sitting) beside(p *page, title string, items []item, height int) string {
	width, _ := s.room()
	half := min(width/2, 46)
	scores := s.standings(half - 4)
	if len(scores) == 0 {
		return s.Box("", s.list.add(s.app, p, items, half, len(items)), half+4)
	}
	height = min(max(len(scores), len(items)), height-2)
	ways := s.list.add(s.app, p, items, half-5, height)
	if s.lobby.Championship != nil {
		title = s.t("party.cup.title")
	}
	own := slices.IndexFunc(terminal.Standings(s.lobby), func(m room.Member) bool { return slices.Contains(s.lobby.You.Members, m.ID) })
	return sideBySide(s.Box(title, keeping(scores, own, height), half), s.Box("", art.Rows(ways, height), half-1))
}
