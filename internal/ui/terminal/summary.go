package terminal

import (
	"strings"

	"suavez/internal/game/categorias"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// Describe names an interrupted match by its game and its players.
func Describe(texts *i18n.Texts, match room.Interrupted) string {
	return strings.TrimSuffix(narrate.Game(texts, match.Game)+": "+texts.List(match.Players), ": ")
}

// Summary names the categories and house rules that a table has chosen, or is empty.
func Summary(desk *Desk, options categorias.Options) string {
	var parts []string
	for _, name := range options.Categories {
		if category, ok := desk.Catalog().Find(name); ok {
			parts = append(parts, category.Name)
		}
	}
	if options.Kids {
		parts = append(parts, desk.Texts.T("categorias.rule.kids"))
	}
	if options.Typos {
		parts = append(parts, desk.Texts.T("categorias.rule.typos"))
	}
	if options.Lives > 1 {
		parts = append(parts, desk.Texts.T("categorias.rule.livesCount", "n", options.Lives))
	}
	if options.Appeals {
		parts = append(parts, desk.Texts.T("categorias.appeal"))
	}
	return strings.Join(parts, ", ")
}
