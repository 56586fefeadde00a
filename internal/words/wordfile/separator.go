package wordfile

import (
	"slices"
	"strings"
)

// separator is the ways of writing what parts the cells of a line.
type separator []string

var (
	tab       = separator{"\t"}
	ownBar    = separator{" | "} // as in a txt export
	bar       = separator{"|"}
	semicolon = separator{";"}
	dash      = separator{" - ", " – ", " — ", " -- ", " -> ", " => ", " → "} // word processors mix them
	comma     = separator{","}
	colon     = separator{":"}
	slash     = separator{" / "}
	spaces    = separator{"  "}
)

func (s separator) is(other separator) bool { return slices.Equal(s, other) }

// at returns the length of the separator that text starts with, or 0.
func (s separator) at(text string) int {
	for _, form := range s {
		if text != "" && text[0] == form[0] && strings.HasPrefix(text, form) {
			return len(form)
		}
	}
	return 0
}

// sampleBytes is how much of a text decides its separator.
const sampleBytes = 1 << 16

// detectSeparator takes the one that makes a header, or else the one that cuts the most lines
// into the same number of cells. A tie goes to the one least likely to be part of a hint.
func detectSeparator(text string, quote byte) separator {
	sample := text[:min(len(text), sampleBytes)]
	var best separator
	bestScore := 0
	for _, candidate := range []separator{tab, ownBar, bar, semicolon, dash, colon, comma, slash, spaces} {
		widths, score, rows, cut := map[int]int{}, 0, 0, 0
		for s := (scanner{text: sample, separator: candidate, quote: quote}); s.text != ""; {
			cells := s.line()
			if rows += one(len(cells) > 0); rows <= titleRows && countRoles(cells) >= 2 {
				score = len(sample) + countRoles(cells)
			}
			if candidate.is(tab) && len(cells) > 0 && letterMark().MatchString(cells[0]) {
				cells = cells[1:]
			}
			// "1 - gato;mia" is numbered, not cut by dashes.
			if width := len(slices.DeleteFunc(cells, isFiller)); width > 1 {
				widths[width]++
				score, cut = max(score, widths[width]), cut+1
			}
		}
		isCommonInWords := candidate.is(colon) || candidate.is(slash) || candidate.is(spaces)
		if score > bestScore && (!isCommonInWords || 2*cut > rows) {
			best, bestScore = candidate, score
		}
	}
	switch {
	case best.is(ownBar) && strings.Count(sample, "|") > strings.Count(sample, " | "):
		return bar
	case best == nil && strings.ContainsAny(sample, "\t|;,"): // the other columns are empty, or numbers
		return slices.MaxFunc([]separator{tab, bar, semicolon, comma}, func(a, b separator) int { return strings.Count(sample, a[0]) - strings.Count(sample, b[0]) })
	}
	return best
}
