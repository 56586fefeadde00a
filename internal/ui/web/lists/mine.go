package lists

import (
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

func (a *Area) library(v *site.Visit) *words.Library { return a.libraries(string(v.Texts.Lang)) }

func (a *Area) listMine(v *site.Visit) error { return a.sendMine(v, "") }

func (a *Area) sendMine(v *site.Visit, had string) error {
	catalog, err := a.library(v).Catalog()
	if err != nil {
		return err
	}
	mine := wire.Mine{Words: []string{}, Had: had}
	if category, ok := catalog.Find(words.MineID); ok {
		for _, entry := range category.Entries() {
			mine.Words = append(mine.Words, entry.Word)
		}
	}
	return v.JSON(site.OK, mine)
}

func (a *Area) addMine(v *site.Visit) error {
	var asked room.ListWord
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	word, err := forca.CleanWord(asked.Word)
	if err != nil {
		return err
	}
	report, err := a.library(v).Add(words.MineID, words.Entry{Word: word, Hint: asked.Hint})
	if err != nil {
		return err
	}
	if len(report.Skipped) > 0 {
		return &report.Skipped[0].Problem
	}
	for _, tally := range report.Categories {
		if len(tally.Had) > 0 {
			return a.sendMine(v, tally.Had[0].Word)
		}
	}
	return a.listMine(v)
}

func (a *Area) removeMine(v *site.Visit) error {
	if _, err := a.library(v).Remove(words.MineID, v.R.PathValue("word")); err != nil {
		return err
	}
	return a.listMine(v)
}
