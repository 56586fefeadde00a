package serve

import (
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/site"
)

// cookieLife is the longest that browsers allow, in seconds.
const cookieLife = 400 * 24 * 60 * 60

// exchange is a site.Exchange over HTTP.
type exchange struct {
	site *Site
	w    http.ResponseWriter
	r    *http.Request
}

func (e *exchange) Context() context.Context     { return e.r.Context() }
func (e *exchange) Pattern() string              { return e.r.Pattern }
func (e *exchange) PathValue(name string) string { return e.r.PathValue(name) }
func (e *exchange) Header(name string) string    { return e.r.Header.Get(name) }

func (e *exchange) Body() io.Reader {
	return bounded{http.MaxBytesReader(e.w, e.r.Body, site.MaxBodyBytes)}
}

type bounded struct{ io.Reader }

func (b bounded) Read(data []byte) (int, error) {
	n, err := b.Reader.Read(data)
	return n, longBody(err)
}

func longBody(err error) error {
	if _, long := errors.AsType[*http.MaxBytesError](err); long {
		return site.ErrLongBody
	}
	return err
}

// ReadForm holds the form in memory, so that it needs no temporary folder. The request keeps none of
// its fields, so that a handler can let go of a large one.
func (e *exchange) ReadForm(limit int64) (url.Values, error) {
	e.r.Body = http.MaxBytesReader(e.w, e.r.Body, limit)
	err := e.r.ParseForm()
	if parts := e.r.ParseMultipartForm(limit); !errors.Is(parts, http.ErrNotMultipart) {
		err = errors.Join(err, parts)
	}
	if e.r.Form = nil; e.r.MultipartForm != nil {
		e.r.MultipartForm.Value = nil
	}
	return e.r.PostForm, longBody(err)
}

func (e *exchange) TakeFile(field string) (io.Reader, string) {
	if e.r.MultipartForm == nil {
		return nil, ""
	}
	file, header, err := e.r.FormFile(field)
	if err != nil {
		return nil, ""
	}
	*header = multipart.FileHeader{Filename: header.Filename} // lets go of its bytes, once they are read
	return file, header.Filename
}

func (e *exchange) Cookie(name string) string {
	cookie, err := e.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (e *exchange) SetCookie(name, value string) {
	public := e.site.Listener.PublicURL
	http.SetCookie(e.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieLife, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: public != nil && public.Scheme == "https" && !isLocalName(hostName(e.r.Host)),
	})
}

// Origins takes an address that has just worked for another device to be better than any guess.
func (e *exchange) Origins() ([]string, bool) {
	origins, used := e.site.Listener.Origins(), "http://"+e.r.Host
	if e.site.Listener.PublicURL == nil && !listen.IsLoopback(used) {
		origins = append([]string{used}, slices.DeleteFunc(origins, func(other string) bool { return other == used })...)
	}
	return origins, !listen.IsLoopback(origins[0])
}

func (e *exchange) Answer(reply site.Reply) {
	header, body := e.w.Header(), reply.Body
	if reply.Location != "" {
		http.Redirect(e.w, e.r, reply.Location, reply.Status)
		return
	}
	header.Set("Content-Type", reply.Type)
	if reply.File != "" {
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": reply.File}))
	}
	if reply.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(reply.RetryAfter))
	}
	header.Add("Vary", "Accept-Encoding")
	if len(body) > 1<<10 && AcceptsGzip(e.r) {
		header.Set("Content-Encoding", "gzip")
		body = compress(body)
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	reply.Ready()
	e.w.WriteHeader(reply.Status)
	_, _ = e.w.Write(body)
}
