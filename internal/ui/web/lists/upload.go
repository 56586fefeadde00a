package lists

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// maxFormBytes leaves room for a form's other fields around the largest file.
const maxFormBytes = wordfile.MaxBytes + 64<<10

// ReadUpload gives the words of a form's "table", as the editor sends it, or else of its "file" or
// its pasted "text". If a category is given they all go there; if not, the form's "name" is the
// category of those that have none.
func (a *Area) ReadUpload(v *site.Visit, category string) (*wordfile.File, error) {
	draft, err := a.readDraft(v, category)
	if err != nil {
		return nil, err
	}
	return draft.Apply()
}

// readDraft leaves the visit with the file turn.
func (a *Area) readDraft(v *site.Visit, category string) (*wordfile.Draft, error) {
	if v.R.ContentLength > maxFormBytes {
		return nil, &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	if v.R.ContentLength < 0 || v.R.ContentLength > site.MaxBodyBytes {
		select {
		case a.receiving <- struct{}{}:
			context.AfterFunc(v.R.Context(), func() { <-a.receiving })
		case <-v.R.Context().Done():
			return nil, room.ErrBadCommand
		}
	}
	if err := v.R.ParseForm(maxFormBytes); errors.Is(err, site.ErrLongBody) {
		return nil, err
	} else if err != nil {
		return nil, room.ErrBadCommand
	}
	options := wordfile.Options{
		Category: cmp.Or(category, strings.TrimSpace(v.R.FormValue("name"))), OneList: category != "", Lang: string(v.Texts.Lang),
	}
	if column, _ := strconv.Atoi(v.R.FormValue("wordColumn")); column != 0 {
		options.Roles = map[int]wordfile.Role{column: wordfile.Word}
	}
	options.Catalog, _ = a.library(v).Catalog() // it only helps a guess
	open, source := wordfile.Open, io.Reader(strings.NewReader(v.R.FormValue("text")))
	if table := v.R.FormValue("table"); table != "" {
		open, source = wordfile.Decode, strings.NewReader(table)
		v.R.PostForm().Set("table", "sent") // the request would hold it to its end
	} else if file, name := v.R.TakeFile("file"); file != nil {
		source, options.Name, options.Encoding = file, name, v.R.FormValue("encoding")
		v.R.PostForm().Set("file", "sent")
	} else {
		options.Typed = true
	}
	if err := v.AwaitFileTurn(); err != nil {
		return nil, err
	}
	return open(source, options)
}

// sparingly covers all of a request that stores a list, the page that then shows it too.
func sparingly(handle func(*site.Visit) error) func(*site.Visit) error {
	return func(v *site.Visit) error {
		defer words.Sparingly(v.R.ContentLength > 100<<10)()
		return handle(v)
	}
}

// Edited reports whether a form that has been read came from the editor, which shows its words.
func Edited(v *site.Visit) bool { return v.R.PostFormValue("table") != "" }

// FromFile reports whether the words of a form that has been read came from a file.
func FromFile(v *site.Visit) bool { return v.R.PostFormValue("file") != "" }
