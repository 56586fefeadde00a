package app_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"suavez/internal/app"
	"suavez/internal/app/appstore"
	"suavez/internal/table"
	"suavez/internal/ui/web/site"
)

var record = flag.String("record", "", "write a recording of this name in testdata")

// recording is what a release kept, and what it showed of that.
type recording struct {
	Records appstore.Records `json:"records"`
	Backup  string           `json:"backup"`
	Points  int              `json:"points"`
	// Views has that of each unfinished match, by its room.
	Views map[string]any `json:"views"`
}

func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("it runs with -record NAME")
	}
	synctest.Test(t, func(t *testing.T) {
		d, made := &disk{}, recording{Views: map[string]any{}}
		b := openTab(t, d)
		for _, rules := range table.Games {
			made.Points += b.start(rules.Name).finish().Players[0].Points
			s := b.start(rules.Name)
			s.move()
			s.socket.Close()
			made.Points, made.Views[s.code] = made.Points+s.match().Players[0].Points, s.view()
		}
		b.ask(form("/palavras", "name", "Lar", "text", "sofá = divã | para sentar\nmesa"), site.Created)
		b.ask(form("/palavras/frutas", "action", "remove", "word", "Banana"), site.OK)
		b.ask(app.Request{Method: "POST", Path: "/api/words/mine", Body: []byte(`{"word":"saci"}`)}, site.OK)
		made.Backup = b.get("/copia/baixar")
		_, made.Records, _ = d.Read("", true)
		data, _ := json.MarshalIndent(made, "", " ")
		if err := os.WriteFile(filepath.Join("testdata", *record+".recording"), append(data, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}

// within reports whether a JSON value has all of another. Later releases may add fields.
func within(old, now any) bool {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range old {
			if !within(value, fields[name]) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		for i := range old {
			if len(items) != len(old) || !within(old[i], items[i]) {
				return false
			}
		}
		return true
	}
	return old == now
}

func TestWhatAReleaseKeptOpensWholeAndSoDoesItsBackup(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.recording")
	same(t, "there are recordings", len(files) > 0, true)
	for _, file := range files {
		for _, fromBackup := range []bool{false, true} {
			t.Run(fmt.Sprint(filepath.Base(file), ", from its backup: ", fromBackup), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					var kept recording
					data, _ := os.ReadFile(file)
					if err := json.Unmarshal(data, &kept); err != nil {
						t.Fatal(err)
					}
					d := &disk{}
					b := openTab(t, d)
					if fromBackup {
						b.ask(loading(kept.Backup), site.SeeOther)
					} else {
						_ = d.Commit(0, kept.Records)
					}
					b.get("/jogadores/1", "Ana", pointsCell(kept.Points), "<small> / 4</small>")
					b.get("/jogadores/1/partidas/1", "Cachorro")
					b.get("/api/lists/lar", "sofá", "divã", "para sentar")
					b.get("/palavras/frutas", `value="unhide"`)
					b.get("/api/words/mine", "saci")
					for code, view := range kept.Views {
						s := b.enter(code)
						if !within(view, s.view()) {
							t.Errorf("the view was %v, and is %v", view, s.view())
						}
						s.finish()
					}
				})
			})
		}
	}
}
