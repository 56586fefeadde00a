package challenge_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web"
	"suavez/internal/ui/web/challenge"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/webtest"
	"suavez/internal/words"
)

// tryer plays the day's challenge, and keeps all that her page is sent.
type tryer struct {
	*webtest.Browser
	conn  *room.Conn
	got   strings.Builder
	match *table.Update
}

func (p *tryer) Deliver(data []byte) {
	var message room.Message
	webtest.Must(0, json.Unmarshal(data, &message))
	if p.got.Write(data); message.Match != nil {
		p.match = message.Match
	}
}

func (p *tryer) Close() {}

// load does what opening or reloading the page does.
func (p *tryer) load() {
	var day challenge.Day
	entered := p.API(http.MethodPost, "/api/daily", nil).Is(http.StatusOK).Body.String()
	webtest.Must(0, json.Unmarshal([]byte(entered), &day))
	p.got.WriteString(p.Get("/desafio").Is(http.StatusOK).Body.String() + entered + p.Get("/api/daily").Body.String())
	p.conn = webtest.Must(webtest.Must(p.Hub.Find(day.Room)).Connect(p.Visitor(), p))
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
	p := &tryer{Browser: webtest.NewSite(t).Guest()}
	p.Challenge.Seed = &seed
	p.Cookies[site.DeviceCookie].Value = strings.Repeat("A", 26)
	return p
}

func TestTheDailyPageReceivesNoAnswerBeforeItsRevealNorTomorrows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		holds := func(sent, word string) bool { return strings.Contains(words.Key(sent), words.Key(word)) }
		ana := newTryer(t, 1)
		word, number, beforeWord, beforeNumber := ana.playDay()
		today := ana.got.String()
		webtest.Equal(t, "the word before its reveal", holds(beforeWord, word), false)
		webtest.Equal(t, "the word after it", holds(today, word), true)

		// A number is too short to search for. If what is sent is the same for two, it tells neither.
		_, other, _, beforeOther := newTryer(t, 2).playDay()
		webtest.Equal(t, "the numbers differ", other != number, true)
		webtest.Equal(t, "what came before each is the same", beforeOther == beforeNumber, true)

		time.Sleep(24 * time.Hour)
		tomorrow, _, _, _ := ana.playDay()
		webtest.Equal(t, "tomorrow's word, today", holds(today, tomorrow), false)
		ana.Get("/api/daily").Is(http.StatusOK, `"streak":2`)
	})
}

func TestATryHasItsResultToShareAfterMidnight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ana := newTryer(t, 1)
		ana.playDay()
		shared := func(path string) string {
			var day challenge.Day
			webtest.Must(0, json.Unmarshal(ana.Get(path).Is(http.StatusOK, `"share"`).Body.Bytes(), &day))
			return strings.Join(day.Share, "\n")
		}
		before := shared("/api/daily")
		time.Sleep(24 * time.Hour)
		ana.Get("/api/daily").Is(http.StatusOK, `"number":null`)
		webtest.Equal(t, "her latest try", shared("/api/daily?latest"), before)
		webtest.Equal(t, "her try by its date", shared("/api/daily?day=2000-01-01"), before)
		ana.API(http.MethodPost, "/api/daily?day=2000-01-03", nil).Is(http.StatusBadRequest, "no_daily", "últimos 27 dias")
	})
}

func TestTheSharedTextHasALinkOnlyWhereThereIsAPublicAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ana := newTryer(t, 1)
		ana.playDay()
		ana.Get("/api/daily").Is(http.StatusOK, `(recorde: 1)"]`)
		public := &url.URL{Scheme: "https", Host: "jogos.example"}
		ana.Server = web.New(web.Config{Hub: ana.Hub, Challenge: ana.Challenge, Lang: i18n.Portuguese, PublicURL: public})
		ana.Get("/api/daily").Is(http.StatusOK, `(recorde: 1)","https://jogos.example/desafio"]`)
	})
}
