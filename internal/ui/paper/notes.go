package paper

import (
	"slices"

	"suavez/internal/i18n"
	"suavez/internal/words"
	"suavez/internal/worksheet"
)

// mostNamed is how many undrawn words are named: all of a class's, but not of a large pack.
const mostNamed = 200

var reasons = []worksheet.Reason{worksheet.NoHint, worksheet.TooLong, worksheet.TooShort, worksheet.OtherSigns, worksheet.NoRoom}

// notes says how the words were drawn, and names those that a sheet lacks. What holds for every
// version is said once.
func notes(texts *i18n.Texts, set worksheet.Set, versions int) (lines []string) {
	if len(set.Drawn) == 0 {
		return []string{texts.T("paper.note.noWords")}
	}
	usesDraw := func(sheet worksheet.Sheet) bool { return sheet.Kind != worksheet.KindStop }
	if len(set.Rest) > 0 && slices.ContainsFunc(set.Sheets, usesDraw) {
		how := "paper.note.drawn"
		if slices.ContainsFunc(set.Rest, func(entry words.Entry) bool { return entry.Rank != set.Drawn[0].Rank }) {
			how = "paper.note.bestKnown"
		}
		lines = append(lines, texts.T(how, "n", len(set.Drawn), "of", len(set.Drawn)+len(set.Rest)))
		if len(set.Rest) <= mostNamed {
			var rest []string
			for _, entry := range set.Rest {
				rest = append(rest, entry.Word)
			}
			lines = append(lines, texts.T("paper.note.rest", "words", texts.List(rest)))
		}
	}
	for sheets := range slices.Chunk(set.Sheets, versions) {
		kind := texts.T("paper.kind." + string(sheets[0].Kind))
		for _, sheet := range sheets {
			for _, line := range omissions(texts, sheet) {
				differs := func(other worksheet.Sheet) bool { return !slices.Contains(omissions(texts, other), line) }
				if slices.ContainsFunc(sheets, differs) {
					lines = append(lines, kind+" "+versionName(sheet.Version)+": "+line)
				} else if sheet.Version == 0 {
					lines = append(lines, kind+": "+line)
				}
			}
		}
	}
	return lines
}

func omissions(texts *i18n.Texts, sheet worksheet.Sheet) (lines []string) {
	if sheet.Empty() {
		lines = append(lines, texts.T("paper.none."+string(sheet.Kind)))
	}
	for _, reason := range reasons {
		var omitted []string
		for _, omission := range sheet.Omitted {
			if omission.Reason == reason {
				omitted = append(omitted, omission.Word)
			}
		}
		if slices.Sort(omitted); omitted != nil {
			lines = append(lines, texts.N("paper.omitted."+string(reason), len(omitted), "words", texts.List(omitted)))
		}
	}
	return lines
}
