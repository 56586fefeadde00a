package lists

import (
	"slices"
	"strings"

	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
)

type wordData struct {
	List *words.Category
	words.Entry
	// Spelling and Typed, another name, are as she left them.
	Spelling, Typed string
	Outcome         site.Outcome
}

func (a *Area) wordPage(v *site.Visit) error {
	return a.showWord(v, v.R.FormValue("palavra"), site.NothingDone)
}

func (a *Area) showWord(v *site.Visit, word string, done site.Outcome) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(category.Entries(), func(entry words.Entry) bool { return entry.Word == word })
	if at < 0 {
		return &words.Problem{Reason: words.NoSuchWord, Text: word}
	}
	data := wordData{List: category, Entry: category.Entries()[at], Spelling: word, Outcome: done}
	if done.Failed() {
		data.Spelling, data.Hint, data.Typed = v.R.FormValue("spelling"), v.R.FormValue("hint"), v.R.FormValue("also")
	}
	return v.Render(done.Status, "word", data)
}

func (a *Area) changeWord(v *site.Visit) error {
	word, change := v.R.FormValue("palavra"), words.Amendment{Hint: new(v.R.FormValue("hint"))}
	if v.R.PostForm().Has("spelling") {
		change.Spelling = new(v.R.FormValue("spelling"))
	}
	if also := v.R.FormValue("also"); strings.TrimSpace(also) != "" {
		change.Names = []string{also}
	}
	entry, err := a.library(v).Amend(v.R.PathValue("list"), word, change)
	done := v.OutcomeOf(err, v.Texts.T("site.word.saved"))
	if err == nil {
		word = entry.Word
		if warning := wordtext.Spoiler(v.Texts, entry); warning != "" {
			done.Lines = append(done.Lines, warning)
		}
	}
	return a.showWord(v, word, done)
}
