package site

import (
	"bytes"
	"html/template"
	"net/url"
	"sync"
	"time"

	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/static"
	"suavez/internal/ui/web/templates"
)

// page is what every template is given.
type page struct {
	Lang  i18n.Lang
	Owner bool
	// App is set if there is no server.
	App bool
	// Path is this page's own, with its query.
	Path string
	// Data is the page's own.
	Data any
}

// Render shows templates/NAME.html inside the layout.
func (v *Visit) Render(status int, name string, data any) error {
	parsed, err := parseTemplate(name, v.Texts)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := parsed.Execute(&html, page{v.Texts.Lang, v.Owner, v.InApp(), v.R.URL.RequestURI(), data}); err != nil {
		return err
	}
	// Another site's POST comes with no cookie, and must not replace the one that the browser has.
	if v.R.Method == "GET" { //nolint:usestdlibvars // the app cannot afford net/http
		v.RememberDevice()
	}
	v.Send(status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

var parsedTemplates sync.Map

// parseTemplate parses a page when it is first shown, so that a game at the terminal pays for none.
func parseTemplate(name string, texts *i18n.Texts) (*template.Template, error) {
	key := string(texts.Lang) + "/" + name
	if parsed, ok := parsedTemplates.Load(key); ok {
		return parsed.(*template.Template), nil
	}
	parsed, err := template.New("layout.html").Funcs(template.FuncMap{
		"t": texts.T, "n": texts.N, "place": texts.Place, "list": texts.List, "areas": texts.Areas,
		"segment":  url.PathEscape,
		"asset":    static.URL,
		"date":     func(at time.Time) template.HTML { return localTime(texts, at) },
		"category": func(name string) string { return narrate.Category(texts, name) },
		"count":    texts.Count,
	}).ParseFS(templates.Files, "layout.html", "parts/*.html", name+".html")
	if err == nil {
		parsedTemplates.Store(key, parsed)
	}
	return parsed, err
}

// localTime is the server's time, with its zone, until js/site/local-time.js makes it the reader's.
func localTime(texts *i18n.Texts, at time.Time) template.HTML {
	shown := template.HTMLEscapeString(at.Local().Format(texts.T("site.dateLayout") + " MST"))
	return template.HTML(`<local-time datetime="` + at.UTC().Format(time.RFC3339) + `">` + shown + `</local-time>`)
}
