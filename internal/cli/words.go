package cli

import (
	"github.com/spf13/cobra"

	"suavez/internal/words"
)

func (a *app) wordsCommand() *cobra.Command {
	return a.group("words", a.texts.T("words.cli.about"),
		a.wordsList(), a.wordsShow(), a.wordsCheck(),
		a.wordsAdd(), a.wordsRemove(), a.wordsAlias(), a.wordsHint(), a.wordsRespell(), a.wordsHide(), a.wordsUnhide(),
		a.wordsCreate(), a.wordsRename(), a.wordsDelete(),
		a.wordsImport(), a.wordsExport(),
	)
}

// wordsAction is what a words command does, once the library is open.
type wordsAction func(library *words.Library, args []string) error

func (a *app) wordsSubcommand(use, short string, args cobra.PositionalArgs, action wordsAction) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: args, RunE: func(_ *cobra.Command, args []string) error {
		if err := a.openStore(); err != nil {
			return err
		}
		return action(words.NewLibrary(a.store, string(a.texts.Lang)), args)
	}}
}

// onCategory is wordsSubcommand for a command whose first argument is a category.
func (a *app) onCategory(name, rest, short string, args cobra.PositionalArgs, action wordsAction) *cobra.Command {
	use := name + " " + a.texts.T("words.cli.arg.category")
	if rest != "" {
		use += " " + rest
	}
	command := a.wordsSubcommand(use, short, args, action)
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
		if len(args) == 0 && a.openStore() == nil {
			catalog, _ := words.NewLibrary(a.store, string(a.texts.Lang)).Catalog()
			for _, category := range catalog.All() {
				ids = append(ids, category.ID)
			}
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
	return command
}
