package tui

import (
	"fmt"

	"charm.land/lipgloss/v2"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// coach shows each guess of the people at this terminal beside what was open, and its chance.
func (s *sitting) coach() {
	// Each column is one wider than its heading or its longest value.
	width := func(heading, longest string) int {
		return max(lipgloss.Width(s.t(heading)), lipgloss.Width(longest)) + 1
	}
	_, most := s.match.View.(adivinhacao.View).Span.Bounds()
	guesses, ranges := width("coach.guess", fmt.Sprint(most)), width("coach.open", fmt.Sprint(most, "–", most))
	chances := width("coach.best", narrate.Text(s.Texts, adivinhacao.Chance{Percent: 100, Wins: most, Of: most}.Text()))
	row := func(guess, open, chance, remark string) string {
		return art.Fit(guess, guesses) + art.Fit(open, ranges) + art.Fit(chance, chances) + remark
	}
	var lines []string
	for _, seat := range s.lobby.You.Seats {
		lines = append(lines, s.Strong(art.Sky, s.match.Name(seat)),
			s.Paint(art.Muted, row(s.t("coach.guess"), s.t("coach.open"), s.t("coach.best"), "")))
		for _, lesson := range s.match.View.(adivinhacao.View).With(s.match.Secrets()).Searches[seat].Lessons {
			lines = append(lines, row(fmt.Sprint(lesson.Guess), fmt.Sprint(lesson.Low, "–", lesson.High),
				narrate.Text(s.Texts, lesson.Best.Text()), s.sentence(s.narrator().Line(lesson.Remark()))))
		}
		lines = append(lines, "")
	}
	s.notify(s.t("coach.title"), append(lines, s.t("coach.method"))...)
}
