package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"suavez/internal/ui/terminal"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
)

// onWords is onCategory for a command that takes one word or more.
func (a *app) onWords(name, short string, action wordsAction) *cobra.Command {
	return a.onCategory(name, a.texts.T("words.cli.arg.word")+"…", short, a.arguments(2, -1), action)
}

func (a *app) wordsAdd() *cobra.Command {
	var hint string
	var whole bool
	command := a.onWords("add", a.texts.T("words.cli.add"), func(library *words.Library, args []string) error {
		var entries []words.Entry
		for _, arg := range args[1:] {
			given := terminal.SplitWords(arg)
			if whole || len(given) == 0 {
				given = []string{arg}
			}
			for _, word := range given {
				entries = append(entries, words.Entry{Word: word, Hint: hint})
			}
		}
		report, err := library.Add(args[0], entries...)
		if err != nil {
			return err
		}
		a.say(wordtext.Gains(a.texts, report)...)
		a.say(wordtext.Warnings(a.texts, report)...)
		var refused []string
		for _, skip := range report.Skipped {
			refused = append(refused, wordtext.Skip(a.texts, skip))
		}
		if refused != nil {
			return failure(strings.Join(refused, "\n"))
		}
		return nil
	})
	command.Flags().StringVar(&hint, "hint", "", a.texts.T("words.cli.flag.hint"))
	command.Flags().BoolVar(&whole, "whole", false, a.texts.T("words.cli.flag.whole"))
	command.Example = `  suavez words add Brinquedos pipa pião "bola de gude"`
	return command
}

func (a *app) wordsRemove() *cobra.Command {
	return a.onWords("remove", a.texts.T("words.cli.remove"), a.removing((*words.Library).Remove))
}

func (a *app) wordsHide() *cobra.Command {
	return a.onWords("hide", a.texts.T("words.cli.hide"), a.removing((*words.Library).Hide))
}

func (a *app) removing(remove func(*words.Library, string, ...string) ([]words.Removal, error)) wordsAction {
	return func(library *words.Library, args []string) error {
		removed, err := remove(library, args[0], args[1:]...)
		for _, removal := range removed {
			a.say(wordtext.Removal(a.texts, removal))
		}
		return err
	}
}

func (a *app) wordsUnhide() *cobra.Command {
	return a.onWords("unhide", a.texts.T("words.cli.unhide"), func(library *words.Library, args []string) error {
		back, err := library.Unhide(args[0], args[1:]...)
		for _, word := range back {
			a.say(a.texts.T("words.unhidden", "word", word))
		}
		return err
	})
}

func (a *app) wordsAlias() *cobra.Command {
	rest := a.texts.T("words.cli.arg.word") + " " + a.texts.T("words.cli.arg.name") + "…"
	return a.onCategory("alias", rest, a.texts.T("words.cli.alias"), a.arguments(3, -1), func(library *words.Library, args []string) error {
		return a.sayEntry(library.AddNames(args[0], args[1], args[2:]...))
	})
}

func (a *app) wordsHint() *cobra.Command {
	rest := a.texts.T("words.cli.arg.word") + " " + a.texts.T("words.cli.arg.hint")
	return a.onCategory("hint", rest, a.texts.T("words.cli.hint"), a.arguments(3, 3), func(library *words.Library, args []string) error {
		return a.sayEntry(library.SetHint(args[0], args[1], args[2]))
	})
}

func (a *app) wordsRespell() *cobra.Command {
	rest := a.texts.T("words.cli.arg.word") + " " + a.texts.T("words.cli.arg.word")
	return a.onCategory("respell", rest, a.texts.T("words.cli.respell"), a.arguments(3, 3), func(library *words.Library, args []string) error {
		return a.sayEntry(library.Amend(args[0], args[1], words.Amendment{Spelling: &args[2]}))
	})
}

func (a *app) sayEntry(entry words.Entry, err error) error {
	if err == nil {
		a.say(wordtext.Entry(entry))
		if warning := wordtext.Spoiler(a.texts, entry); warning != "" {
			a.say(warning)
		}
	}
	return err
}

func (a *app) wordsCreate() *cobra.Command {
	use := "create " + a.texts.T("words.cli.arg.name")
	return a.wordsSubcommand(use, a.texts.T("words.cli.create"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		_, err := library.Create(args[0])
		return a.sayCategory("words.created", args[0], err)
	})
}

func (a *app) wordsRename() *cobra.Command {
	rest := a.texts.T("words.cli.arg.name")
	return a.onCategory("rename", rest, a.texts.T("words.cli.rename"), a.arguments(2, 2), func(library *words.Library, args []string) error {
		_, err := library.Rename(args[0], args[1])
		return a.sayCategory("words.renamed", args[1], err)
	})
}

func (a *app) wordsDelete() *cobra.Command {
	var yes bool
	command := a.onCategory("delete", "", a.texts.T("words.cli.delete"), a.arguments(1, 1), func(library *words.Library, args []string) error {
		category, err := library.Category(args[0])
		if err != nil {
			return err
		}
		if !yes && !category.BuiltIn && category.Len() > 0 {
			return failure(a.texts.N("words.cli.confirm", category.Len(), "category", category.Name))
		}
		return a.sayCategory("words.deleted", category.Name, library.Delete(category.ID))
	})
	command.Flags().BoolVar(&yes, "yes", false, a.texts.T("words.cli.flag.yes"))
	return command
}

func (a *app) sayCategory(key, name string, err error) error {
	if err == nil {
		name, _ = words.Clean(name)
		a.say(a.texts.T(key, "category", name))
	}
	return err
}
