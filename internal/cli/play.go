package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// gameCommand is the command of one game while its flags are declared.
type gameCommand struct {
	*cobra.Command
	app *app
	// settings apply the flags to a plan, in the order that they were declared.
	settings []func(*terminal.Plan) error
}

// on declares a flag of any type. set is called only if the flag was given.
func on[T any](c *gameCommand, declare func(string, T, string) *T, name, text string, set func(*terminal.Plan, T) error) {
	var unset T
	value := declare(name, unset, c.app.texts.T(text))
	c.settings = append(c.settings, func(plan *terminal.Plan) error {
		if !c.Flags().Changed(name) {
			return nil
		}
		return set(plan, *value)
	})
}

// gameCommand makes a game's command from its description.
func (a *app) gameCommand(rules game.Rules) *cobra.Command {
	c := &gameCommand{app: a, Command: &cobra.Command{
		Use: rules.Name, Short: a.texts.T(rules.About), Long: wrap(a.texts.T(rules.Help)),
		Example: "  suavez " + rules.Name + " " + rules.Example, Args: a.arguments(0, 0), Annotations: keepsSignals,
	}}
	if title := strings.ToLower(narrate.Game(i18n.For(i18n.Portuguese), rules.Name)); title != rules.Name {
		c.Aliases = []string{title}
	}
	c.RunE = func(*cobra.Command, []string) error { return c.play(rules) }
	c.declareTable(rules)
	// Presets come before what they set, so that other flags can adjust them.
	for _, presets := range []bool{true, false} {
		for _, setting := range rules.Settings {
			if setting.Flag != "" && presets == (setting.Sets != nil) {
				c.declare(setting)
			}
		}
	}
	return c.Command
}

// declareTable declares who plays, and for how long.
func (c *gameCommand) declareTable(rules game.Rules) {
	flags, texts := c.Flags(), c.app.texts
	on(c, flags.StringArray, "players", "play.flag.players", func(plan *terminal.Plan, lists []string) error {
		plan.Players = strings.Split(strings.Join(lists, ","), ",")
		plan.Give(terminal.Players)
		return nil
	})
	on(c, flags.Int, "bots", "play.flag.bots", func(plan *terminal.Plan, bots int) error {
		if most := plan.MostWithBots() - 1; bots < 0 || bots > most {
			return usageError(texts.T("play.badBots", "most", most))
		}
		plan.Bots = bots
		plan.Give(terminal.Bots)
		return nil
	})
	on(c, flags.String, "bot-level", "play.flag.botLevel", func(plan *terminal.Plan, typed string) (err error) {
		plan.BotLevel, err = game.ParseLevel(game.Printable(typed))
		return err
	})
	c.complete("bot-level", game.LevelSetting("", ""))
	if rules.Coached {
		on(c, flags.Bool, "coach", "coach.flag", func(plan *terminal.Plan, coach bool) error {
			plan.Coach = coach
			return nil
		})
	}
	if rules.Rounds {
		on(c, flags.Int, "rounds", "play.flag.rounds", func(plan *terminal.Plan, rounds int) error {
			if plan.Rounds = rounds; rounds < 1 {
				return usageError(texts.T("play.badRounds"))
			}
			return nil
		})
	}
}

func (c *gameCommand) declare(setting game.Setting) {
	switch flags := c.Flags(); setting.Kind {
	case game.Switch:
		on(c, flags.Bool, setting.Flag, setting.Usage, give[bool](setting))
	case game.Number, game.Seconds:
		on(c, flags.Int, setting.Flag, setting.Usage, give[int](setting))
	case game.Lists:
		on(c, flags.StringArray, setting.Flag, setting.Usage, give[[]string](setting))
	case game.Titles:
		on(c, flags.StringArray, setting.Flag, setting.Usage, func(plan *terminal.Plan, lists []string) error {
			return give[[]string](setting)(plan, terminal.SplitWords(strings.Join(lists, ",")))
		})
	case game.Letters:
		on(c, flags.String, setting.Flag, setting.Usage, give[string](setting))
	case game.OneOf:
		on(c, flags.String, setting.Flag, setting.Usage, func(plan *terminal.Plan, typed string) error {
			return give[string](setting)(plan, words.Fold(game.Printable(typed)))
		})
		c.complete(setting.Flag, setting)
	}
}

// give answers a setting. A preset answers all that it sets, and draws its own categories in place
// of the remembered ones.
func give[T any](setting game.Setting) func(*terminal.Plan, T) error {
	return func(plan *terminal.Plan, value T) error {
		plan.Set(setting, value)
		plan.Give(setting.Key)
		for _, other := range plan.Rules.Settings {
			if _, ok := setting.Sets[other.Key]; ok && any(value) == true {
				plan.Give(other.Key)
			} else if setting.Sets != nil && other.Kind == game.Lists {
				plan.Set(other, []string(nil))
			}
		}
		return nil
	}
}

func (c *gameCommand) complete(flag string, setting game.Setting) {
	_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(setting.Values(), cobra.ShellCompDirectiveNoFileComp))
}

func (c *gameCommand) play(rules game.Rules) error {
	station, err := c.app.openStation()
	if err != nil {
		return err
	}
	plan := station.LastPlan(rules)
	for _, set := range c.settings {
		if err := set(&plan); err != nil {
			return c.app.misuse(err)
		}
	}
	if err := plan.Check(station.Catalog()); err != nil {
		return c.app.misuse(err)
	}
	return c.app.frontEnd(station).Play(c.Context(), plan)
}
