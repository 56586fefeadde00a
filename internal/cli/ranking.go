package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

func (a *app) rankingCommand() *cobra.Command {
	var name string
	var asJSON bool
	command := &cobra.Command{Use: "ranking", Short: a.texts.T("store.ranking.about"), Args: a.arguments(0, 0)}
	command.RunE = func(command *cobra.Command, _ []string) error {
		title := a.texts.T("store.ranking.title")
		if command.Flags().Changed("game") {
			rules, err := table.Find(name)
			if err != nil {
				return a.misuse(err)
			}
			name, title = rules.Name, a.texts.T("store.ranking.titleOf", "game", narrate.Game(a.texts, rules.Name))
		}
		if err := a.openStore(); err != nil {
			return err
		}
		ranking, err := a.store.Ranking(name, 0)
		switch {
		case err != nil:
			return err
		case asJSON:
			return a.sayJSON(ranking)
		case len(ranking) == 0:
			title = a.texts.T("store.ranking.empty")
		}
		a.say(title)
		for _, standing := range ranking {
			a.say(narrate.Standing(a.texts, standing.Place, a.playerName(standing), standing.Points))
		}
		return nil
	}
	command.Flags().StringVar(&name, "game", "", a.texts.T("store.flag.game"))
	command.Flags().BoolVar(&asJSON, "json", false, a.texts.T("store.flag.json"))
	return command
}

// playerName tells a guest from the owner's player of the same name.
func (a *app) playerName(p player.Standing) string {
	if p.Guest {
		return a.texts.T("store.guest", "name", p.Name)
	}
	return p.Name
}

func (a *app) sayJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
