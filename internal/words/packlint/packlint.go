// Package packlint finds the faults of a built-in pack, for the pack test and for whoever edits
// one. The product does not link it.
package packlint

import (
	"fmt"
	"io/fs"
	"strings"

	"suavez/internal/words"
)

// keyboard is what a Brazilian ABNT2 keyboard types, in lower case, dead keys included.
const keyboard = "abcdefghijklmnopqrstuvwxyz0123456789 áàâãäéèêëíìîïóòôõöúùûüýÿçñ'\"!@#$%&*()-_+[]{}/\\?;:.,<>ºª°"

// Check returns the faults of every pack, LANG/ID.txt, in dir, as "file:line: fault".
func Check(dir fs.FS) ([]string, error) {
	names, err := fs.Glob(dir, "*/*.txt")
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("no packs found: %w", fs.ErrNotExist)
	}
	var faults []string
	for _, name := range names {
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		p := pack{file: name, owners: map[string]int{}}
		p.check(string(text))
		if entries, err := words.ReadPack(dir, name); err != nil {
			p.fault("%v", err)
		} else if size := fmt.Sprintf("size: %d\n", len(entries)); p.sized && !strings.Contains(string(text), size) {
			p.fault("the header must say %q", strings.TrimSpace(size))
		}
		faults = append(faults, p.faults...)
	}
	return faults, nil
}

type pack struct {
	file   string
	line   int
	owners map[string]int // the line on which each key was first listed
	sized  bool           // the header gives the number of entries
	faults []string
}

func (p *pack) fault(format string, args ...any) {
	p.faults = append(p.faults, fmt.Sprintf("%s:%d: ", p.file, p.line)+fmt.Sprintf(format, args...))
}

func (p *pack) check(text string) {
	var header words.Category
	for line := range strings.Lines(text) {
		p.line++
		line = strings.TrimSpace(line)
		switch {
		case words.IsEntryLine(line):
			p.checkEntry(line)
		case line == "" || line[0] == '#':
		case len(p.owners) > 0:
			p.fault("a header must come before the first entry")
		default:
			p.sized = p.sized || strings.HasPrefix(line, "size:")
			if err := header.ReadHeader(line); err != nil {
				p.fault("%v", err)
			}
		}
	}
	p.line = 1
	if _, err := words.Clean(header.Name); err != nil {
		p.fault("the pack needs a valid name: %v", err)
	}
}

func (p *pack) checkEntry(line string) {
	entry, err := words.ParseEntry(line)
	if err != nil {
		p.fault("%v", err)
		return
	}
	if hint, err := words.CleanHint(entry.Hint); err != nil || hint != entry.Hint {
		p.fault("the hint is too long, decomposed or badly spaced")
	}
	for _, name := range entry.Names() {
		p.checkName(name)
	}
	if !entry.Unfit && words.Spoils(entry.Hint, entry.Word) {
		p.fault("the hint gives %q away", entry.Word)
	}
}

func (p *pack) checkName(name string) {
	if clean, err := words.Clean(name); err != nil {
		p.fault("%v", err)
	} else if clean != name {
		p.fault("%q is decomposed or badly spaced", name)
	}
	if strings.ContainsFunc(strings.ToLower(name), func(r rune) bool { return !strings.ContainsRune(keyboard, r) }) {
		p.fault("%q cannot be typed on a Brazilian keyboard", name)
	}
	key := words.Key(name)
	switch owner, taken := p.owners[key]; {
	case !taken:
		p.owners[key] = p.line
	case owner == p.line:
		p.fault("%q differs from another name of its entry only in what the judge ignores", name)
	default:
		p.fault("%q collides with line %d", name, owner)
	}
}
