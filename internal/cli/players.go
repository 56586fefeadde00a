package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"suavez/internal/game"
	"suavez/internal/player"
)

func (a *app) playersCommand() *cobra.Command {
	var asJSON, sure bool
	list := a.onStore("list", a.texts.T("store.players.list"), 0, func([]string) error { return a.listPlayers(asJSON) })
	list.Flags().BoolVar(&asJSON, "json", false, a.texts.T("store.flag.json"))
	erase := a.onStore(a.texts.T("store.use.erase"), a.texts.T("store.players.erase"), 1, func(args []string) error {
		return a.erasePlayer(args[0], sure)
	})
	erase.Flags().BoolVar(&sure, "yes", false, a.texts.T("store.flag.yes"))
	return a.group("players", a.texts.T("store.players.about"), list,
		a.onStore(a.texts.T("store.use.rename"), a.texts.T("store.players.rename"), 2, a.renamePlayer),
		a.onStore(a.texts.T("store.use.merge"), a.texts.T("store.players.merge"), 2, a.mergePlayers),
		erase)
}

// onStore returns a command that takes that many arguments, and runs with the store open.
func (a *app) onStore(use, short string, arguments int, run func(args []string) error) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: a.arguments(arguments, arguments)}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := a.openStore(); err != nil {
			return err
		}
		return run(args)
	}
	return command
}

// findPlayer reads "#12" or a name. A name means the owner's player, or else the one guest who has it.
func (a *app) findPlayer(typed string) (player.Standing, error) {
	if digits, ok := strings.CutPrefix(typed, "#"); ok {
		if id, err := strconv.ParseInt(digits, 10, 64); err == nil {
			return a.store.Standing(player.ID(id))
		}
	}
	name := game.Printable(typed)
	found, err := a.store.FindPlayers(name)
	switch {
	case err != nil:
		return player.Standing{}, err
	case len(found) == 0:
		return player.Standing{}, player.ErrUnknown.With(name)
	case len(found) == 1 || !found[0].Guest:
		return found[0], nil
	}
	lines := []string{a.texts.T("store.players.ambiguous", "name", name, "id", found[0].ID)}
	for _, p := range found {
		lines = append(lines, a.playerLine(p))
	}
	return player.Standing{}, failure(strings.Join(lines, "\n"))
}

func (a *app) playerLine(p player.Standing) string {
	return a.texts.T("store.players.line", "id", p.ID, "name", a.playerName(p), "totals", a.totals(p.Points, p.Matches, p.Wins))
}

func (a *app) totals(points, matches, wins int) string {
	return a.texts.List([]string{
		a.texts.N("common.points", points), a.texts.N("store.matches", matches), a.texts.N("store.wins", wins),
	})
}

func (a *app) listPlayers(asJSON bool) error {
	players, err := a.store.Players()
	switch {
	case err != nil:
		return err
	case asJSON:
		return a.sayJSON(append([]player.Standing{}, players...))
	case len(players) == 0:
		a.say(a.texts.T("store.ranking.empty"))
	}
	for _, p := range players {
		a.say(a.playerLine(p))
	}
	return nil
}

func (a *app) renamePlayer(args []string) error {
	name, err := player.CleanName(args[1])
	if err != nil {
		return a.misuse(err)
	}
	p, err := a.findPlayer(args[0])
	if err != nil {
		return err
	}
	if err := a.store.RenamePlayer(p.ID, name); err != nil {
		return err
	}
	a.say(a.texts.T("store.players.renamed", "old", p.Name, "name", name))
	return nil
}

func (a *app) mergePlayers(args []string) error {
	from, err := a.findPlayer(args[0])
	if err != nil {
		return err
	}
	into, err := a.findPlayer(args[1])
	if err != nil {
		return err
	}
	if err := a.store.MergePlayers(from.ID, into.ID); err != nil {
		return err
	}
	a.say(a.texts.T("store.players.merged", "from", a.playerName(from), "into", a.playerName(into)))
	return nil
}

func (a *app) erasePlayer(typed string, sure bool) error {
	p, err := a.findPlayer(typed)
	if err != nil {
		return err
	}
	if !sure {
		return usageError(a.texts.T("store.players.confirm", "player", a.playerLine(p)))
	}
	if err := a.store.ErasePlayer(p.ID); err != nil {
		return err
	}
	a.say(a.texts.T("store.players.erased", "name", a.playerName(p)))
	return nil
}
