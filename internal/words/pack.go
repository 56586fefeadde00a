package words

import (
	"bufio"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed packs
var packs embed.FS

// builtIn keeps one catalog a language, so that every table shares the same indexes.
var builtIn sync.Map

// BuiltIn returns the packs of a language, "pt-BR" or "en". It reads only their first lines.
func BuiltIn(lang string) *Catalog {
	catalog, ok := builtIn.Load(lang)
	if !ok {
		catalog, _ = builtIn.LoadOrStore(lang, openPacks(packs, lang))
	}
	return catalog.(*Catalog)
}

// headerBuffer holds any line of a header but the longest, for which a scanner grows its own.
const headerBuffer = 512

func openPacks(files fs.FS, lang string) *Catalog {
	dir := "packs/" + lang + "/"
	found, _ := fs.ReadDir(files, path.Clean(dir))
	categories := make([]*Category, len(found))
	buffer := make([]byte, headerBuffer)
	for i, file := range found {
		categories[i] = openPack(files, dir+file.Name(), lang, buffer)
	}
	return NewCatalog(categories...)
}

// openPack passes over faults: the files are compiled in, and a test holds them in order.
func openPack(files fs.FS, name, lang string, buffer []byte) *Category {
	category := &Category{ID: strings.TrimSuffix(path.Base(name), ".txt"), BuiltIn: true}
	category.grammar = grammarOf(lang)
	category.holding(func() []Entry {
		entries, _ := ReadPack(files, name)
		return entries
	})
	file, err := files.Open(name)
	if err != nil {
		return category
	}
	lines := bufio.NewScanner(file)
	for lines.Buffer(buffer, bufio.MaxScanTokenSize); lines.Scan(); {
		line := lines.Text()
		if IsEntryLine(line) {
			break
		}
		_ = category.ReadHeader(line)
	}
	_ = file.Close()
	return category
}

// IsEntryLine tells an entry of a pack from a header, a comment or an empty line.
func IsEntryLine(line string) bool {
	line = strings.TrimSpace(line)
	field, _, hasField := strings.Cut(line, ":")
	isHeader := hasField && slices.Contains([]string{"name", "flags", "size", "not", "lead", "one", "qualifiers", "include"}, field)
	return line != "" && line[0] != '#' && !isHeader
}

// ReadHeader applies a line of a pack's header to a category being built.
func (c *Category) ReadHeader(line string) error {
	field, value, _ := strings.Cut(strings.TrimSpace(line), ":")
	switch field {
	case "name":
		c.Name = strings.TrimSpace(value)
	case "size":
		size, err := strconv.Atoi(strings.TrimSpace(value))
		c.size = size
		return err
	case "not":
		c.grammar.never = append(c.grammar.never, strings.Split(value, ",")...)
	case "one":
		for answer := range strings.SplitSeq(value, ",") {
			c.grammar.single = append(c.grammar.single, Key(answer))
		}
	case "lead":
		c.grammar.leads = strings.Fields(Fold(value))
	case "qualifiers":
		c.grammar.qualifiers = append(c.grammar.qualifiers, strings.Fields(value)...)
	case "flags":
		flags := map[string]*bool{
			"default": &c.Default, "kids": &c.Kids, "gender": &c.grammar.gender, "proper": &c.grammar.proper,
			"kinds": &c.grammar.kinds, "species": &c.grammar.species,
		}
		for flag := range strings.FieldsSeq(value) {
			if flags[flag] == nil {
				return fmt.Errorf("unknown flag %q", flag)
			}
			*flags[flag] = true
		}
	}
	return nil
}

// ParseEntry reads a pack's line: "Tangerina = Mexerica | 1 | hint".
func ParseEntry(line string) (Entry, error) {
	fields := strings.Split(line, "|")
	if len(fields) < 2 || len(fields) > 3 {
		return Entry{}, errors.New(`want "names | rank" or "names | rank | hint"`)
	}
	var entry Entry
	rank := strings.TrimSpace(fields[1])
	rank, entry.Unfit = strings.CutSuffix(rank, "x")
	if len(rank) != 1 || rank < "1" || rank > "4" {
		return Entry{}, fmt.Errorf("the rank %q is not 1 to 4, with or without x", fields[1])
	}
	entry.Rank = Rank(rank[0] - '0')
	names := strings.Split(fields[0], "=")
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	entry.Word = names[0]
	if len(names) > 1 {
		entry.Also = names[1:]
	}
	if len(fields) == 3 {
		entry.Hint = strings.TrimSpace(fields[2])
	}
	return entry, nil
}
