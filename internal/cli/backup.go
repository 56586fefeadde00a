package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"suavez/internal/store"
)

func (a *app) backupCommand() *cobra.Command {
	command := &cobra.Command{Use: a.texts.T("store.use.backup"), Short: a.texts.T("store.backup.about"), Args: a.arguments(1, 1)}
	command.RunE = func(_ *cobra.Command, args []string) error {
		dir, err := a.dir()
		if err != nil {
			return err
		}
		flaws, err := store.Backup(dir, args[0])
		if err != nil {
			return err
		}
		a.say(a.texts.T("store.backup.done", "path", args[0]))
		if len(flaws) > 0 {
			a.warn(a.flawed(args[0], flaws))
		}
		return nil
	}
	return command
}

func (a *app) flawed(file string, flaws store.Flaws) string {
	return a.texts.T("store.backup.flawed", "path", file, "flaws", flaws.Error())
}

func (a *app) restoreCommand() *cobra.Command {
	command := &cobra.Command{Use: a.texts.T("store.use.restore"), Short: a.texts.T("store.restore.about"), Args: a.arguments(1, 1)}
	force := command.Flags().Bool("force", false, a.texts.T("store.flag.force"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		dir, err := a.dir()
		if err != nil {
			return err
		}
		replaced, err := store.Restore(dir, args[0], *force)
		if flaws, ok := errors.AsType[store.Flaws](err); ok {
			return failure(a.flawed(args[0], flaws))
		}
		if replaced != "" {
			defer a.say(a.texts.T("store.restore.aside", "path", replaced))
		}
		if err == nil {
			a.say(a.texts.T("store.restore.done", "path", args[0]))
		}
		return err
	}
	return command
}
