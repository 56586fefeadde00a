package wordfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"suavez/internal/words"
)

// jsonStart leaves out "[Animais]", the heading of a text.
var jsonStart = pattern(`^\s*(?:\{\s*["}]|\[\s*(?:["{\[]|\]\s*$|(?:-?\d+|null)\s*,))`)

// node is a value as the file has it. It is opened only when it is reached, so that a large file
// is never a tree in memory.
type node struct {
	key, raw string
	line     int
}

func (n node) isScalar() bool { return n.raw[0] != '[' && n.raw[0] != '{' }

func (n node) text() string {
	return either(n.raw[0] == '"' || n.raw == "null", gjson.Parse(n.raw).Str, n.raw)
}

// open returns the members of a valid array or object, or one more than the limit allows.
func (n node) open() (members []node) {
	line, counted := n.line, 0
	if !n.isScalar() {
		gjson.Parse(n.raw).ForEach(func(key, value gjson.Result) bool {
			line, counted = line+strings.Count(n.raw[counted:value.Index], "\n"), value.Index
			members = append(members, node{key.Str, value.Raw, line})
			return len(members) <= MaxRows
		})
	}
	return members
}

// cells returns the texts of an array of scalars, or else nil.
func (n node) cells() []string {
	if members := n.open(); n.raw[0] == '[' && len(members) <= MaxRows && count(members, node.isScalar) == len(members) {
		return each(members, node.text)
	}
	return nil
}

// records gathers a JSON file's words in one table, with a column for each field.
type records struct {
	*reader
	*Table
	keys [widest + 1]string // of the columns after those of the word, the hint and the category
	err  error
}

// readJSON also reads JSON Lines, as an array of them.
func (in *reader) readJSON(text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	for values := []string{}; len(values) <= MaxWords; {
		start := decoder.InputOffset()
		err := decoder.Decode(new(json.RawMessage))
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			text = text[:min(len(text), int(max(syntax.Offset, start)))]
		}
		if errors.Is(err, io.EOF) {
			root := node{raw: "[" + strings.Join(values, ",") + "]", line: 1}
			if len(values) == 1 {
				root = root.open()[0]
			}
			rs := &records{reader: in, Table: &Table{isStated: true, Roles: []Role{Word, Hint, Category}}}
			rs.walk(root, "", true, 0)
			return rs.err
		} else if err != nil {
			return &Refusal{Cause: BadJSON, Number: 1 + strings.Count(strings.TrimSpace(text), "\n")}
		}
		values = append(values, text[start:decoder.InputOffset()])
	}
	return &Refusal{Cause: TooManyWords}
}

func (rs *records) put(t *Table, r Row) { rs.err = cmp.Or(rs.err, rs.add(t, r)) }

func (rs *records) leave(n node) {
	rs.put(rs.Table, Row{Line: n.line, Kind: Aside, Cells: []string{n.key + ": " + n.raw}})
}

func (rs *records) walk(n node, category string, isRoot bool, depth int) {
	members := n.open()
	switch {
	case rs.err != nil:
	case len(members) > MaxWords+titleRows:
		rs.err = &Refusal{Cause: TooManyWords}
	case depth > titleRows:
		rs.err = &Refusal{Cause: BadJSON, Number: n.line}
	case n.isScalar() && n.text() != "":
		rs.put(rs.Table, Row{Line: n.line, Cells: []string{n.text(), "", category}})
	case n.raw[0] == '{':
		rs.walkObject(n, members, category, isRoot, depth)
	case !slices.ContainsFunc(members, func(m node) bool { return m.cells() == nil }):
		t := &Table{Category: category} // [["gato", "mia"], …] is a sheet
		for _, m := range members {
			rs.put(t, Row{Line: m.line, Cells: m.cells()})
		}
	default:
		for _, m := range members {
			rs.walk(m, category, false, depth+1)
		}
	}
}

// field returns the place of the first scalar that has one of the roles, which are in order of choice.
func field(members []node, roles ...Role) int {
	for _, role := range roles {
		if at := slices.IndexFunc(members[:min(len(members), widest)], func(m node) bool { return m.isScalar() && roleOf(m.key) == role }); at >= 0 {
			return at
		}
	}
	return -1
}

func isWrapper(key string) bool {
	return hasLabel("data dados lista list results resultados rows records registros", key)
}

// holdsWords tells {"nome": "Frutas", "palavras": […]} from a word with a list of hints. Beside
// other lists, "Nome" is a category like them.
func holdsWords(members []node) func(node) bool {
	isAlone := !slices.ContainsFunc(members, func(m node) bool { return !m.isScalar() && roleOf(m.key) == "" && !isWrapper(m.key) })
	return func(m node) bool {
		if m.isScalar() {
			return false
		}
		role := roleOf(m.key)
		return role == Word || role == Category || (role == naming && isAlone) || isWrapper(m.key)
	}
}

func isRecord(members []node) bool {
	return len(members) <= 20 && (field(members, Word) >= 0 || (field(members, naming, Hint) >= 0 && !slices.ContainsFunc(members, holdsWords(members))))
}

// listsHints knows "Pipa": ["Sobe com o vento"], which under "palavras" is a word and its hints.
func (n node) listsHints() bool {
	list := n.cells()
	return len(list) > 0 && len(list) < titleRows && isPhrase(list[0]) && !isPlural(n.key)
}

func (rs *records) walkObject(n node, members []node, category string, isRoot bool, depth int) {
	if isRecord(members) {
		rs.record(n.line, "", category, members)
		return
	}
	holds, name := holdsWords(members), -1
	isList, hasLists := slices.ContainsFunc(members, holds), slices.ContainsFunc(members, func(m node) bool { return m.raw[0] == '[' })
	if at := field(members, Category, naming); isList && at >= 0 {
		yields := isRoot && rs.Options.Category != "" // a mere title, to the category that was asked for
		name, category = at, either(yields, category, members[at].text())
		rs.note(Note{Guess: either(yields, LeftName, TookHeading), Origin: words.Origin{Line: members[at].line}, Text: members[at].text()})
	}
	areHints := roleOf(n.key) == Word && 2*count(members, node.listsHints) > len(members)
	for i, m := range members {
		var inner []node
		if m.raw[0] == '{' {
			inner = m.open()
		}
		word := field(inner, Word, naming)
		switch {
		case i == name || rs.err != nil:
		case holds(m):
			rs.walk(m, category, isRoot && isWrapper(m.key), depth+1)
		case isList || (hasLists && m.isScalar() && !areHints):
			rs.leave(m) // a fact about the list: its author, its version
		case m.isScalar() || areHints:
			rs.record(m.line, m.key, category, []node{{key: "hint", raw: m.raw}})
		case word < 0 && field(inner, Hint, Category) >= 0 && !slices.ContainsFunc(inner, holdsWords(inner)):
			rs.record(m.line, m.key, category, inner) // "gato": {"dica": "mia"}
		case word >= 0 && (isFiller(m.key) || words.Key(inner[word].text()) == words.Key(m.key)), len(m.key) == 1 && category != "":
			rs.walk(m, category, false, depth+1) // the key is only an index
		default:
			rs.walk(m, m.key, false, depth+1)
		}
	}
}

// record gives a word's fields a row. A field with no column of its own gets one, under its key.
func (rs *records) record(line int, word, category string, members []node) {
	r, own := &Row{Line: line, Cells: []string{word, "", ""}}, field(members, Word, naming)
	if own < 0 && word == "" { // {"animal": "gato", "dica": "mia"}
		own = slices.IndexFunc(members, func(m node) bool { return m.isScalar() && roleOf(m.key) == "" && !isFiller(m.text()) })
	}
	for i, m := range members {
		role, values := either(m.key == string(Rank) || m.key == string(Unfit), Role(m.key), roleOf(m.key)), []node{m}
		if m.raw[0] == '[' {
			values, role = m.open(), either(role == OtherNames, OtherName, role)
		}
		role = either(role == "" || role == naming || role == Word, Unused, role)
		for _, value := range values {
			switch {
			case !value.isScalar() || len(rs.Roles) > widest:
				rs.leave(node{m.key, value.raw, line})
			case value.text() == "":
			case i == own:
				r.Cells[0] = value.text()
			default:
				rs.keys[rs.place(rs.Table, r, role, value.text(), func(column int) bool { return column < 3 || rs.keys[column] == m.key })] = m.key
			}
		}
	}
	if r.Cell(r.indent()) != "" {
		r.Cells[2] = cmp.Or(r.Cells[2], category)
	}
	rs.put(rs.Table, *r)
}
