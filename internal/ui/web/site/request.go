package site

import (
	"context"
	"errors"
	"io"
	"net/url"
)

// MaxBodyBytes bounds a request's body, unless its handler reads a larger form.
const MaxBodyBytes = 1 << 20

// ErrLongBody is the error of reading a body past its limit.
var ErrLongBody = errors.New("the request's body is too long")

// Exchange carries one request and its answer: over HTTP, or between the app's pages and its Worker.
type Exchange interface {
	Context() context.Context
	// Pattern is that of its route, and PathValue gives one of the pattern's blanks.
	Pattern() string
	PathValue(name string) string
	Header(name string) string
	// Body fails with ErrLongBody past MaxBodyBytes.
	Body() io.Reader
	// ReadForm returns the fields of the body, if it is a form of at most that many bytes.
	ReadForm(limit int64) (url.Values, error)
	// TakeFile returns a file of the form that was read, once, or nil.
	TakeFile(field string) (file io.Reader, name string)
	Cookie(name string) string
	SetCookie(name, value string)
	// Origins returns the site's addresses, the best first, and whether another device can use that one.
	Origins() (origins []string, reachable bool)
	// Answer is called once.
	Answer(Reply)
}

// Reply is the answer to a request.
type Reply struct {
	Status int
	// Location is where a redirect leads. Any other reply has a Body of some Type.
	Location string
	Type     string
	Body     []byte
	// File, if set, is the name to save the body under.
	File string
	// RetryAfter is in seconds, or zero.
	RetryAfter int
	// Ready is to be called before waiting for a slow reader.
	Ready func()
}

// Request is what a visit asks for.
type Request struct {
	Exchange
	Method string
	URL    *url.URL
	// ContentLength is negative if it is not known.
	ContentLength int64

	posted  url.Values
	formErr error
}

// ParseForm reads the body's form, once. A handler that takes more than MaxBodyBytes calls it first.
func (r *Request) ParseForm(limit int64) error {
	if r.posted == nil {
		if r.posted, r.formErr = r.ReadForm(limit); r.posted == nil {
			r.posted = url.Values{}
		}
	}
	return r.formErr
}

// PostForm returns the fields of the body. One that cannot be read has none.
func (r *Request) PostForm() url.Values {
	_ = r.ParseForm(MaxBodyBytes)
	return r.posted
}

// PostFormValue returns a field of the body.
func (r *Request) PostFormValue(name string) string { return r.PostForm().Get(name) }

// FormValue returns a field of the body, or else of the query.
func (r *Request) FormValue(name string) string {
	if r.PostForm().Has(name) {
		return r.posted.Get(name)
	}
	return r.URL.Query().Get(name)
}
