package tui

import (
	"fmt"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// coach shows each guess of the people at this terminal beside what was open, and its chance.
func (s *sitting) coach() {
	row := func(guess, open, chance, remark string) string {
		return art.Fit(guess, 8) + art.Fit(open, 11) + art.Fit(chance, 17) + remark
	}
	var lines []string
	for _, seat := range s.lobby.You.Seats {
		lines = append(lines, s.Strong(art.Sky, s.match.Name(seat)),
			s.Paint(art.Muted, row(s.t("coach.guess"), s.t("coach.open"), s.t("coach.best"), "")))
		for _, lesson := range s.match.View.(adivinhacao.View).Searches[seat].Lessons {
			lines = append(lines, row(fmt.Sprint(lesson.Guess), fmt.Sprint(lesson.Low, "–", lesson.High),
				narrate.Chance(s.Texts, lesson.Best), s.sentence(narrate.Lesson(s.Texts, lesson))))
		}
		lines = append(lines, "")
	}
	s.notify(s.t("coach.title"), append(lines, s.t("coach.method"))...)
}
