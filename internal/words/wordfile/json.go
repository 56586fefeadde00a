package wordfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// jsonStart leaves out "[Animais]", the heading of a text.
var jsonStart = regexp.MustCompile(`^\s*(?:\{\s*["}]|\[\s*(?:["{\[]|\]\s*$|(?:-?\d+|null)\s*,))`)

func looksLikeJSON(text string) bool {
	return jsonStart.MatchString(text[:min(len(text), sampleBytes)])
}

// node is a JSON value that keeps its line and the order of its fields.
type node struct {
	key      string // in its parent
	kind     json.Delim
	text     string // of a scalar; empty for null
	children []node
	line     int
}

const (
	scalar  json.Delim = 0
	array   json.Delim = '['
	object  json.Delim = '{'
	deepest            = 32
)

type jsonParser struct {
	*json.Decoder
	text                string
	offset, line, count int
}

// readJSON also reads JSON Lines.
func (in *reader) readJSON(text string) error {
	if countListed(text) > MaxWords {
		return &Refusal{Cause: TooManyWords}
	}
	p := jsonParser{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	p.UseNumber()
	root := node{kind: array}
	if err := p.children(&root, 0); err != nil {
		return err
	}
	if _, err := p.Token(); !errors.Is(err, io.EOF) {
		return p.fault()
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	return in.walk(root, "", true)
}

// countListed counts the items of the arrays and objects too long to be one word's fields. It is
// many times quicker than parsing, so that a file past the limit is refused at once.
func countListed(text string) (listed int) {
	var items [deepest + 1]int
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				i += one(text[i] == '\\')
			}
		case '[', '{':
			if depth++; depth > deepest {
				return listed
			}
			items[0] += one(depth == 1)
			items[depth] = 1
		case ',':
			items[depth]++
		case ']', '}':
			if depth > 0 && items[depth] > widestHeader {
				listed += items[depth]
			}
			depth = max(depth-1, 0)
		}
	}
	return max(listed, items[0])
}

func (p *jsonParser) locate() int {
	offset := int(p.InputOffset())
	p.offset, p.line = offset, p.line+strings.Count(p.text[p.offset:offset], "\n")
	return p.line
}

func (p *jsonParser) fault() error { return &Refusal{Cause: BadJSON, Number: p.locate()} }

func (p *jsonParser) children(parent *node, depth int) error {
	for p.More() {
		if p.count++; p.count > maxCells {
			return &Refusal{Cause: TooManyWords}
		}
		var child node
		token, err := p.Token()
		if err == nil && parent.kind == object {
			child.key, _ = token.(string)
			token, err = p.Token()
		}
		if err != nil || depth > deepest {
			return p.fault()
		}
		child.line = p.locate()
		if child.kind, _ = token.(json.Delim); child.kind != scalar {
			if err := p.children(&child, depth+1); err != nil {
				return err
			}
			if _, err := p.Token(); err != nil {
				return p.fault()
			}
		} else if token != nil {
			child.text = trim(fmt.Sprint(token))
		}
		parent.children = append(parent.children, child)
	}
	return nil
}
