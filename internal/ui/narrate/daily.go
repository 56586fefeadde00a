package narrate

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"suavez/internal/daily"
	"suavez/internal/i18n"
)

// DailyDate writes a challenge's day as the language does.
func DailyDate(texts *i18n.Texts, day string) string {
	date, _ := time.Parse(time.DateOnly, day)
	return date.Format(texts.T("daily.share.layout"))
}

// Daily returns a finished day as lines to share, ending in the link if there is one. They give nothing
// away: not even whether a guess was high or low, which would tell the number to anyone who halves the range.
func Daily(texts *i18n.Texts, result daily.Result, link string) []string {
	word, number := *result.Word, *result.Number
	marks := map[bool]string{true: "✅", false: "❌"}
	misses := number.Used
	if number.Found {
		misses--
	}
	pieces := strings.Repeat("🟩", word.Most-word.Used) + strings.Repeat("⬜", word.Used)
	wordLine := texts.N("daily.share.word", word.Used, "mark", marks[word.Found], "picture", pieces)
	if word.Used == 0 {
		wordLine = texts.T("daily.share.perfect", "picture", pieces)
	}
	lines := []string{texts.T("daily.share.title", "date", DailyDate(texts, result.Day)), wordLine}
	if result.Hint != nil && *result.Hint {
		lines = append(lines, texts.T("daily.share.hint"))
	} else if result.Hint != nil {
		lines = append(lines, texts.T("daily.share.noHint"))
	}
	lines = append(lines, texts.N("daily.share.number", number.Used, "mark", marks[number.Found], "picture", strings.Repeat("🟦", misses)+strings.Repeat("🎯", number.Used-misses)))
	if result.Late {
		lines = append(lines, texts.T("daily.share.late"))
	} else {
		lines = append(lines, texts.N("daily.share.streak", result.Streak, "best", result.Best))
	}
	if link != "" {
		lines = append(lines, link)
	}
	return lines
}

// DailyChart returns a player's chart in words: how often each result came.
func DailyChart(texts *i18n.Texts, chart daily.Chart) []string {
	bars := func(counts []int, first int) string {
		var parts []string
		for i, count := range counts {
			label := strconv.Itoa(first + i)
			if i == len(counts)-1 {
				label = texts.T("daily.chart.missed")
			}
			if count > 0 {
				parts = append(parts, fmt.Sprintf("%s (%d×)", label, count))
			}
		}
		return strings.Join(parts, ", ")
	}
	return []string{
		texts.N("daily.chart.played", chart.Played),
		texts.T("daily.chart.errors") + ": " + bars(chart.Errors, 0),
		texts.T("daily.chart.guesses") + ": " + bars(chart.Guesses, 1),
	}
}
