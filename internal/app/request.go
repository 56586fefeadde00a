package app

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/url"
	"runtime/debug"

	"suavez/internal/ui/web/site"
)

// Request is what a page asks of the app, as it would of a server.
type Request struct {
	// Path includes the query.
	Method, Path string
	// Lang is the language that she has chosen, or "".
	Lang string
	// Type is the content type. A form comes as Fields and Files, and anything else as a Body.
	Type   string
	Body   []byte
	Fields url.Values
	Files  map[string]File
}

// File is one that a form brings.
type File struct {
	Name string
	Data []byte
}

func (r Request) length() int64 {
	length := len(r.Body)
	for name, values := range r.Fields {
		for _, value := range values {
			length += len(name) + len(value)
		}
	}
	for _, file := range r.Files {
		length += len(file.Data)
	}
	return int64(length)
}

// Answer serves a request. A panic fails that request alone.
func (a *App) Answer(request Request) (reply site.Reply) {
	a.Refresh()
	ctx, end := context.WithCancel(context.Background())
	defer end()
	carried := &exchange{app: a, ctx: ctx, request: request, reply: &reply}
	v := carried.visit()
	defer func() {
		if cause := recover(); cause != nil {
			v.Refuse(fmt.Errorf("%v\n%s", cause, debug.Stack()))
		}
	}()
	var handle site.Handler
	carried.pattern, carried.blanks, handle = route(a.site.Routes, request.Method, v.R.URL.EscapedPath())
	v.Handle(handle)
	return reply
}

// exchange is a site.Exchange within the app.
type exchange struct {
	app     *App
	ctx     context.Context
	request Request
	pattern string
	blanks  map[string]string
	reply   *site.Reply
}

func (e *exchange) visit() *site.Visit {
	address, err := url.ParseRequestURI(e.request.Path)
	if err != nil {
		address = &url.URL{Path: "//"} // no page is there
	}
	v := e.app.site.NewVisit(&site.Request{Exchange: e, Method: e.request.Method, URL: address, ContentLength: e.request.length()})
	v.Visitor = owner
	return v
}

func (e *exchange) Context() context.Context     { return e.ctx }
func (e *exchange) Pattern() string              { return e.pattern }
func (e *exchange) PathValue(name string) string { return e.blanks[name] }
func (e *exchange) Answer(reply site.Reply)      { *e.reply = reply }
func (e *exchange) Origins() ([]string, bool)    { return []string{e.app.link("")}, false }

func (e *exchange) Header(name string) string {
	if name != "Content-Type" {
		return ""
	}
	return e.request.Type
}

func (e *exchange) Body() io.Reader {
	if len(e.request.Body) > site.MaxBodyBytes {
		return longBody{}
	}
	return bytes.NewReader(e.request.Body)
}

type longBody struct{}

func (longBody) Read([]byte) (int, error) { return 0, site.ErrLongBody }

func (e *exchange) ReadForm(limit int64) (url.Values, error) {
	if e.request.length() > limit {
		return nil, site.ErrLongBody
	}
	return e.request.Fields, nil
}

func (e *exchange) TakeFile(field string) (io.Reader, string) {
	file, ok := e.request.Files[field]
	if delete(e.request.Files, field); !ok {
		return nil, ""
	}
	return bytes.NewReader(file.Data), file.Name
}

// cookies are kept as preferences, but for the language, which the page must know before the engine runs.
const cookies = "cookie/"

func (e *exchange) Cookie(name string) string {
	switch name {
	case site.LangCookie:
		return e.request.Lang
	case site.DeviceCookie:
		return ""
	}
	value, _ := e.app.store.Preference(cookies + name) // a page does without
	return string(value)
}

func (e *exchange) SetCookie(name, value string) {
	if name != site.LangCookie {
		e.app.store.PostPreference("", cookies+name, []byte(value))
	}
}
