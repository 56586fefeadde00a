package narrate

import (
	"strings"
	"time"

	"suavez/internal/daily"
	"suavez/internal/i18n"
)

// Daily returns a finished day as lines to share. They give nothing away: not even whether a
// guess was high or low, which would tell the number to anyone who halves the range.
func Daily(texts *i18n.Texts, result daily.Result) []string {
	day, _ := time.Parse(time.DateOnly, result.Day)
	word, number := *result.Word, *result.Number
	marks := map[bool]string{true: "✅", false: "❌"}
	misses := number.Used
	if number.Found {
		misses--
	}
	return []string{
		texts.T("daily.share.title", "date", day.Format(texts.T("daily.share.layout"))),
		texts.N("daily.share.word", word.Used, "mark", marks[word.Found], "picture", strings.Repeat("🟥", word.Most-word.Used)+strings.Repeat("⬜", word.Used)),
		texts.N("daily.share.number", number.Used, "mark", marks[number.Found], "picture", strings.Repeat("🟦", misses)+strings.Repeat("🎯", number.Used-misses)),
		texts.N("daily.share.streak", result.Streak, "best", result.Best),
	}
}
