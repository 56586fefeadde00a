// Package register reads the names of a class from a school's register, as it is pasted or saved:
// with call numbers, capitals, titles, a header and other columns. It keeps only names and numbers.
package register

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// Why is the reason that something was left out.
type Why string

// The reasons.
const (
	Heading  Why = "heading" // a title, a header or a total
	NoName   Why = "noName"
	Gone     Why = "gone" // the register says that she has left
	Repeated Why = "repeated"
	TooLong  Why = "tooLong"
	Hidden   Why = "hidden"
	Sheet    Why = "sheet" // another of the workbook, which is likely another class
)

// Left is a line, or a sheet, that gave no pupil.
type Left struct {
	Why  Why
	Text string
}

// Register is what a text or a workbook holds.
type Register struct {
	Pupils []class.Listed
	Left   []Left
	// Unused is an example of what stood beside a name and was not kept, if anything did.
	Unused string
}

// Read fails as wordfile.Open does, or with class.ErrRosterSize.
func Read(r io.Reader) (found Register, err error) {
	draft, err := wordfile.Cells(r)
	if err != nil {
		return found, err
	}
	for _, table := range draft.Tables {
		if len(found.Pupils) > 0 {
			found.Left = append(found.Left, Left{Sheet, table.Sheet})
		} else if err := found.read(table.Rows); err != nil {
			return Register{}, err
		}
	}
	for _, note := range draft.Notes {
		if note.Guess == wordfile.HiddenSheet {
			found.Left = append(found.Left, Left{Sheet, note.Text})
		}
	}
	return found, nil
}

func (r *Register) read(rows []*wordfile.Row) error {
	if len(rows) == 1 && !isHeader(rows[0].Cells) && !slices.ContainsFunc(rows[0].Cells, isNotJustName) {
		cells := rows[0].Cells // "Ana, Bia, Caio"
		rows = nil
		for _, cell := range cells {
			rows = append(rows, &wordfile.Row{Cells: []string{cell}})
		}
	}
	layout := layoutOf(rows)
	for at, row := range rows {
		line, unused := layout.line(row)
		why := layout.fault(at, row, line)
		if why == "" {
			why = r.add(line)
		}
		if why != "" {
			r.Left = append(r.Left, Left{why, strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " ")})
		} else if r.Unused == "" {
			r.Unused = unused
		}
		if len(r.Pupils) > class.MaxPupils {
			return class.ErrRosterSize.With(class.MaxPupils)
		}
	}
	return nil
}

// add tells namesakes apart by their call numbers.
func (r *Register) add(line class.Listed) Why {
	line.Name = properCase(line.Name)
	same := func(other class.Listed) bool { return words.Fold(other.Name) == words.Fold(line.Name) }
	if at := slices.IndexFunc(r.Pupils, same); at >= 0 && line.Number != 0 && line.Number != r.Pupils[at].Number {
		line.Name = fmt.Sprintf("%s (%d)", line.Name, line.Number)
	}
	line, err := line.Clean()
	switch {
	case err != nil:
		return TooLong
	case slices.ContainsFunc(r.Pupils, same):
		return Repeated
	}
	r.Pupils = append(r.Pupils, line)
	return ""
}

// Text writes the pupils so that Read gives them back.
func (r Register) Text() string {
	var text strings.Builder
	for _, pupil := range r.Pupils {
		if pupil.Number != 0 {
			fmt.Fprintf(&text, "%d. ", pupil.Number)
		}
		text.WriteString(pupil.Name + "\n")
	}
	return text.String()
}
