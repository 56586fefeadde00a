package publish

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"suavez/internal/app"
	"suavez/internal/i18n"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/static"
)

//go:embed shell.html
var shellSource string

// pages are the shell's document for a host and for a file, each up to its ending.
type pages struct {
	Hosted string `json:"hosted"`
	File   string `json:"file"`
}

// early is what the shell has before its pack, as js/app/early.js reads it.
type early struct {
	Languages map[i18n.Lang]language `json:"languages"`
	Sources   map[string]string      `json:"sources"`
	Unpacker  string                 `json:"unpacker"`
}

type language struct {
	Home  string            `json:"home"`
	Texts map[string]string `json:"texts"`
}

func newEarly() (early, error) {
	engine := app.New(app.Config{})
	defer engine.Close()
	made := early{Languages: map[i18n.Lang]language{}}
	var names []string
	for _, lang := range []i18n.Lang{i18n.Portuguese, i18n.English} {
		reply := engine.Answer(app.Request{Method: "GET", Path: "/", Lang: string(lang)})
		if reply.Status != site.OK {
			return made, fmt.Errorf("the home page answered %d", reply.Status)
		}
		home := served.ReplaceAllString(string(reply.Body), `$1"`)
		made.Languages[lang] = language{home, i18n.For(lang).Areas("shell", "storage.trouble", "storage.title")}
		names = append(names, namesIn(home, linked)...)
	}
	var sourcesErr, unpackerErr error
	made.Sources, sourcesErr = bundled(names)
	made.Unpacker, unpackerErr = static.Text("js/app/unpacker.js")
	return made, errors.Join(sourcesErr, unpackerErr)
}

func shellPages() (pages, error) {
	carried, err := newEarly()
	if err != nil {
		return pages{}, err
	}
	texts := i18n.For(i18n.Portuguese)
	shell, err := template.New("").Funcs(template.FuncMap{
		"t":      texts.T,
		"style":  func(source string) (template.CSS, error) { return inline[template.CSS](source) },
		"script": func(source string) (template.JS, error) { return inline[template.JS](source) },
	}).Parse(shellSource)
	if err != nil {
		return pages{}, err
	}
	data := map[string]any{
		"Lang": texts.Lang, "Early": template.JS(jsonOf(carried)), "Paper": paper, "Manifest": manifestName, "TouchIcon": touchIcon.name,
		"Icon": template.URL("data:image/svg+xml," + url.PathEscape(carried.Sources["icon.svg"])),
	}
	var file, hosted strings.Builder
	err = shell.Execute(&file, data)
	data["Hosted"] = true
	err = errors.Join(err, shell.Execute(&hosted, data))
	return pages{hosted.String(), file.String()}, err
}

func inline[Kind ~string](source string) (Kind, error) {
	text, err := static.Text(source)
	return Kind(text), err
}

// jsonOf escapes only what would end or upset a script element, so that a source stays like its copies.
func jsonOf(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings and numbers cannot fail
	return []byte(strings.NewReplacer("</script", `<\/script`, "<!--", `\u003c!--`, "\n", "").Replace(text.String()))
}
