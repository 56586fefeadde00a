package cli

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

func (a *app) wordsImport() *cobra.Command {
	var options wordfile.Options
	var dryRun bool
	use := "import " + a.texts.T("words.cli.arg.file")
	command := a.wordsSubcommand(use, a.texts.T("words.cli.import"), a.arguments(1, 1), func(library *words.Library, args []string) (err error) {
		if options.Catalog, err = library.Catalog(); err != nil {
			return err
		}
		options.Name = args[0]
		file, err := a.readWordFile(options)
		if err != nil {
			return a.explainWordFile(options.Name, err)
		}
		report, err := library.Import(file.Batch, dryRun)
		if err != nil {
			return err
		}
		a.say(a.guesses(file.Notes)...)
		a.say(wordtext.Report(a.texts, report)...)
		if len(report.Categories) == 0 {
			return failure(a.texts.T("words.cli.nothing-imported"))
		}
		return nil
	})
	command.PreRunE = func(*cobra.Command, []string) error {
		for flag, column := range map[string]int{"word-column": options.WordColumn, "category-column": options.CategoryColumn} {
			if command.Flags().Changed(flag) && column < 1 {
				return usageError(a.texts.T("words.cli.bad-column", "flag", "--"+flag))
			}
		}
		return nil
	}
	flags := command.Flags()
	flags.StringVar(&options.Category, "category", "", a.texts.T("words.cli.flag.category"))
	flags.IntVar(&options.WordColumn, "word-column", 0, a.texts.T("words.cli.flag.word-column"))
	flags.IntVar(&options.CategoryColumn, "category-column", 0, a.texts.T("words.cli.flag.category-column"))
	flags.BoolVar(&options.ByColumn, "by-column", false, a.texts.T("words.cli.flag.by-column"))
	flags.StringVar(&options.Encoding, "encoding", "", a.texts.T("words.cli.flag.encoding"))
	flags.BoolVar(&dryRun, "dry-run", false, a.texts.T("words.cli.flag.dry-run"))
	command.Example = "  suavez words import lista.csv --category Brinquedos --dry-run"
	return command
}

func (a *app) readWordFile(options wordfile.Options) (*wordfile.File, error) {
	if options.Name == "-" {
		return wordfile.Read(a.in, options)
	}
	file, err := os.Open(options.Name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return wordfile.Read(file, options)
}

func (a *app) explainWordFile(name string, err error) error {
	refusal, refused := errors.AsType[*wordfile.Refusal](err)
	_, badCategory := errors.AsType[*words.Problem](err)
	switch {
	case badCategory, refused && refusal.Cause == wordfile.UnknownEncoding:
		return a.misuse(err)
	case refused && refusal.Cause == wordfile.NeedsCategory:
		sentence := a.explain(err) + " " + a.texts.T("words.cli.tip.category")
		return failure(strings.Join(append(a.guesses(refusal.Notes), sentence), "\n"))
	case refused:
		return err
	}
	key := "words.cli.unreadable"
	if info, _ := os.Stat(name); info != nil && info.IsDir() {
		key = "words.cli.is-folder"
	} else if errors.Is(err, fs.ErrNotExist) {
		key = "words.cli.no-file"
	}
	return failure(a.texts.T(key, "file", wordtext.Printable(name), "cause", wordtext.Printable(err.Error())))
}

// correctedBy holds, for a guess that a flag can overrule, the text that names the flag.
var correctedBy = map[wordfile.Guess]string{
	wordfile.TookEncoding:       "words.cli.tip.encoding",
	wordfile.RepairedAccents:    "words.cli.tip.repaired",
	wordfile.TookWordColumn:     "words.cli.tip.word-column",
	wordfile.TookCategoryColumn: "words.cli.tip.category-column",
	wordfile.TookEveryCell:      "words.cli.tip.columns",
	wordfile.TookColumns:        "words.cli.tip.columns",
}

func (a *app) guesses(notes []wordfile.Note) []string {
	lines := wordtext.Notes(a.texts, notes)
	for i, note := range notes {
		if tip, ok := correctedBy[note.Guess]; ok {
			lines[i] += " " + a.texts.T(tip, "other", note.Other)
		}
	}
	return lines
}

func (a *app) wordsExport() *cobra.Command {
	var name string
	command := a.onCategory("export", "", a.texts.T("words.cli.export"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		format := wordfile.Format(strings.ToLower(name))
		if !slices.Contains(wordfile.Formats, format) {
			return usageError(a.texts.T("words.cli.bad-format", "value", wordtext.Excerpt(name)))
		}
		if out, ok := a.out.(*os.File); ok && format == wordfile.XLSX && term.IsTerminal(int(out.Fd())) {
			return usageError(a.texts.T("words.cli.needs-file"))
		}
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		return wordfile.Write(a.out, category, format, string(a.texts.Lang))
	})
	command.Flags().StringVar(&name, "format", string(wordfile.TXT), a.texts.T("words.cli.flag.format"))
	command.Example = "  suavez words export frutas --format xlsx > frutas.xlsx"
	return command
}
