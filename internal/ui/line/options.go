package line

import (
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// houseRules is the side step of Categorias. What is chosen here is remembered.
func (s *session) houseRules(plan *terminal.Plan) error {
	options := &plan.Categorias
	flip := func(key, name string, on *bool) choice {
		return choice{key: key, name: s.t(name), about: s.onOrOff(*on), do: func() error { *on = !*on; return nil }}
	}
	defer s.Remember(func(last *terminal.Plan) { last.Categorias, last.BotLevel = *options, plan.BotLevel })
	return s.repeat("terminal.optionsTitle", "terminal.back", func() []choice {
		return []choice{
			{
				key: "1", name: s.t("terminal.categories"), about: terminal.Summary(s.Desk, categorias.Options{Categories: options.Categories}),
				do: func() error { return s.askCategories(&options.Categories) },
			},
			flip("2", "categorias.rule.typos", &options.Typos),
			{key: "3", name: s.t("categorias.rule.lives"), about: strconv.Itoa(options.Lives), do: func() error {
				lives, err := s.askNumber(s.t("terminal.lives", "most", categorias.MaxLives), 1, categorias.MaxLives, options.Lives)
				if err == nil {
					options.Lives = lives
				}
				return err
			}},
			flip("4", "categorias.appeal", &options.Appeals),
			{key: "5", name: s.t("categorias.rule.kids"), about: s.onOrOff(options.Kids), do: func() error {
				seconds := options.Seconds
				if *options = options.WithKids(!options.Kids); plan.Given.Seconds {
					options.Seconds = seconds
				}
				return nil
			}},
			{key: "6", name: s.t("terminal.botLevel"), about: narrate.Level(s.Texts, plan.BotLevel), do: func() error {
				plan.BotLevel = game.Levels[(slices.Index(game.Levels, plan.BotLevel)+1)%len(game.Levels)]
				return nil
			}},
		}
	})
}

func (s *session) onOrOff(on bool) string {
	if on {
		return s.t("terminal.on")
	}
	return s.t("terminal.off")
}

func (s *session) askCategories(picked *[]string) error {
	offered := slices.DeleteFunc(slices.Clone(s.Catalog().All()), func(c *words.Category) bool {
		return c.ForcaOnly || c.Len() == 0
	})
	s.listCategories(offered)
	return s.askUntil(s.t("terminal.pickCategories"), func(answer string) string {
		var ids []string
		for name := range strings.FieldsFuncSeq(answer, func(r rune) bool { return r == ',' || r == ';' }) {
			category := named(offered, name)
			if category == nil {
				return s.complaint(game.ErrUnknownCategory.With(strings.TrimSpace(name)))
			}
			ids = append(ids, category.ID)
		}
		*picked = ids
		return ""
	})
}

func (s *session) listCategories(categories []*words.Category) {
	var choices []choice
	for i, category := range categories {
		choices = append(choices, choice{key: strconv.Itoa(i + 1), name: category.Name, about: s.Texts.N("terminal.size", category.Len())})
	}
	s.list(choices)
}

// named returns the category that an answer gives the number or the name of, or nil.
func named(listed []*words.Category, answer string) *words.Category {
	if number, err := strconv.Atoi(strings.TrimSpace(answer)); err == nil && number >= 1 && number <= len(listed) {
		return listed[number-1]
	}
	category, _ := words.NewCatalog(listed...).Find(answer)
	return category
}
