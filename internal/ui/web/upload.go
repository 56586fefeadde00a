package web

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"suavez/internal/room"
	"suavez/internal/words/wordfile"
)

// maxFormBytes leaves room for a form's other fields around the largest file.
const maxFormBytes = wordfile.MaxBytes + 64<<10

// readUpload reads a form's "file", or else its pasted "text". Its "name" is the category of
// words that have none, unless a category is given.
func (s *Server) readUpload(v *visit, category string) (*wordfile.File, error) {
	if v.r.ContentLength > maxFormBytes {
		return nil, &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	v.r.Body = http.MaxBytesReader(v.w, v.body, maxFormBytes)
	err := errors.Join(v.r.ParseForm(), v.r.ParseMultipartForm(1<<20))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return nil, err
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, room.ErrBadCommand
	}
	if form := v.r.MultipartForm; form != nil {
		defer func() { _ = form.RemoveAll() }()
	}
	options := wordfile.Options{Category: cmp.Or(category, strings.TrimSpace(v.r.FormValue("name"))), Encoding: v.r.FormValue("encoding")}
	options.WordColumn, _ = strconv.Atoi(v.r.FormValue("wordColumn"))
	options.Catalog, _ = s.library(v).Catalog() // it only helps a guess
	var source io.Reader = strings.NewReader(v.r.FormValue("text"))
	if file, header, err := v.r.FormFile("file"); err == nil {
		defer func() { _ = file.Close() }()
		source, options.Name = file, header.Filename
	} else {
		options.Encoding = ""
	}
	var read *wordfile.File
	err = s.withFileInMemory(v, func() (err error) {
		read, err = wordfile.Read(source, options)
		return err
	})
	return read, err
}

// withFileInMemory waits its turn, since a file may take a hundred megabytes to read or write.
func (s *Server) withFileInMemory(v *visit, work func() error) error {
	select {
	case s.reading <- struct{}{}:
		defer func() { <-s.reading }()
		return work()
	case <-v.r.Context().Done():
		return room.ErrBadCommand
	}
}
