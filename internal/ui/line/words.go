package line

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
)

func (s *session) wordsMenu() error {
	return s.repeat("terminal.wordsTitle", "terminal.back", func() []choice {
		return []choice{
			{key: "1", name: s.t("terminal.listCategories"), do: func() error { s.listCategories(s.Catalog().All()); return nil }},
			{key: "2", name: s.t("terminal.newCategory"), do: s.createCategory},
			{key: "3", name: s.t("terminal.addWords"), do: s.inCategory(s.addWords)},
			{key: "4", name: s.t("terminal.removeWords"), do: s.inCategory(s.removeWords)},
			{key: "5", name: s.t("terminal.showWords"), do: s.inCategory(s.showWords)},
		}
	})
}

// inCategory returns a step that asks for a category first. An empty answer gives up.
func (s *session) inCategory(step func(id string) error) func() error {
	return func() error {
		listed := s.Catalog().All()
		s.listCategories(listed)
		var category *words.Category
		err := s.askUntil(s.t("terminal.whichCategory"), func(answer string) string {
			if category = named(listed, answer); category == nil && answer != "" {
				return s.complaint(game.ErrUnknownCategory.With(wordtext.Excerpt(answer)))
			}
			return ""
		})
		if err != nil || category == nil {
			return err
		}
		return step(category.ID)
	}
}

func (s *session) createCategory() error {
	var id string
	err := s.askUntil(s.t("terminal.categoryName"), func(answer string) string {
		var refusal error
		if answer != "" {
			if id, refusal = s.Library().Create(answer); refusal != nil {
				return wordtext.Error(s.Texts, refusal)
			}
		}
		return ""
	})
	if err != nil || id == "" {
		return err
	}
	return s.addWords(id)
}

// eachLine reads lists of words until an empty line, and prints what edit makes of each.
func (s *session) eachLine(prompt string, edit func(typed []string) ([]string, error)) error {
	for {
		answer, err := s.ask(prompt)
		if err != nil || answer == "" {
			return err
		}
		lines, refusal := edit(terminal.SplitWords(answer))
		if refusal != nil {
			lines = []string{wordtext.Error(s.Texts, refusal)}
		}
		s.say(lines...)
	}
}

func (s *session) addWords(id string) error {
	return s.eachLine(s.t("terminal.wordsToAdd"), func(typed []string) ([]string, error) {
		entries := make([]words.Entry, len(typed))
		for i, word := range typed {
			entries[i].Word = word
		}
		report, err := s.Library().Add(id, entries...)
		if err != nil {
			return nil, err
		}
		return wordtext.Report(s.Texts, report), nil
	})
}

func (s *session) removeWords(id string) error {
	return s.eachLine(s.t("terminal.wordsToRemove"), func(typed []string) (lines []string, err error) {
		removed, err := s.Library().Remove(id, typed...)
		for _, removal := range removed {
			lines = append(lines, wordtext.Removal(s.Texts, removal))
		}
		return lines, err
	})
}

func (s *session) showWords(id string) error {
	var listed []string
	if category, ok := s.Catalog().Find(id); ok {
		for _, entry := range category.Entries() {
			listed = append(listed, entry.Word)
		}
	}
	s.say(strings.Join(listed, ", "), s.Texts.N("terminal.size", len(listed)))
	return nil
}
