// Package cli reads the command line and wires the other packages together. It holds no rule
// and draws no screen.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/table"
)

// Exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// Run carries out a command line, and returns the exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	// Cobra would otherwise turn away a double click on Windows.
	cobra.MousetrapHelpText = ""
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	lang, _ := i18n.Parse(languageIn(args))
	a := &app{texts: i18n.For(lang), in: in, out: out, errOut: errOut, stopSignals: stop}
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if err = errors.Join(err, a.close()); err == nil {
		return exitDone
	}
	a.warn(a.explain(err))
	if _, ok := errors.AsType[usageError](err); ok {
		a.warn(a.texts.T("cli.seeHelp", "command", command.CommandPath()))
		return exitUsage
	}
	return exitFailed
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "suavez", Short: a.texts.T("cli.about"), Long: a.texts.T("cli.long"), Version: version(),
		Args: a.subcommandsOnly, SilenceErrors: true, SilenceUsage: true, SuggestionsMinimumDistance: 2,
		PersistentPreRunE: a.prepare, RunE: a.menu, Annotations: keepsSignals,
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	flags := root.PersistentFlags()
	flags.StringVar(&a.dataDir, "data-dir", "", a.texts.T("cli.flag.dataDir"))
	flags.Int64Var(&a.seed, "seed", 0, a.texts.T("cli.flag.seed"))
	flags.BoolVar(&a.plain, "plain", false, a.texts.T("cli.flag.plain"))
	flags.StringVar(&a.lang, "lang", os.Getenv(langVariable), a.texts.T("cli.flag.lang"))
	flags.StringVar(&a.zoneName, "time-zone", os.Getenv(zoneVariable), a.texts.T("daily.flag.zone"))
	for _, rules := range table.Games {
		root.AddCommand(a.gameCommand(rules))
	}
	for _, command := range []func() *cobra.Command{
		a.dailyCommand,
		a.serveCommand,
		a.joinCommand,
		a.wordsCommand,
		a.worksheetCommand,
		a.rankingCommand,
		a.statsCommand,
		a.playersCommand,
		a.backupCommand,
		a.restoreCommand,
	} {
		root.AddCommand(command())
	}
	a.translate(root)
	return root
}

// keepsSignals marks a command that watches its context and leaves cleanly when it is done.
// Any other is simply ended by a signal.
var keepsSignals = map[string]string{"signals": "context"}

// prepare checks the flags that every command has.
func (a *app) prepare(command *cobra.Command, _ []string) error {
	if command.Annotations["signals"] == "" {
		a.stopSignals()
	}
	if _, ok := i18n.Parse(a.lang); a.lang != "" && !ok {
		return usageError(a.texts.T("cli.badLang", "value", game.Printable(a.lang)))
	}
	a.seeded = command.Flags().Changed("seed")
	return a.readZone()
}

const langVariable = "SUAVEZ_LANG"

// languageIn finds --lang before the flags are parsed, since their help and errors need it.
func languageIn(args []string) string {
	lang := os.Getenv(langVariable)
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			lang = value
		} else if arg == "--lang" && i+1 < len(args) {
			lang = args[i+1]
		} else if arg == "--" {
			break
		}
	}
	return lang
}

// say prints lines to standard output.
func (a *app) say(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.out, line)
	}
}

// warn prints lines to standard error.
func (a *app) warn(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.errOut, line)
	}
}
