package web

import (
	"net/http"

	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

func (s *Server) library(v *visit) *words.Library { return s.Library(string(v.texts.Lang)) }

func (s *Server) listMine(v *visit) error {
	catalog, err := s.library(v).Catalog()
	if err != nil {
		return err
	}
	mine := wire.Mine{Words: []string{}}
	if category, ok := catalog.Find(words.MineID); ok {
		for _, entry := range category.Entries() {
			mine.Words = append(mine.Words, entry.Word)
		}
	}
	return v.json(http.StatusOK, mine)
}

func (s *Server) addMine(v *visit) error {
	var asked room.ListWord
	if err := v.readJSON(&asked); err != nil {
		return err
	}
	word, err := forca.CleanWord(asked.Word)
	if err != nil {
		return err
	}
	report, err := s.library(v).Add(words.MineID, words.Entry{Word: word, Hint: asked.Hint})
	if err != nil {
		return err
	}
	if len(report.Skipped) > 0 {
		return &report.Skipped[0].Problem
	}
	return s.listMine(v)
}

func (s *Server) removeMine(v *visit) error {
	if _, err := s.library(v).Remove(words.MineID, v.r.PathValue("word")); err != nil {
		return err
	}
	return s.listMine(v)
}
