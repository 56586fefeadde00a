package wordfile

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"suavez/internal/words"
)

// Decode is Open for a draft that an editor has written as JSON. It proposes nothing.
func Decode(r io.Reader, options Options) (*Draft, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	defer words.Sparingly(len(data) > 100<<10)()
	draft := &Draft{Category: options.Category, OneList: options.OneList}
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxBytes || bytes.Count(data, []byte("{")) > MaxRows || bytes.Count(data, []byte(",")) > MaxCells:
		return nil, &Refusal{Cause: TooBig}
	case json.Unmarshal(data, draft) != nil || slices.ContainsFunc(draft.Tables, func(t *Table) bool { return t == nil || slices.Contains(t.Rows, nil) }):
		return nil, &Refusal{Cause: BadJSON, Number: 1}
	}
	return draft, nil
}

// TableOf returns a table that gives these words back, with their hints and other names.
func TableOf(entries []words.Entry) *Table {
	t := &Table{Roles: []Role{Word, Hint}, Rows: make([]*Row, len(entries))}
	for i, entry := range entries {
		t.Rows[i] = &Row{Line: i + 1, Cells: append([]string{entry.Word, entry.Hint}, entry.Also...)}
		for len(t.Roles) < len(t.Rows[i].Cells) {
			t.Roles = append(t.Roles, OtherName)
		}
	}
	return t
}
