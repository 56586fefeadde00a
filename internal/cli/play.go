package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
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

func (a *app) gameCommand(name, short, example string) *gameCommand {
	c := &gameCommand{app: a, Command: &cobra.Command{
		Use: name, Short: a.texts.T(short), Long: wrap(narrate.Rules(a.texts, name)), Example: "  suavez " + name + " " + example,
		Args: a.arguments(0, 0), Annotations: keepsSignals,
	}}
	c.RunE = func(*cobra.Command, []string) error { return c.play(name) }
	on(c, c.Flags().StringArray, "players", "play.flag.players", func(plan *terminal.Plan, lists []string) error {
		plan.Players, plan.Given.Players = strings.Split(strings.Join(lists, ","), ","), true
		return nil
	})
	on(c, c.Flags().Int, "bots", "play.flag.bots", func(plan *terminal.Plan, bots int) error {
		if bots < 0 || bots >= game.MaxSeats {
			return usageError(a.texts.T("play.badBots", "most", game.MaxSeats-1))
		}
		plan.Bots, plan.Given.Bots = bots, true
		return nil
	})
	c.level("bot-level", "play.flag.botLevel", func(plan *terminal.Plan, level game.Level) { plan.BotLevel = level })
	return c
}

func (c *gameCommand) level(name, text string, set func(*terminal.Plan, game.Level)) {
	on(c, c.Flags().String, name, text, func(plan *terminal.Plan, typed string) error {
		level, err := game.ParseLevel(game.Printable(typed))
		set(plan, level)
		return err
	})
	_ = c.RegisterFlagCompletionFunc(name, oneOf(game.Levels))
}

func oneOf[T ~string](values []T) cobra.CompletionFunc {
	var choices []string
	for _, value := range values {
		choices = append(choices, string(value))
	}
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

func (c *gameCommand) play(name string) error {
	desk, err := c.app.openDesk()
	if err != nil {
		return err
	}
	plan := desk.LastPlan(name)
	for _, set := range c.settings {
		if err := set(&plan); err != nil {
			return c.app.misuse(err)
		}
	}
	if err := plan.Check(desk.Catalog()); err != nil {
		return c.app.misuse(err)
	}
	return c.app.frontEnd(desk).Play(c.Context(), plan)
}

func (a *app) categoriasCommand() *cobra.Command {
	c := a.gameCommand(categorias.Name, "play.categorias", "--mode classico --players Ana,Bia --timer 20")
	flags := c.Flags()
	on(c, flags.String, "mode", "play.flag.mode", func(plan *terminal.Plan, mode string) error {
		plan.Categorias.Mode, plan.Given.Mode = categorias.Mode(words.Fold(mode)), true
		return nil
	})
	_ = c.RegisterFlagCompletionFunc("mode", oneOf(categorias.Modes))
	// The kids flag comes before those that it sets, so that they can adjust it.
	on(c, flags.Bool, "kids", "play.flag.kids", func(plan *terminal.Plan, kids bool) error {
		plan.Categorias, plan.Given.Seconds = plan.Categorias.WithKids(kids), kids
		plan.Categorias.Categories = nil
		return nil
	})
	on(c, flags.Int, "timer", "play.flag.timer", func(plan *terminal.Plan, seconds int) error {
		plan.Categorias.Seconds, plan.Given.Seconds = seconds, true
		return nil
	})
	on(c, flags.StringArray, "category", "play.flag.category", func(plan *terminal.Plan, names []string) error {
		plan.Categorias.Categories = names
		return nil
	})
	on(c, flags.Bool, "typos", "play.flag.typos", func(plan *terminal.Plan, typos bool) error {
		plan.Categorias.Typos = typos
		return nil
	})
	on(c, flags.Int, "lives", "play.flag.lives", func(plan *terminal.Plan, lives int) error {
		plan.Categorias.Lives = lives
		return nil
	})
	on(c, flags.Bool, "appeals", "play.flag.appeals", func(plan *terminal.Plan, appeals bool) error {
		plan.Categorias.Appeals = appeals
		return nil
	})
	return c.Command
}

func (a *app) adivinhacaoCommand() *cobra.Command {
	c := a.gameCommand(adivinhacao.Name, "play.adivinhacao", "--players Ana,Bia --difficulty medio --rounds 3")
	c.Aliases = []string{"adivinhação"}
	c.level("difficulty", "play.flag.tries", func(plan *terminal.Plan, level game.Level) {
		plan.Adivinhacao.Difficulty, plan.Given.Difficulty = level, true
	})
	on(c, c.Flags().Bool, "coach", "coach.flag", func(plan *terminal.Plan, coach bool) error {
		plan.Coach = coach
		return nil
	})
	on(c, c.Flags().Int, "rounds", "play.flag.rounds", func(plan *terminal.Plan, rounds int) error {
		if plan.Rounds = rounds; rounds < 1 {
			return usageError(a.texts.T("play.badRounds"))
		}
		return nil
	})
	return c.Command
}

func (a *app) forcaCommand() *cobra.Command {
	c := a.gameCommand(forca.Name, "play.forca", "--players Ana --max-errors 6 --category animais")
	on(c, c.Flags().Int, "max-errors", "play.flag.maxErrors", func(plan *terminal.Plan, most int) error {
		plan.Forca.MaxErrors, plan.Given.MaxErrors = most, true
		return nil
	})
	on(c, c.Flags().StringArray, "category", "play.flag.category", func(plan *terminal.Plan, names []string) error {
		plan.Forca.Categories, plan.Given.Categories = names, true
		return nil
	})
	c.level("difficulty", "play.flag.words", func(plan *terminal.Plan, level game.Level) {
		plan.Forca.Difficulty, plan.Given.Difficulty = level, true
	})
	return c.Command
}
