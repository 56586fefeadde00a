package lists

import (
	"encoding/json"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

const (
	// maxListWords is far below a stored list's limit, since a room's lists are saved with its every change.
	maxListWords = 5000
	maxNotes     = 20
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
	file, name, err := a.readRoomLists(v)
	if needsName(err) {
		return wire.ErrBadList.With(v.Texts.T("editor.nameIt"))
	} else if err != nil {
		return err
	}
	if err := v.AwaitFileTurn(); err != nil {
		return err
	}
	report, categories := words.Gather(file.Batch)
	answer := wire.Lists{Lists: []wire.ListSummary{}, Notes: append(notesOn(v, file, report, maxNotes), SkipLines(v, report.Skipped, maxNotes)...)}
	lists, err := roomLists(categories)
	switch {
	case err != nil:
		return err
	case name != "" && len(file.Rows) == 0:
		lists = []room.List{{Name: name}}
	case len(lists) == 0:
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
		if hidden, err := a.library(v).Category(list.Name); err == nil && len(list.Words) > 0 && visibleTo(v, hidden) {
			answer.Notes = append(answer.Notes, v.Texts.T("editor.room.replaced", "name", hidden.Name))
		}
		answer.Lists = append(answer.Lists, wire.ListSummary{ID: words.Slug(list.Name), Name: list.Name, Words: len(list.Words)})
	}
	return v.JSON(site.OK, answer)
}

// readRoomLists returns the words that were sent and, for JSON, the name of their list, which may have none.
func (a *Area) readRoomLists(v *site.Visit) (*wordfile.File, string, error) {
	if !strings.HasPrefix(v.R.Header("Content-Type"), "application/json") {
		file, err := a.ReadUpload(v, "")
		return file, "", err
	}
	var list room.List
	if err := v.ReadJSON(&list); err != nil {
		return nil, "", err
	}
	if strings.TrimSpace(list.Name) == "" {
		return nil, "", &wordfile.Refusal{Cause: wordfile.NeedsCategory}
	}
	name, err := words.Clean(list.Name)
	file := &wordfile.File{}
	for _, word := range list.Words {
		file.Rows = append(file.Rows, words.Row{Category: name, Entry: words.Entry{Word: word.Word, Also: word.Also, Hint: word.Hint}})
	}
	return file, name, err
}

func roomLists(categories []*words.Category) (lists []room.List, err error) {
	if len(categories) > room.MaxLists {
		return nil, room.ErrTooManyLists.With(room.MaxLists)
	}
	for _, category := range categories {
		if category.Len() > maxListWords {
			return nil, wire.ErrListTooLong.With(maxListWords)
		}
		list := room.List{Name: category.Name}
		for _, entry := range category.Entries() {
			list.Words = append(list.Words, room.ListWord{Word: entry.Word, Also: entry.Also, Hint: entry.Hint})
		}
		lists = append(lists, list)
	}
	return lists, nil
}
