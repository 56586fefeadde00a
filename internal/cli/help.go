package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// helpWidth fits the narrowest terminal that the program supports.
const helpWidth = 80

// wrap breaks a paragraph into lines for the help.
func wrap(paragraph string) string { return ansi.Wordwrap(paragraph, helpWidth-1, "") }

// translate puts all that cobra would say in English into the chosen language.
func (a *app) translate(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	root.PersistentFlags().BoolP("help", "h", false, a.texts.T("cli.flag.help"))
	root.PersistentFlags().Bool("version", false, a.texts.T("cli.flag.version"))
	root.SetVersionTemplate("suavez {{.Version}}\n")
	root.SetFlagErrorFunc(a.flagError)
	root.SetUsageFunc(a.printUsage)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Short, command.Long = a.texts.T("cli.help"), ""
			command.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, _ := root.Find(args)
				if !topic.HasSubCommands() {
					return nil
				}
				return a.subcommandsOnly(topic, rest)
			}
		case "completion":
			command.Short, command.Long, command.Args = a.texts.T("cli.completion"), "", a.subcommandsOnly
			command.RunE = a.missingCommand
			for _, shell := range command.Commands() {
				shell.Short, shell.Args = a.texts.T("cli.shell", "shell", shell.Name()), a.arguments(0, 0)
			}
		}
	}
	var adapt func(*cobra.Command)
	adapt = func(command *cobra.Command) {
		command.Version, command.DisableFlagsInUseLine = root.Version, true
		for _, child := range command.Commands() {
			adapt(child)
		}
	}
	adapt(root)
}

func (a *app) printUsage(command *cobra.Command) error {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "%s\n%s\n\n", title, strings.TrimRight(body, "\n"))
		}
	}
	usage, commands := command.UseLine(), ""
	for _, child := range command.Commands() {
		if !child.Hidden {
			commands += fmt.Sprintf("  %-*s  %s\n", child.NamePadding(), child.Name(), child.Short)
		}
	}
	if commands != "" {
		usage += " " + a.texts.T("cli.usage.command")
	}
	section(a.texts.T("cli.title.usage"), "  "+usage+" "+a.texts.T("cli.usage.flags"))
	section(a.texts.T("cli.title.examples"), command.Example)
	section(a.texts.T("cli.title.commands"), commands)
	section(a.texts.T("cli.title.flags"), flagUsages(command.LocalFlags()))
	section(a.texts.T("cli.title.global"), flagUsages(command.InheritedFlags()))
	_, err := fmt.Fprintln(command.OutOrStdout(), strings.TrimRight(text.String(), "\n"))
	return err
}

// flagUsages stands in for pflag's own, which speaks English and misaligns accented letters.
// A word in back quotes names the flag's value, and a flag's text names its default.
func flagUsages(flags *pflag.FlagSet) string {
	const column = 25
	var text strings.Builder
	flags.VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if len(value) > 1 {
			usage = strings.Replace(usage, value, strings.ToLower(value), 1)
		}
		usage = strings.ReplaceAll(ansi.Wordwrap(usage, helpWidth-column-1, ""), "\n", "\n"+strings.Repeat(" ", column))
		fmt.Fprintf(&text, "%-*s %s\n", column-1, "  --"+flag.Name+" "+value, usage)
	})
	return text.String()
}
