package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
)

// listedCategory is an item of `words list --json`.
type listedCategory struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Size      int    `json:"size"`
	BuiltIn   bool   `json:"builtIn"`
	Default   bool   `json:"default"`
	Kids      bool   `json:"kids"`
	ForcaOnly bool   `json:"forcaOnly"`
}

func (a *app) wordsList() *cobra.Command {
	var asJSON bool
	command := a.wordsSubcommand("list", a.texts.T("words.cli.list"), a.arguments(0, 0), func(library *words.Library, _ []string) error {
		catalog, err := library.Catalog()
		if err != nil {
			return err
		}
		if !asJSON {
			return a.printCategories(catalog)
		}
		listed := []listedCategory{}
		for _, c := range catalog.All() {
			listed = append(listed, listedCategory{c.ID, c.Name, c.Len(), c.BuiltIn, c.Default, c.Kids, c.ForcaOnly})
		}
		return a.sayJSON(listed)
	})
	command.Flags().BoolVar(&asJSON, "json", false, a.texts.T("words.cli.flag.json"))
	return command
}

func (a *app) printCategories(catalog *words.Catalog) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	for _, category := range catalog.All() {
		var mark string
		switch {
		case category.ForcaOnly:
			mark = "  " + a.texts.T("words.cli.mark.forca")
		case !category.BuiltIn:
			mark = "  " + a.texts.T("words.cli.mark.own")
		case category.Default:
			mark = "  " + a.texts.T("words.cli.mark.default")
		}
		_, _ = fmt.Fprintf(table, "%s\t%6d%s\n", category.Name, category.Len(), mark)
	}
	return table.Flush()
}

func (a *app) wordsShow() *cobra.Command {
	var own, hidden bool
	show := func(library *words.Library, args []string) error {
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		entries := category.Entries()
		switch {
		case one(own)+one(hidden)+one(len(args) > 1) > 1:
			return usageError(a.texts.T("words.cli.show-one"))
		case hidden:
			entries, err = library.Hidden(args[0])
		case len(args) > 1:
			entries, err = judgeAll(category, args[1:])
		}
		if err != nil {
			return err
		}
		out := bufio.NewWriter(a.out)
		for _, entry := range entries {
			if entry.Own || !own {
				_, _ = fmt.Fprintln(out, wordtext.Entry(entry))
			}
		}
		return out.Flush()
	}
	command := a.onCategory("show", "["+a.texts.T("words.cli.arg.word")+"…]", a.texts.T("words.cli.show"), a.arguments(1, -1), show)
	command.Flags().BoolVar(&own, "own", false, a.texts.T("words.cli.flag.own"))
	command.Flags().BoolVar(&hidden, "hidden", false, a.texts.T("words.cli.flag.hidden"))
	return command
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func judgeAll(category *words.Category, texts []string) (entries []words.Entry, err error) {
	for _, text := range texts {
		entry, ok := category.Judge(text)
		if !ok {
			return nil, &words.Problem{Reason: words.NoSuchWord, Text: text}
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func (a *app) wordsCheck() *cobra.Command {
	var typos bool
	command := a.onCategory("check", "", a.texts.T("words.cli.check"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		return a.printVerdicts(category, typos)
	})
	command.Flags().BoolVar(&typos, "typos", false, a.texts.T("words.cli.flag.typos"))
	command.Example = "  echo mexerica | suavez words check frutas"
	return command
}

// printVerdicts gives every line one answer, of two fields, before it waits for more input.
func (a *app) printVerdicts(category *words.Category, typos bool) error {
	// PowerShell and Notepad start their text with a byte order mark.
	in := bufio.NewReader(transform.NewReader(a.in, unicode.BOMOverride(transform.Nop)))
	out := bufio.NewWriter(a.out)
	for {
		line, err := in.ReadSlice('\n')
		text := strings.TrimRight(string(line), "\r\n")
		entry, _ := category.Verdict(text, typos)
		for errors.Is(err, bufio.ErrBufferFull) {
			entry = words.Entry{}
			_, err = in.ReadSlice('\n')
		}
		if len(line) > 0 {
			_, _ = fmt.Fprintf(out, "%s\t%s\n", wordtext.Printable(strings.ReplaceAll(text, "\t", " ")), entry.Word)
		}
		if errors.Is(err, io.EOF) {
			return out.Flush()
		}
		if next, _ := in.Peek(in.Buffered()); err != nil || !bytes.Contains(next, []byte("\n")) {
			if err = errors.Join(err, out.Flush()); err != nil {
				return err
			}
		}
	}
}
