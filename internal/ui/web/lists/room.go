package lists

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

const (
	// maxListWords is far below a stored list's limit, since a room's lists are saved with its every change.
	maxListWords  = 5000
	maxNotes      = 20
	maxOtherNames = 12
)

// setRoomLists takes a room.List as JSON, or a form with pasted text or a file.
func (a *Area) setRoomLists(v *site.Visit) error {
	found, err := a.rooms.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	if !found.HostedBy(v.Visitor) {
		return room.ErrHostOnly
	}
	file, lists, err := a.readRoomLists(v)
	if err != nil {
		return err
	}
	if lists, err = gather(file, lists); err != nil {
		return err
	}
	answer := wire.Lists{Lists: []wire.ListSummary{}, Notes: wordtext.Notes(v.Texts, file.Notes[:min(len(file.Notes), maxNotes)])}
	answer.Notes = append(answer.Notes, SkipLines(v, file.Skipped, maxNotes)...)
	if len(lists) == 0 || len(file.Rows) > 0 && len(lists[0].Words) == 0 {
		return wire.ErrBadList.With(strings.Join(answer.Notes, " "))
	}
	kept, _ := json.Marshal(lists) // plain structs cannot fail
	if len(kept) > site.MaxBodyBytes {
		return wire.ErrTooBig.With(site.MaxBodyBytes >> 10)
	}
	if !v.Owner && !v.Spend(a.listKilobytes, v.Address, len(kept)>>10) {
		return wire.ErrUploading
	}
	if err := found.SetList(v.Visitor, lists...); err != nil {
		return err
	}
	for _, list := range lists {
		answer.Lists = append(answer.Lists, wire.ListSummary{ID: words.Slug(list.Name), Name: list.Name, Words: len(list.Words)})
	}
	return v.JSON(http.StatusOK, answer)
}

// readRoomLists returns the words that were sent and, for JSON, their list, which may stay empty.
func (a *Area) readRoomLists(v *site.Visit) (*wordfile.File, []room.List, error) {
	if !strings.HasPrefix(v.R.Header.Get("Content-Type"), "application/json") {
		file, err := a.ReadUpload(v, "")
		return file, nil, err
	}
	var list room.List
	if err := v.ReadJSON(&list); err != nil {
		return nil, nil, err
	}
	name, err := words.Clean(list.Name)
	file := &wordfile.File{}
	for _, word := range list.Words {
		file.Rows = append(file.Rows, words.Row{Category: name, Entry: words.Entry{Word: word.Word, Also: word.Also, Hint: word.Hint}})
	}
	return file, []room.List{{Name: name}}, err
}

// gather adds a file's sound words to lists, one for each category, and the rest to what it skipped.
func gather(file *wordfile.File, lists []room.List) ([]room.List, error) {
	seen := map[[2]string]bool{}
	for _, row := range file.Rows {
		name, word, problem := cleanRow(row)
		if problem != nil {
			file.Skipped = append(file.Skipped, words.Skip{Origin: row.Origin, Problem: *problem})
			continue
		}
		key := [2]string{words.Slug(name), words.Key(word.Word)}
		if seen[key] {
			continue
		}
		seen[key] = true
		at := slices.IndexFunc(lists, func(list room.List) bool { return words.Slug(list.Name) == key[0] })
		if at < 0 {
			at, lists = len(lists), append(lists, room.List{Name: name})
		}
		lists[at].Words = append(lists[at].Words, word)
		if len(lists) > room.MaxLists {
			return nil, room.ErrTooManyLists.With(room.MaxLists)
		}
		if len(lists[at].Words) > maxListWords {
			return nil, wire.ErrListTooLong.With(maxListWords)
		}
	}
	return lists, nil
}

func cleanRow(row words.Row) (list string, word room.ListWord, problem *words.Problem) {
	clean := func(text string, check func(string) (string, error)) string {
		text, err := check(text)
		if err != nil && problem == nil {
			problem, _ = errors.AsType[*words.Problem](err)
		}
		return text
	}
	word.Word, word.Hint = clean(row.Word, words.Clean), clean(row.Hint, words.CleanHint)
	for _, name := range row.Also[:min(len(row.Also), maxOtherNames)] {
		word.Also = append(word.Also, clean(name, words.Clean))
	}
	if row.Category == "" {
		return "", word, &words.Problem{Reason: words.NoCategory, Text: row.Word}
	}
	list = clean(row.Category, words.Clean)
	return list, word, problem
}
