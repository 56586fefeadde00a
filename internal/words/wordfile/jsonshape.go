package wordfile

import (
	"cmp"
	"slices"

	"suavez/internal/words"
)

// field returns the first scalar field of n that has one of the roles, which are in order of choice.
func (n node) field(roles ...role) (string, bool) {
	for _, role := range roles {
		for _, child := range n.children[:min(len(n.children), widestHeader)] {
			if child.kind == scalar && roleOf(child.key) == role {
				return child.text, true
			}
		}
	}
	return "", false
}

// holdsWords tells {"nome": "Frutas", "palavras": […]} from a word with a list of hints.
func (n node) holdsWords() bool {
	role := roleOf(n.key)
	return n.kind != scalar && (role == wordRole || role == nameRole || role == categoryRole || isWrapper(n.key))
}

func isWrapper(key string) bool {
	return hasLabel("data dados lista list results resultados rows records registros", labelKey(key))
}

func (in *reader) walk(n node, category string, isRoot bool) error {
	switch n.kind {
	case scalar:
		in.addNode(n, category, words.Entry{Word: n.text})
		return nil
	case object:
		return in.walkObject(n, category, isRoot)
	}
	if t, ok := n.table(); ok {
		start := len(in.Rows)
		err := in.readTable(t)
		for i := start; i < len(in.Rows); i++ {
			in.Rows[i].Category = cmp.Or(in.Rows[i].Category, category)
		}
		return err
	}
	for _, child := range n.children {
		if err := in.walk(child, category, false); err != nil {
			return err
		}
	}
	return nil
}

// table reads [["gato", "mia"], …] as the rows of a sheet.
func (n node) table() (*table, bool) {
	t := &table{}
	for _, child := range n.children {
		if child.kind != array || slices.ContainsFunc(child.children, func(cell node) bool { return cell.kind != scalar }) {
			return nil, false
		}
		if cells := trimCells(child.texts()); len(cells) > 0 {
			t.rows = append(t.rows, row{line: child.line, cells: cells})
		}
	}
	return t, true
}

func (n node) texts() []string {
	if n.kind == scalar {
		return []string{n.text}
	}
	texts := make([]string, len(n.children))
	for i, child := range n.children {
		texts[i] = child.text
	}
	return texts
}

func (in *reader) walkObject(n node, category string, isRoot bool) error {
	word, hasWord := n.field(wordRole, nameRole)
	isList := slices.ContainsFunc(n.children[:min(len(n.children), widestHeader)], node.holdsWords)
	_, hasHint := n.field(hintRole)
	if _, surely := n.field(wordRole); surely || (!isList && (hasWord || hasHint)) {
		if isMap := len(n.children) > 20; !isMap {
			own, _ := n.field(categoryRole)
			in.addNode(n, cmp.Or(own, category), n.entry(word))
			return nil
		}
	}
	start, name := len(in.Rows), ""
	if isList {
		name, _ = n.field(categoryRole, nameRole)
	}
	hasLists := slices.ContainsFunc(n.children, func(child node) bool { return child.kind == array })
	for _, child := range n.children {
		var err error
		switch {
		case child.holdsWords() && isRoot:
			err = in.walk(child, category, isWrapper(child.key))
		case child.holdsWords():
			err = in.walk(child, cmp.Or(name, category), false)
		case isList || (hasLists && child.kind == scalar):
			// Facts about the list: its author, its version.
		case child.kind == scalar:
			in.addNode(child, category, words.Entry{Word: child.key, Hint: child.text})
		case child.isDetails():
			own, _ := child.field(categoryRole)
			in.addNode(child, cmp.Or(own, category), child.entry(child.key))
		default:
			err = in.walk(child, child.key, false)
		}
		if err != nil {
			return err
		}
	}
	if name != "" {
		in.entitle(start, name)
	}
	return nil
}

// isDetails knows "gato": {"dica": "mia"}.
func (n node) isDetails() bool {
	_, hasWord := n.field(wordRole, nameRole)
	_, hasDetail := n.field(hintRole, categoryRole)
	return n.kind == object && hasDetail && !hasWord && !slices.ContainsFunc(n.children, node.holdsWords)
}

func (n node) entry(word string) words.Entry {
	entry := words.Entry{Word: word}
	for _, child := range n.children {
		texts := slices.DeleteFunc(child.texts(), func(text string) bool { return text == "" })
		role := roleOf(child.key)
		switch {
		case len(texts) == 0:
		case role == hintRole:
			entry.Hint = cmp.Or(entry.Hint, texts[0])
		case role == otherNamesRole && child.kind == scalar:
			entry.Also = append(entry.Also, splitNames(child.text, "=,;|/")...)
		case role == otherNamesRole || role == otherNameRole:
			entry.Also = append(entry.Also, texts...)
		case child.key == "rank" && len(child.text) == 1:
			entry.Rank = words.Rank(child.text[0] - '0')
		case child.key == "unfit":
			entry.Unfit = child.text == "true"
		case role == unknown && !isFiller(child.text):
			entry.Word = cmp.Or(entry.Word, child.text) // {"animal": "gato", "dica": "mia"}
		}
	}
	return entry
}

func (in *reader) addNode(n node, category string, entry words.Entry) {
	if len(in.Rows) <= MaxWords {
		in.Rows = append(in.Rows, words.Row{Origin: words.Origin{Line: n.line}, Category: category, Entry: entry})
	}
}
