package app_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/app"
	"suavez/internal/app/appstore"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web/site"
)

func TestAClosedTabResumesItsMatch(t *testing.T) {
	for _, rules := range table.Games {
		t.Run(rules.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := &disk{}
				s := openTab(t, d).start(rules.Name)
				s.move()
				before, b := s.match(), openTab(t, d.left())
				b.get("/", `href="/s/`+s.code+`"`)
				again := b.enter(s.code)
				same(t, "view", again.match().View, before.View)
				again.tries = s.tries
				b.get("/jogadores/1", pointsCell(before.Players[0].Points))
				b.get("/jogadores/1", pointsCell(again.finish().Players[0].Points))
			})
		})
	}
}

func TestASecondTabTakesAMatchOnlyByOpeningIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{}
		first, second := openTab(t, d), openTab(t, d)
		s := first.start("categorias")
		for range 2 {
			second.get("/", s.code)
			second.get("/s/" + s.code)
			s.move()
		}
		same(t, "the first tab was closed", s.latest(room.Closed).Refusal, nil)

		before, taken := s.match(), second.enter(s.code)
		same(t, "view", taken.match().View, before.View)
		first.Refresh()
		same(t, "why the first tab was closed", s.latest(room.Closed).Refusal, &app.ErrOtherTab)

		// Untold, the second finds out when it next writes, and none of that is kept.
		back := first.enter(s.code)
		time.Sleep(30 * time.Second)
		same(t, "why the second was closed", taken.latest(room.Closed).Refusal, &room.ErrElsewhere)
		back.tries = s.tries
		second.get("/jogadores/1", pointsCell(back.finish().Players[0].Points), "<small> / 1</small>")
	})
}

func TestTwoTabsPlayTheirOwnMatchesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{}
		first, second := openTab(t, d), openTab(t, d)
		d.fail(nil, appstore.ErrFull) // so that each gives its match, and Ana, the same ids
		a, b := first.start("categorias"), second.start("forca")
		d.fail(nil, nil)
		for playing := true; playing; {
			playing = a.move()
			playing = b.move() || playing
		}
		time.Sleep(2 * time.Second)
		points := a.match().Players[0].Points + b.match().Players[0].Points
		openTab(t, d.left()).get("/jogadores/1", pointsCell(points), "<small> / 2</small>", "/partidas/1", "/partidas/2")
	})
}

func TestPlayGoesOnWhileStorageFailsAndIsThenSaved(t *testing.T) {
	broken := errors.New("UnknownError")
	for key, faults := range map[string][2]error{"storage.trouble.full": {nil, appstore.ErrFull}, "storage.trouble.failing": {broken, broken}} {
		t.Run(key, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := &disk{}
				b := openTab(t, d)
				s := b.start("categorias")
				d.fail(faults[0], faults[1])
				end := s.finish()
				same(t, "unsaved, and what she was told", []any{end.Unsaved, b.told()}, []any{true, []string{key}})
				openTab(t, d.left()).get("/jogadores/1", pointsCell(0))

				d.fail(nil, nil)
				time.Sleep(2 * time.Second)
				same(t, "unsaved, and what she was told", []any{s.match().Unsaved, b.told()}, []any{false, []string{""}})
				openTab(t, d.left()).get("/jogadores/1", pointsCell(end.Players[0].Points), "<small> / 1</small>")
			})
		})
	}
}

func TestWhereNothingCanBeKeptAllWorksAndABackupSavesIt(t *testing.T) {
	for key, spoil := range map[string]func(*disk){
		"storage.trouble.refused": func(d *disk) { d.fail(appstore.ErrRefused, appstore.ErrRefused) },
		"storage.trouble.newer":   func(d *disk) { _ = d.Commit(0, appstore.Records{"format": "2", "player/1": `"unknown"`}) },
	} {
		t.Run(key, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := &disk{}
				spoil(d)
				_, before, _ := d.Memory.Read("", true)
				b := openTab(t, d)
				end := b.start("categorias").finish()
				same(t, "unsaved, and what she was told", []any{end.Unsaved, b.told()}, []any{true, []string{key}})
				b.ask(form("/palavras", "name", "Lar", "text", "sofá\nmesa"), site.Created)
				_, after, _ := d.Memory.Read("", true)
				same(t, "the disk", after, before)

				elsewhere := openTab(t, &disk{})
				elsewhere.ask(loading(b.get("/copia/baixar")), site.SeeOther)
				for _, b := range []*tab{b, elsewhere} {
					b.get("/jogadores/1", pointsCell(end.Players[0].Points))
					b.get("/palavras/lar", "sofá")
				}
			})
		})
	}
}

func loading(file string) app.Request {
	return app.Request{Method: "POST", Path: "/copia", Files: map[string]app.File{"file": {Name: "copia.json", Data: []byte(file)}}}
}

func TestABackupReplacesEverythingInEveryTabAndCanBeUndone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old := openTab(t, &disk{})
		old.ask(form("/palavras", "name", "Lar", "text", "sofá\nmesa"), site.Created)
		kept := old.start("forca")
		kept.move()
		var file any
		decoder := json.NewDecoder(strings.NewReader(old.get("/copia/baixar")))
		decoder.UseNumber()
		_ = decoder.Decode(&file)
		tidied, _ := json.MarshalIndent(file, "", "\t")

		d := &disk{}
		b, other := openTab(t, d), openTab(t, d)
		other.ask(form("/palavras", "name", "Lar", "text", "cama\npia"), site.Created)
		playing := other.start("adivinhacao")
		b.get(b.ask(loading("\uFEFF"+strings.ReplaceAll(string(tidied), "\n", "\r\n")), site.SeeOther).Location, "foi carregada", "1 jogador")
		other.get("/palavras/lar", "sofá")
		same(t, "why its match ended", playing.latest(room.Closed).Refusal, &app.ErrOtherTab)
		same(t, "view", other.enter(kept.code).match().View, kept.match().View)

		b.ask(form("/copia/desfazer"), site.SeeOther)
		other.get("/palavras/lar", "cama")
		other.enter(playing.code).finish()
	})
}

func TestABadBackupIsRefusedByNameAndChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := openTab(t, &disk{})
		b.start("forca").finish()
		good := b.get("/copia/baixar")
		for file, cause := range map[string]string{
			"":                       "não é uma cópia",
			`{"category":"Lar"}`:     "não é uma cópia",
			"SQLite format 3\x00...": "banco de dados",
			good[:len(good)/2]:       "incompleta",
			strings.Replace(good, `"Ana"`, `"Bia"`, 1):                                "alterada",
			strings.Replace(good, `"format":1`, `"format":2`, 1):                      "mais nova",
			`{"kind":"sua-vez-app-backup","format":2,"records":["of another shape"]}`: "mais nova",
		} {
			b.ask(loading(file), site.BadRequest, cause)
		}
		b.ask(form("/copia"), site.BadRequest, "Escolha o arquivo")
		b.ask(form("/copia/desfazer"), site.BadRequest, "nada para desfazer")
		same(t, "all that is kept", b.get("/copia/baixar"), good)
	})
}

func TestStartingReadsNoMoreAfterManyMatchesAndOnlyUnusedThingsExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, read := &disk{}, map[int]bool{}
		b, code := openTab(t, d), ""
		for range 2 {
			for range 4 {
				s := b.start("forca")
				s.send(room.Command{Type: room.Stop})
				s.socket.Close()
				code = s.code
			}
			later := d.left()
			openTab(t, later).get("/")
			read[later.recordsRead()] = true
		}
		same(t, "different counts of the records read", len(read), 1)

		time.Sleep(31 * 24 * time.Hour)
		b = openTab(t, d)
		time.Sleep(time.Minute)
		b.ask(app.Request{Method: "GET", Path: "/s/" + code}, site.NotFound)
		b.get("/jogadores/1/partidas/1", "Ana")
	})
}
