package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// tryer plays the day's challenge, and keeps all that her page is sent.
type tryer struct {
	*browser
	conn  *room.Conn
	got   strings.Builder
	match *table.Update
}

func (p *tryer) Deliver(data []byte) {
	var message room.Message
	must(0, json.Unmarshal(data, &message))
	if p.got.Write(data); message.Match != nil {
		p.match = message.Match
	}
}

func (p *tryer) Close() {}

// load does what opening or reloading the page does.
func (p *tryer) load() {
	var day Day
	entered := p.api(http.MethodPost, "/api/daily", nil).is(http.StatusOK).Body.String()
	must(0, json.Unmarshal([]byte(entered), &day))
	p.got.WriteString(p.get("/desafio").is(http.StatusOK).Body.String() + entered + p.get("/api/daily").Body.String())
	p.conn = must(must(p.Hub.Find(day.Room)).Connect(p.visitor(), p))
}

func (p *tryer) move(kind, text string) {
	p.conn.Send(room.Moving(p.match.Waits[0].Answer(kind, text)))
}

// playDay loses both halves. It returns the answers, and what came before each was revealed.
func (p *tryer) playDay() (word string, number int, beforeWord, beforeNumber string) {
	p.load()
	p.conn.Send(room.Command{Type: room.Start})
	for n := 0; p.match.Result == nil; n++ {
		p.load()
		beforeWord = p.got.String()
		p.move(forca.Word, fmt.Sprint("zz", n))
	}
	word, from := p.match.View.(forca.View).Word, p.got.Len()
	p.conn.Send(room.Command{Type: room.Start})
	for n := 1; p.match.Result == nil; n++ {
		p.load()
		beforeNumber = p.got.String()[from:]
		p.move(adivinhacao.Guess, fmt.Sprint(n))
	}
	p.load()
	return word, p.match.View.(adivinhacao.View).Searches[0].Secret, beforeWord, beforeNumber
}

func newTryer(t *testing.T, seed uint64) *tryer {
	p := &tryer{browser: newSite(t).guest()}
	p.Challenge.Seed = &seed
	p.cookies[deviceCookie].Value = strings.Repeat("A", 26)
	return p
}

func TestTheDailyPageReceivesNoAnswerBeforeItsRevealNorTomorrows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		holds := func(sent, word string) bool { return strings.Contains(words.Key(sent), words.Key(word)) }
		ana := newTryer(t, 1)
		word, number, beforeWord, beforeNumber := ana.playDay()
		today := ana.got.String()
		equal(t, "the word before its reveal", holds(beforeWord, word), false)
		equal(t, "the word after it", holds(today, word), true)

		// A number is too short to search for. If what is sent is the same for two, it tells neither.
		_, other, _, beforeOther := newTryer(t, 2).playDay()
		equal(t, "the numbers differ", other != number, true)
		equal(t, "what came before each is the same", beforeOther == beforeNumber, true)

		time.Sleep(24 * time.Hour)
		tomorrow, _, _, _ := ana.playDay()
		equal(t, "tomorrow's word, today", holds(today, tomorrow), false)
		ana.get("/api/daily").is(http.StatusOK, `"streak":2`)
	})
}

func TestATryHasItsResultToShareAfterMidnight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ana := newTryer(t, 1)
		ana.playDay()
		before := ana.get("/api/daily").is(http.StatusOK, `"share"`).Body.String()
		time.Sleep(24 * time.Hour)
		ana.get("/api/daily").is(http.StatusOK, `"number":null`)
		equal(t, "her latest try", ana.get("/api/daily?latest").Body.String(), before)
	})
}
