package cli

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"suavez/internal/game"
	"suavez/internal/store"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// usageError is a sentence about a wrong command line.
type usageError string

func (e usageError) Error() string { return string(e) }

// failure is a sentence about why a command failed.
type failure string

func (e failure) Error() string { return string(e) }

// misuse turns a refusal of something that a flag or an argument said into wrong usage.
func (a *app) misuse(err error) error {
	if err == nil {
		return nil
	}
	return usageError(a.explain(err))
}

// explain puts any error into a sentence.
func (a *app) explain(err error) string {
	if unusable, ok := errors.AsType[*store.Error](err); ok {
		return a.texts.T(unusable.TextKey(), "path", unusable.Path)
	}
	_, isProblem := errors.AsType[*words.Problem](err)
	_, isFile := errors.AsType[*wordfile.Refusal](err)
	if isProblem || isFile {
		return wordtext.Error(a.texts, err)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Op == "write" {
		if errors.Is(err, syscall.ENOSPC) {
			return a.texts.T("cli.diskFull", "path", game.Printable(failed.Path))
		}
		return a.texts.T("cli.cannotWrite", "path", game.Printable(failed.Path), "cause", failed.Err.Error())
	}
	return narrate.Refusal(a.texts, err)
}

// arguments allows from least to most arguments, or any number from least if most is negative.
func (a *app) arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least {
			return usageError(a.texts.T("cli.missingArgument", "usage", command.UseLine()))
		}
		if most >= 0 && len(args) > most {
			return usageError(a.texts.T("cli.extraArgument", "value", game.Printable(args[most]), "usage", command.UseLine()))
		}
		return nil
	}
}

// subcommandsOnly refuses an argument where only a command may follow.
func (a *app) subcommandsOnly(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	sentence := a.texts.T("cli.unknownCommand", "value", game.Printable(args[0]))
	if near := command.SuggestionsFor(args[0]); len(near) > 0 {
		sentence += " " + a.texts.T("cli.didYouMean", "value", near[0])
	}
	return usageError(sentence)
}

// group returns a command that only holds others.
func (a *app) group(name, short string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: name, Short: short, Args: a.subcommandsOnly, SuggestionsMinimumDistance: 2}
	group.RunE = a.missingCommand
	group.AddCommand(commands...)
	return group
}

func (a *app) missingCommand(group *cobra.Command, _ []string) error {
	var names []string
	for _, command := range group.Commands() {
		names = append(names, command.Name())
	}
	return usageError(a.texts.T("cli.missingCommand", "commands", a.texts.List(names)))
}

func (a *app) flagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return usageError(a.texts.T("cli.unknownFlag", "flag", dashes+game.Printable(unknown.GetSpecifiedName())))
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError(a.texts.T("cli.missingValue", "flag", "--"+missing.GetFlag().Name))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		key := "cli.notNumber"
		if invalid.GetFlag().Value.Type() == "bool" {
			key = "cli.notSwitch"
		}
		return usageError(a.texts.T(key, "flag", "--"+invalid.GetFlag().Name, "value", game.Printable(invalid.GetValue())))
	}
	return usageError(game.Printable(err.Error()))
}
