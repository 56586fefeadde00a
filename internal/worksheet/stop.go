package worksheet

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"suavez/internal/words"
)

const (
	stopRounds = 10
	// stopExamples is how many answers the key gives for a square.
	stopExamples = 2
)

// StopRow is a round of Stop.
type StopRow struct {
	Letter string
	// Answers has, for each column, some of the right ones.
	Answers [][]string
}

// stopRows draws letters for which every column has an answer that a pupil may know.
func stopRows(columns []*words.Category, random *rand.Rand) (rows []StopRow) {
	for _, letter := range shuffled(strings.Split(alphabet, ""), random) {
		row := StopRow{Letter: letter}
		for _, column := range columns {
			row.Answers = append(row.Answers, examples(column, letter, random))
		}
		if !slices.ContainsFunc(row.Answers, func(answers []string) bool { return answers == nil }) {
			rows = append(rows, row)
		}
		if len(rows) == stopRounds {
			break
		}
	}
	return rows
}

func examples(column *words.Category, letter string, random *rand.Rand) (answers []string) {
	known := slices.DeleteFunc(shuffled(column.Under(letter), random), func(entry *words.Entry) bool {
		return entry.Unfit || column.BuiltIn && entry.Rank > words.Common
	})
	slices.SortStableFunc(known, func(a, b *words.Entry) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, entry := range known[:min(len(known), stopExamples)] {
		answers = append(answers, entry.Word)
	}
	return answers
}
