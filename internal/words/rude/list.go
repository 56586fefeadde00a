package rude

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"suavez/internal/words"
)

var (
	//go:embed pt-BR.txt
	portuguese string
	//go:embed en.txt
	english string
)

// The marks of an item in a list, whose items are parted by commas. One with none is a whole word or phrase.
const (
	more     = "*" // any letters may come before it, or after
	innocent = "!" // it holds or spells a rude word, and is none
	doubtful = "?" // it is as often an ordinary word
)

func items(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			line, _, _ = strings.Cut(line, "#")
			for item := range strings.SplitSeq(line, ",") {
				if item = words.Fold(item); item != "" && !yield(item) {
					return
				}
			}
		}
	}
}

// Words returns, sorted and each as its words.Key, what random letters must not spell: the rude words
// and stems, and also the words that Is lets by because they have an ordinary sense too.
func Words() []string {
	var keys []string
	for item := range items(portuguese + english) {
		if !strings.HasPrefix(item, innocent) {
			keys = append(keys, words.Key(item))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// list has every form of every item, letter by letter.
type list struct {
	atStart, anywhere *node
	innocent          map[string]bool
}

type node struct {
	edges []edge
	word  bool // an item ends here
	stem  bool // and anything may follow it
	gap   bool // a phrase has a space here
}

type edge struct {
	letter byte
	to     *node
}

var listed = sync.OnceValue(func() *list {
	l := &list{atStart: &node{}, anywhere: &node{}, innocent: map[string]bool{}}
	l.read(portuguese, portugueseForms)
	l.read(english, englishForms)
	return l
})

func (l *list) read(text string, forms func(string) []string) {
	for item := range items(text) {
		root := l.atStart
		if strings.HasPrefix(item, more) {
			root = l.anywhere
		}
		switch bare := strings.Trim(item, more+innocent); {
		case strings.HasPrefix(item, doubtful):
		case strings.HasPrefix(item, innocent):
			l.innocent[bare], l.innocent[bare+"s"] = true, true
		case strings.HasSuffix(item, more):
			root.grow(bare).stem = true
		default:
			for _, form := range forms(bare) {
				root.grow(form).word = true
			}
		}
	}
}

func (n *node) grow(item string) *node {
	for _, letter := range []byte(item) {
		if letter == ' ' {
			n.gap = true
			continue
		}
		at := slices.IndexFunc(n.edges, func(e edge) bool { return e.letter == letter })
		if at < 0 {
			at, n.edges = len(n.edges), append(n.edges, edge{letter, &node{}})
		}
		n = n.edges[at].to
	}
	return n
}

// portugueseForms adds the plural, the diminutive and the augmentative.
func portugueseForms(word string) []string {
	forms := []string{word}
	if stem, ok := strings.CutSuffix(word, "ao"); ok {
		forms = append(forms, stem+"oe", stem+"ona")
	} else if stem, ok := strings.CutSuffix(word, "o"); ok {
		forms = append(forms, stem+"inho", stem+"ao")
	} else if stem, ok := strings.CutSuffix(word, "a"); ok {
		forms = append(forms, stem+"inha", stem+"ona")
	}
	for _, form := range forms {
		forms = append(forms, form+"s")
	}
	return forms
}

func englishForms(word string) []string {
	if strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ch") {
		return []string{word, word + "es"}
	}
	if stem, ok := strings.CutSuffix(word, "y"); ok {
		return []string{word, word + "s", stem + "ies"}
	}
	return []string{word, word + "s"}
}
