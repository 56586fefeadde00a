package wordfile

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/words"
)

// value is a cell that no other in its file resembles, and where it is.
type value struct {
	mark         string
	line, column int
}

type maker struct {
	*rapid.T
	values []value
}

func (m *maker) pick(label string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(m.T, label)
}

// cell returns an empty cell, a label, or a new value in one of the shapes that the proposal knows.
func (m *maker) cell(line, column int) string {
	shape := m.pick("shape", "", "", "Q", "Q", "Q", "Q", "Q", "N", "Q de longe", "Qs", "Lista de Q", "Q (Q)", "Q = Q", "1. Q", "- Q", "Q:", "[Q]", "# Q",
		"Q, Q", "Q e Q", "Total 1 Q", "palavra", "dica", "tema", "sinônimos", "nome", "Animais", "Frutas", "Cor", "Nº", "#REF!")
	var cell strings.Builder
	for _, r := range shape {
		if r != 'Q' && shape != "N" {
			cell.WriteRune(r)
			continue
		}
		mark := fmt.Sprintf(either(shape == "N", "77%03d", "zq%03dx"), len(m.values))
		m.values = append(m.values, value{mark, line, column})
		cell.WriteString(mark)
	}
	return cell.String()
}

func (m *maker) grid(separator string) string {
	lines, width := make([]string, rapid.IntRange(1, 7).Draw(m.T, "rows")), rapid.IntRange(1, 5).Draw(m.T, "width")
	for i := range lines {
		cells := make([]string, rapid.IntRange(max(0, width-2), width).Draw(m.T, "cells"))
		for j := range cells {
			cells[j] = m.cell(i+1, j+1)
		}
		lines[i] = strings.Join(cells, separator)
	}
	return strings.Join(lines, "\n")
}

func (m *maker) json(depth int) any {
	kind := m.pick("kind", "scalar", "scalar", "array", "object", "object")
	if depth == 0 && kind == "scalar" {
		kind = "array"
	}
	if kind == "scalar" || depth > 3 {
		return m.cell(1, 0)
	}
	list, object := []any{}, map[string]any{}
	for range rapid.IntRange(1, 3).Draw(m.T, "members") {
		key := m.pick("key", "palavra", "palavras", "dica", "dicas", "nome", "tema", "also", "rank", "data", "Animais", "Lar", "Pipa", "a", "7")
		if _, taken := object[key]; !taken {
			object[key] = m.json(depth + 1)
			list = append(list, object[key])
		}
	}
	return either[any](kind == "array", list, object)
}

func (m *maker) options() Options {
	options := Options{Category: m.pick("category", "X", "X", ""), Catalog: known, Typed: rapid.Bool().Draw(m.T, "typed")}
	switch m.pick("flag", "", "", "", "one list", "by column", "header", "role") {
	case "one list":
		options.Category, options.OneList = "X", true
	case "by column":
		options.ByColumn = true
	case "header":
		options.Header = rapid.IntRange(-1, 2).Draw(m.T, "header")
	case "role":
		options.Roles = map[int]Role{rapid.IntRange(1, 2).Draw(m.T, "column"): m.role()}
	}
	return options
}

func (m *maker) role() Role {
	return rapid.SampledFrom([]Role{Word, Hint, Category, OtherName, OtherNames, Own, Unused}).Draw(m.T, "role")
}

// accounts reports whether a value is in a word, in the text of a skip or a note, or in a column that a note names.
func accounts(draft *Draft, file *File, v value) bool {
	has := func(texts ...string) bool { return strings.Contains(strings.Join(texts, " "), v.mark) }
	inColumn := func(column int) bool {
		return slices.ContainsFunc(draft.Tables, func(t *Table) bool {
			return slices.ContainsFunc(t.Rows, func(r *Row) bool { return has(r.Cell(column - 1)) })
		})
	}
	return slices.ContainsFunc(file.Rows, func(row words.Row) bool { return has(append(row.Names(), row.Hint, row.Category)...) }) ||
		slices.ContainsFunc(file.Skipped, func(skip words.Skip) bool { return has(skip.Text) && skip.Line == v.line && skip.Reason != "" }) ||
		slices.ContainsFunc(file.Notes, func(note Note) bool {
			switch note.Guess {
			case LeftColumn:
				return inColumn(note.Column)
			case LeftMarks:
				return isFiller(v.mark) && note.Line <= v.line
			case TookHeader, TookHeading, LeftName:
				return has(note.Text)
			default:
				return false
			}
		})
}

func TestEveryValueIsStoredOrNamedInTheReport(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
	}
	// A workbook takes a hundred times as long to make.
	for format, files := range map[string]int{"text": 20, "json": 20, "xlsx": 1} {
		t.Run(format, rapid.MakeCheck(func(r *rapid.T) {
			for range files {
				m := &maker{T: r}
				var content string
				switch format {
				case "text":
					content = m.grid(m.pick("separator", ";", "\t", " | ", " - ", ","))
				case "json":
					data, _ := json.Marshal(m.json(0))
					content = string(data)
				default:
					content = workbook(t, "Plan1", m.grid(";"))
				}
				m.holds(content)
			}
		}))
	}
}

func (m *maker) holds(content string) {
	options := m.options()
	draft, err := Open(strings.NewReader(content), options)
	if err == nil && len(draft.Tables) > 0 && rapid.Bool().Draw(m.T, "overruled") {
		table := draft.Tables[0]
		table.Assign(rapid.IntRange(0, len(table.Roles)-1).Draw(m.T, "column"), m.role())
		rapid.SampledFrom(table.Rows).Draw(m.T, "row").Kind = Kind(m.pick("kind", "", "header", "section", "heading"))
	}
	var file *File
	if err == nil {
		file, err = draft.Apply()
	}
	if _, refused := errors.AsType[*Refusal](err); refused {
		return // nothing is stored, and she is told why
	}
	for _, v := range m.values {
		if !accounts(draft, file, v) {
			options.Catalog = nil
			m.Fatalf("%+v is lost from %.600q with %+v:\n%s\n%+v", v, content, options, show(file), file.Notes)
		}
	}
	// What reaches the library is stored, or named with its line.
	report, categories := words.Gather(file.Batch)
	stored := words.NewCatalog(categories...)
	for _, row := range file.Rows {
		if slices.ContainsFunc(report.Skipped, func(skip words.Skip) bool { return skip.Origin == row.Origin }) {
			continue
		}
		category, _ := stored.Find(row.Category)
		entry, ok := category.Judge(row.Word)
		lacks := func(name string) bool { _, ok := category.Judge(name); return !ok }
		if !ok || (row.Hint != "" && words.Key(entry.Hint) != words.Key(row.Hint)) || slices.ContainsFunc(row.Also, lacks) {
			m.Fatalf("%+v was stored as %+v", row, entry)
		}
	}
}
