package line

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// botLevelAt is the place of the bots' level in a side step, however many presets are added:
// scripts rely on a menu's numbers.
const botLevelAt = 5

// askSetting asks for any setting. usual is what Enter answers to a number.
func (s *session) askSetting(plan *terminal.Plan, setting game.Setting, usual any) error {
	switch setting.Kind {
	case game.OneOf:
		return s.askChoice(plan, setting)
	case game.Lists:
		return s.askCategories(plan, setting)
	case game.Titles, game.Letters:
		return s.askTyped(plan, setting)
	case game.Switch:
		yes, err := s.confirm(s.t("terminal.askSwitch", "label", s.t(setting.Label)))
		plan.Set(setting, yes)
		return err
	}
	plain := map[game.Kind]string{game.Number: "terminal.askNumber", game.Seconds: "terminal.askSeconds"}[setting.Kind]
	prompt := s.t(cmp.Or(setting.Question.Prompt, plain), "label", s.t(setting.Label), "least", setting.Least, "most", setting.Most, "usual", usual)
	return s.askUntil(prompt, func(answer string) string {
		number, complaint := terminal.ReadNumber(s.Texts, setting, cmp.Or(answer, strconv.Itoa(usual.(int))))
		if complaint == "" {
			plan.Set(setting, number)
		}
		return complaint
	})
}

// askTyped asks for titles or letters. Enter takes the usual ones.
func (s *session) askTyped(plan *terminal.Plan, setting game.Setting) error {
	s.tell(setting.Help)
	return s.askUntil(s.t("terminal.askTyped", "label", s.t(setting.Label)), func(answer string) string {
		var value any = answer
		if answer == "" {
			value = plan.Usual(setting)
		} else if setting.Kind == game.Titles {
			value = terminal.SplitWords(answer)
		}
		refusal := plan.Refuses(setting, value, s.Catalog())
		if refusal == nil {
			plan.Set(setting, value)
		}
		return s.complaint(refusal)
	})
}

// askChoice asks again after the side step, or a choice that does not suit the players.
func (s *session) askChoice(plan *terminal.Plan, setting game.Setting) (err error) {
	for done := false; !done && err == nil; {
		var choices []choice
		for i, c := range setting.Choices {
			choices = append(choices, choice{
				key: strconv.Itoa(i + 1), name: narrate.Text(s.Texts, c.Label), also: c.Value, about: s.t(c.About),
				do: func() error {
					next := *plan
					next.Set(setting, c.Value)
					if next.Give(setting.Key); next.Check(s.Catalog()) != nil {
						s.say(s.complaint(next.Check(s.Catalog())))
					} else {
						plan.Options, done = next.Options, true
					}
					return nil
				},
			})
		}
		if question, label := plan.SideStep(); question == setting.Key {
			choices = append(choices, choice{key: "O", name: s.t(label), about: s.Summary(*plan), do: func() error { return s.sideStep(plan, label) }})
		}
		if !plan.Rules.Rounds {
			s.say("")
		}
		s.tell(cmp.Or(setting.Question.Heading, setting.Label))
		err = s.choose(s.t(cmp.Or(setting.Question.Prompt, "terminal.choose")), choices)
	}
	return err
}

// sideStep offers the settings that the set-up does not ask, presets last. They are remembered.
func (s *session) sideStep(plan *terminal.Plan, title string) error {
	defer func() { s.RememberOptions(*plan) }()
	if title == "terminal.options" {
		title = "terminal.optionsTitle"
	}
	return s.repeat(title, "terminal.back", func() []choice {
		var choices, presets []choice
		for _, setting := range plan.Aside() {
			value := setting.Get(plan.Options)
			c := choice{name: s.t(setting.Label), about: s.Value(*plan, setting), do: func() error { return s.askSetting(plan, setting, value) }}
			switch setting.Kind {
			case game.Lists:
				c.name = s.t("terminal.categories")
			case game.Switch:
				c.do = func() error { plan.Set(setting, value != true); return nil }
			}
			if setting.Sets != nil {
				presets = append(presets, c)
			} else {
				choices = append(choices, c)
			}
		}
		choices = append(choices, presets...)
		return numbered(1, slices.Insert(choices, min(len(choices), botLevelAt), choice{
			name: s.t("terminal.botLevel"), about: narrate.Level(s.Texts, plan.BotLevel), do: func() error {
				plan.BotLevel = game.Levels[(slices.Index(game.Levels, plan.BotLevel)+1)%len(game.Levels)]
				return nil
			},
		}))
	})
}

func (s *session) askCategories(plan *terminal.Plan, setting game.Setting) error {
	offered := slices.DeleteFunc(slices.Clone(s.Catalog().All()), func(c *words.Category) bool {
		return c.ForcaOnly && !setting.AnyList || c.Len() == 0
	})
	s.listCategories(offered)
	return s.askUntil(s.t("terminal.pickCategories"), func(answer string) string {
		var ids []string
		for _, name := range terminal.SplitWords(answer) {
			category := named(offered, name)
			if category == nil {
				return s.complaint(game.ErrUnknownCategory.With(name))
			}
			ids = append(ids, category.ID)
		}
		plan.Set(setting, ids)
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
