package cli

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"suavez/internal/ui/paper"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/worksheet"
)

func (a *app) worksheetCommand() *cobra.Command {
	var order paper.Order
	var kinds []string
	var output string
	command := a.onCategory("worksheet", "", a.texts.T("paper.cli.about"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		catalog, err := library.Catalog()
		if err != nil {
			return err
		}
		made, err := paper.New(a.texts, paper.List{Category: category}, catalog, order)
		if err != nil {
			return err
		}
		a.warn(made.Notes...)
		return a.writeWorksheets(made, cmp.Or(output, "suavez-"+category.ID+".html"))
	})
	command.PreRunE = func(*cobra.Command, []string) error {
		for _, kind := range kinds {
			order.Kinds = append(order.Kinds, worksheet.Kind(words.Fold(kind)))
		}
		if order.Seed = paper.FirstSeed; a.seeded {
			order.Seed = a.seed
		}
		return a.misuse(order.Check())
	}
	flags := command.Flags()
	flags.StringSliceVar(&kinds, "kind", nil, a.texts.T("paper.cli.kind"))
	flags.IntVar(&order.Versions, "versions", 1, a.texts.T("paper.cli.versions"))
	flags.IntVar(&order.Words, "words", 0, a.texts.T("paper.cli.words"))
	flags.BoolVar(&order.NoKeys, "no-keys", false, a.texts.T("paper.cli.noKeys"))
	flags.StringVarP(&output, "output", "o", "", a.texts.T("paper.cli.output"))
	command.Example = "  suavez worksheet frutas --kind search,crossword --versions 2"
	return command
}

func (a *app) writeWorksheets(made *paper.Print, output string) error {
	if made.Pages == "" {
		return failure(a.texts.T("paper.cli.nothing"))
	}
	file, err := made.File()
	if err != nil {
		return err
	}
	if output == "-" {
		_, err = a.out.Write(file)
		return err
	}
	if err := os.WriteFile(output, file, 0o666); err != nil {
		return failure(a.texts.T("words.cli.unwritable", "file", wordtext.Printable(output), "cause", wordtext.Printable(errors.Unwrap(err).Error())))
	}
	a.say(a.texts.T("paper.cli.written", "file", wordtext.Printable(output)))
	return nil
}
