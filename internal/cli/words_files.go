package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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
		options.Name, options.Lang = args[0], string(a.texts.Lang)
		draft, err := a.openWordFile(options)
		if err != nil {
			return a.explainWordFile(options.Name, err)
		}
		if dryRun {
			for line := range wordtext.Tables(a.texts, draft) {
				a.say(line)
			}
		}
		file, err := draft.Apply()
		if err != nil {
			return a.explainWordFile(options.Name, err)
		}
		defer words.Sparingly(file.IsLarge())() // the report is as large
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
	flags := command.Flags()
	columns := make([][]int, len(roleFlags))
	for i, role := range roleFlags {
		flags.IntSliceVar(&columns[i], string(role)+"-column", nil, a.texts.T("words.cli.flag."+string(role)+"-column"))
	}
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		if flags.Changed("header") && options.Header < 1 {
			options.Header = -1
		}
		options.Roles, err = a.rolesOf(columns)
		return err
	}
	flags.StringVar(&options.Category, "category", "", a.texts.T("words.cli.flag.category"))
	flags.BoolVar(&options.ByColumn, "by-column", false, a.texts.T("words.cli.flag.by-column"))
	flags.IntVar(&options.Header, "header", 0, a.texts.T("words.cli.flag.header"))
	flags.StringVar(&options.Encoding, "encoding", "", a.texts.T("words.cli.flag.encoding"))
	flags.BoolVar(&dryRun, "dry-run", false, a.texts.T("words.cli.flag.dry-run"))
	command.Example = "  suavez words import lista.csv --category Brinquedos --dry-run"
	return command
}

// roleFlags are the roles that a flag --ROLE-column gives.
var roleFlags = []wordfile.Role{
	wordfile.Word, wordfile.Hint, wordfile.Category, wordfile.OtherName, wordfile.OtherNames, wordfile.Own, wordfile.Unused,
}

// rolesOf takes the columns of each of roleFlags.
func (a *app) rolesOf(columns [][]int) (map[int]wordfile.Role, error) {
	roles := map[int]wordfile.Role{}
	for i, role := range roleFlags {
		for _, column := range columns[i] {
			if column < 1 {
				return nil, usageError(a.texts.T("words.cli.bad-column", "flag", "--"+string(role)+"-column"))
			}
			if other, taken := roles[column]; taken && other != role {
				return nil, usageError(a.texts.T("words.cli.two-roles", "column", column))
			}
			roles[column] = role
		}
	}
	return roles, nil
}

func (a *app) openWordFile(options wordfile.Options) (*wordfile.Draft, error) {
	if options.Name == "-" {
		return wordfile.Open(a.in, options)
	}
	file, err := os.Open(options.Name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return wordfile.Open(file, options)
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
	wordfile.JoinedCategory:     "words.cli.tip.joined",
	wordfile.LeftColumn:         "words.cli.tip.left-column",
	wordfile.TookColumns:        "words.cli.tip.columns",
}

func (a *app) guesses(notes []wordfile.Note) []string {
	lines := wordtext.Notes(a.texts, notes)
	for i, note := range notes {
		if tip, ok := correctedBy[note.Guess]; ok {
			lines[i] += " " + a.texts.T(tip, "other", note.Other, "column", note.Column)
		}
	}
	return lines
}

func (a *app) wordsExport() *cobra.Command {
	var name, output string
	command := a.onCategory("export", "", a.texts.T("words.cli.export"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		format := wordfile.Format(strings.ToLower(cmp.Or(name, strings.TrimPrefix(filepath.Ext(output), "."))))
		if known := slices.Contains(wordfile.Formats, format); !known && name != "" {
			return usageError(a.texts.T("words.cli.bad-format", "value", wordtext.Excerpt(name)))
		} else if !known {
			format = wordfile.TXT
		}
		toFile := output != "" && output != "-"
		if out, ok := a.out.(*os.File); ok && !toFile && format == wordfile.XLSX && term.IsTerminal(int(out.Fd())) {
			return usageError(a.texts.T("words.cli.needs-file"))
		}
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		if !toFile {
			return wordfile.Write(a.out, category, format, string(a.texts.Lang))
		}
		var file bytes.Buffer
		if err := wordfile.Write(&file, category, format, string(a.texts.Lang)); err != nil {
			return err
		}
		if err := os.WriteFile(output, file.Bytes(), 0o666); err != nil { //nolint:gosec // a list to share, as a shell would make it
			return failure(a.texts.T("words.cli.unwritable", "file", wordtext.Printable(output), "cause", wordtext.Printable(errors.Unwrap(err).Error())))
		}
		a.say(a.texts.T("words.cli.exported", "category", category.Name, "file", wordtext.Printable(output)))
		return nil
	})
	command.Flags().StringVar(&name, "format", "", a.texts.T("words.cli.flag.format"))
	command.Flags().StringVarP(&output, "output", "o", "", a.texts.T("words.cli.flag.output"))
	command.Example = "  suavez words export frutas --output frutas.xlsx"
	return command
}
