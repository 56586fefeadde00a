package wordfile

import (
	"slices"
	"strings"
)

// Role is what a column holds.
type Role string

// The roles. A hint or another name belongs to the nearest word on its left, or else to the first.
const (
	Word       Role = "word"
	Hint       Role = "hint"
	Category   Role = "category"
	OtherName  Role = "name"  // one, whatever signs it has
	OtherNames Role = "names" // parted by commas or the like
	Own        Role = "own"   // the words of the category that its header names
	Unused     Role = "unused"
	Rank       Role = "rank" // and Unfit, as a JSON export has them
	Unfit      Role = "unfit"
)

func (role Role) holdsWords() bool { return role == Word || role == Own }

// Kind is what a row is.
type Kind string

// The kinds. The last three are left out, for the words.Reason of the same name.
const (
	Words   Kind = ""
	Header  Kind = "header"  // names the columns
	Section Kind = "section" // names the category of the words below
	Heading Kind = "heading" // a title, a comment or a total
	Hidden  Kind = "hidden"
	Aside   Kind = "aside" // a JSON value that belongs to no word
)

// Draft is a list before it is words. Whatever its cells say is what Apply gives.
type Draft struct {
	Tables   []*Table `json:"tables"`
	Category string   `json:"-"` // and OneList, as in Options
	OneList  bool     `json:"-"`
	Notes    []Note   `json:"-"`
}

// Table is a text, a sheet or the records of a JSON file.
type Table struct {
	Sheet    string `json:"sheet,omitempty"`    // of a workbook with several
	Category string `json:"category,omitempty"` // of the words that have no other
	Roles    []Role `json:"roles"`
	Rows     []*Row `json:"rows"`

	separator separator // nil in a sheet, or in a text of one column
	isArray   bool      // in brackets, as in source code: every cell is a word
	isStated  bool      // the reader knows the roles
	gap       bool      // the last line read was empty
}

// Row is a line that has something in it.
type Row struct {
	Line  int      `json:"line"` // 0 in a header that the reader wrote
	Kind  Kind     `json:"kind,omitempty"`
	Cells []string `json:"cells"`

	afterGap bool // follows an empty line
	marked   bool // had a number or a bullet, which is gone
}

// Assign gives a column, counted from 0, a role. If only one other column had it, and a word has
// just one of those, the two trade places.
func (t *Table) Assign(column int, role Role) {
	other := slices.Index(t.Roles, role)
	if (role == Word || role == Hint || role == Category) && other >= 0 && !slices.Contains(t.Roles[other+1:], role) {
		t.Roles[other] = t.Roles[column]
	}
	t.Roles[column] = role
}

func (t *Table) where(is func(Role) bool) (columns []int) {
	for i, role := range t.Roles {
		if is(role) {
			columns = append(columns, i)
		}
	}
	return columns
}

func (t *Table) width() int {
	return max(len(t.Roles), len(slices.MaxFunc(t.Rows, func(a, b *Row) int { return len(a.Cells) - len(b.Cells) }).Cells))
}

// join puts cells back together as the file had them.
func (t *Table) join(cells []string) string {
	between := "; "
	if t.separator != nil && !t.separator.is(tab) && !t.separator.is(spaces) {
		between = strings.TrimRight(t.separator[0], " ") + " "
	}
	return strings.Join((&Row{Cells: cells}).filled(), between)
}

func (d *Draft) namesCategories() bool {
	return slices.ContainsFunc(d.Tables, func(t *Table) bool {
		return t.Category != "" || slices.Contains(t.Roles, Own) || slices.ContainsFunc(t.Rows, func(r *Row) bool {
			return r.Kind == Section || (r.Kind == Words && r.Cell(slices.Index(t.Roles, Category)) != "")
		})
	})
}

// Cell returns the cell of a column, counted from 0, which is empty if the row is shorter.
func (r *Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

func (r *Row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// indent returns the place of the first filled cell.
func (r *Row) indent() int {
	return max(0, slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" }))
}

func (r *Row) first() string { return r.Cells[r.indent()] }

// isLong reports whether a row has more than one cell filled.
func (r *Row) isLong() bool { return r.indent() < len(r.Cells)-1 }

func (r *Row) isFiller() bool { return count(r.Cells, isFiller) == len(r.Cells) }

func count[T any](list []T, is func(T) bool) (n int) {
	for _, item := range list {
		n += one(is(item))
	}
	return n
}

func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func one(counts bool) int { return either(counts, 1, 0) }

func either[T any](is bool, yes, no T) T {
	if is {
		return yes
	}
	return no
}
