package wordtext

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"suavez/internal/i18n"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// Review is what saving a draft would store, for an editor to show as it changes.
type Review struct {
	Lists []Tally `json:"lists"`
	// Remarks has the first few, in the order of the rows, and Remarked counts them all.
	Remarks  []Remark `json:"remarks"`
	Remarked int      `json:"remarked"`
	// Refusal says why nothing could be saved.
	Refusal string `json:"refusal,omitempty"`
}

// Tally is how many words a category gets. Its Name is empty if they have none yet.
type Tally struct {
	Name  string `json:"name"`
	Words int    `json:"words"`
	// Exists is set if the catalog has a category of that name.
	Exists bool `json:"exists,omitempty"`
}

// Remark is about a row that will not be stored as it stands. Its places count from 0, and Column
// is -1 for the whole row.
type Remark struct {
	Table  int    `json:"table"`
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

const mostRemarks = 5000

// nameless stands for the name that a list does not have yet. Nobody would type it.
const nameless = "ꞏnamelessꞏ"

// Check reviews a draft. It says nothing of the rows that are marked as left out.
func Check(texts *i18n.Texts, draft *wordfile.Draft, catalog *words.Catalog) Review {
	review := Review{Lists: []Tally{}, Remarks: []Remark{}}
	placed := &wordfile.Draft{Category: cmp.Or(draft.Category, nameless), OneList: draft.OneList}
	for i, table := range draft.Tables {
		copied := &wordfile.Table{Sheet: strconv.Itoa(i), Category: table.Category, Roles: table.Roles}
		for at, row := range table.Rows {
			if row.Kind == wordfile.Words || row.Kind == wordfile.Header || (row.Kind == wordfile.Section && !draft.OneList) {
				copied.Rows = append(copied.Rows, &wordfile.Row{Line: at + 1, Kind: row.Kind, Cells: row.Cells})
			}
		}
		placed.Tables = append(placed.Tables, copied)
	}
	file, err := placed.Apply()
	if refusal, ok := errors.AsType[*wordfile.Refusal](err); err != nil {
		if !ok || refusal.Cause != wordfile.NoWords {
			review.Refusal = Error(texts, err)
		}
		return review
	}
	report, categories := words.Gather(file.Batch)
	for _, category := range categories {
		tally := Tally{Words: category.Len()}
		if category.Name != nameless {
			tally.Name = category.Name
			_, tally.Exists = catalog.Find(category.Name)
		}
		review.Lists = append(review.Lists, tally)
	}
	remark := func(origin words.Origin, text func() string) {
		if review.Remarked++; len(review.Remarks) < mostRemarks {
			table, _ := strconv.Atoi(origin.Sheet)
			review.Remarks = append(review.Remarks, Remark{table, origin.Line - 1, origin.Column - 1, text()})
		}
	}
	for _, skip := range slices.Concat(report.Skipped, report.Spoilers) {
		remark(skip.Origin, func() string { return Problem(texts, skip.Problem) })
	}
	for _, tally := range report.Categories {
		for _, had := range tally.Had {
			remark(had.Origin, func() string { return Repeat(texts, had) })
		}
	}
	slices.SortStableFunc(review.Remarks, func(a, b Remark) int { return cmp.Or(a.Table-b.Table, a.Row-b.Row) })
	return review
}

// Words counts those of every list.
func (r Review) Words() (n int) {
	for _, list := range r.Lists {
		n += list.Words
	}
	return n
}
