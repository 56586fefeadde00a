package cli

import (
	"github.com/spf13/cobra"

	"suavez/internal/store"
)

func (a *app) backupCommand() *cobra.Command {
	return a.onStore(a.texts.T("store.use.backup"), a.texts.T("store.backup.about"), 1, func(args []string) error {
		if err := a.store.Backup(args[0]); err != nil {
			return err
		}
		a.say(a.texts.T("store.backup.done", "path", args[0]))
		return nil
	})
}

func (a *app) restoreCommand() *cobra.Command {
	command := &cobra.Command{Use: a.texts.T("store.use.restore"), Short: a.texts.T("store.restore.about"), Args: a.arguments(1, 1)}
	command.RunE = func(_ *cobra.Command, args []string) error {
		dir, err := a.dir()
		if err != nil {
			return err
		}
		replaced, err := store.Restore(dir, args[0])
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
