package lists

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/words/wordfile"
)

// maxFormBytes leaves room for a form's other fields around the largest file.
const maxFormBytes = wordfile.MaxBytes + 64<<10

// ReadUpload reads a form's "file", or else its pasted "text". Its "name" is the category of
// words that have none, unless a category is given.
func (a *Area) ReadUpload(v *site.Visit, category string) (*wordfile.File, error) {
	if v.R.ContentLength > maxFormBytes {
		return nil, &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	v.AllowBody(maxFormBytes)
	err := errors.Join(v.R.ParseForm(), v.R.ParseMultipartForm(1<<20))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return nil, err
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, room.ErrBadCommand
	}
	if form := v.R.MultipartForm; form != nil {
		defer func() { _ = form.RemoveAll() }()
	}
	options := wordfile.Options{Category: cmp.Or(category, strings.TrimSpace(v.R.FormValue("name"))), Encoding: v.R.FormValue("encoding")}
	if column, _ := strconv.Atoi(v.R.FormValue("wordColumn")); column != 0 {
		options.Roles = map[int]wordfile.Role{column: wordfile.Word}
	}
	options.Catalog, _ = a.library(v).Catalog() // it only helps a guess
	var source io.Reader = strings.NewReader(v.R.FormValue("text"))
	if file, header, err := v.R.FormFile("file"); err == nil {
		defer func() { _ = file.Close() }()
		source, options.Name = file, header.Filename
	} else {
		options.Encoding = ""
	}
	var read *wordfile.File
	err = v.WithFileInMemory(func() (err error) {
		read, err = wordfile.Read(source, options)
		return err
	})
	return read, err
}
