package daily_test

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/daily"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

// server is one data folder, on a fake clock that starts at 21:00 in its zone.
type server struct {
	*testing.T
	dir       string
	store     *store.Store
	hub       *room.Hub
	challenge *daily.Challenge
}

var ana, bia = room.Visitor{Device: "ana"}, room.Visitor{Device: "bia"}

func serve(t *testing.T, test func(*server)) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{T: t, dir: t.TempDir()}
		s.start()
		defer s.stop()
		test(s)
	})
}

func (s *server) start() {
	var err error
	s.store, err = store.Open(s.dir)
	s.must(err)
	s.challenge = &daily.Challenge{Store: s.store}
	s.hub = room.NewHub(room.Config{Store: s.store, Words: words.NewLibraries(s.store), Courses: map[string]room.Course{daily.Name: s.challenge}})
}

func (s *server) stop() {
	s.hub.Close()
	s.must(s.store.Close())
}

func (s *server) must(err error) {
	if s.Helper(); err != nil {
		s.Fatal(err)
	}
}

func (s *server) today(visitor room.Visitor) daily.Result {
	result, err := s.challenge.Today(visitor)
	s.must(err)
	return result
}

// screen keeps all that it is sent.
type screen struct {
	conn    *room.Conn
	seen    string
	match   table.Update
	refusal error
}

func (p *screen) Deliver(data []byte) {
	var message room.Message
	if p.seen += string(data); json.Unmarshal(data, &message) == nil && message.Match != nil {
		p.match = *message.Match
	} else if message.Refusal != nil {
		p.refusal = *message.Refusal
	}
}

func (*screen) Close() {}

func (s *server) enter(visitor room.Visitor) *screen { return s.enterOn(visitor, "") }

func (s *server) enterOn(visitor room.Visitor, day string) *screen {
	s.Helper()
	r, err := s.challenge.EnterOn(s.hub, visitor, "pt-BR", day)
	s.must(err)
	p := &screen{}
	p.conn, err = r.Connect(visitor, p)
	s.must(err)
	return p
}

func (p *screen) send(commandType string) error {
	p.refusal = nil
	p.conn.Send(room.Command{Type: commandType})
	return p.refusal
}

func (p *screen) play(kind, text string) {
	p.conn.Send(room.Moving(p.match.Waits[0].Answer(kind, text)))
}

// finish loses the word, unless it is over, and halves its way to the number, and returns both.
func (p *screen) finish() (word string, number int) {
	defer p.conn.Close()
	if p.match.Game == "" {
		_ = p.send(room.Start)
	}
	for i := 0; p.match.Result == nil; i++ {
		p.play(forca.Word, "xx"+strconv.Itoa(i))
	}
	word = p.match.View.(forca.View).Word
	for _ = p.send(room.Start); p.match.Result == nil; {
		search := p.match.View.(adivinhacao.View).Searches[0]
		p.play(adivinhacao.Guess, strconv.Itoa((search.Low+search.High)/2))
	}
	return word, p.match.View.(adivinhacao.View).Searches[0].Secret
}

func TestChallengeIsTheSameForEveryoneUntilMidnightAndTomorrowsIsNeverSent(t *testing.T) {
	serve(t, func(s *server) {
		first := s.enter(ana)
		word, number := first.finish()
		time.Sleep(3*time.Hour - time.Second)
		if herWord, herNumber := s.enter(bia).finish(); herWord != word || herNumber != number {
			s.Errorf("Ana had %s and %d; Bia, %s and %d", word, number, herWord, herNumber)
		}
		time.Sleep(time.Second)
		if result := s.today(ana); result.Done() || result.Day != "2000-01-01" || result.Streak != 1 {
			s.Errorf("at midnight: %+v", result)
		}
		nextWord, nextNumber := s.enter(ana).finish()
		if nextWord == word || nextNumber == number {
			s.Errorf("%s and %d came again", word, number)
		}
		if seen := strings.ToLower(first.seen); strings.Contains(seen, strings.ToLower(nextWord)) || strings.Contains(seen, "seed") {
			s.Errorf("tomorrow's %s could be had from %s", nextWord, seen)
		}
	})
}

func TestThereIsOneTryADayWhateverSheDoes(t *testing.T) {
	serve(t, func(s *server) {
		p := s.enter(ana)
		s.must(p.send(room.Start))
		p.play(forca.Word, "xx")
		if p.send(room.Stop) == nil || p.send(room.Start) == nil {
			s.Error("the match could be given up")
		}
		s.stop()
		s.start()
		if p = s.enter(ana); p.match.View.(forca.View).Errors != 1 {
			s.Errorf("after a restart: %+v", p.match.View)
		}
		p.finish()
		if err := s.enter(ana).send(room.Start); !errors.Is(err, room.ErrCourseOver) {
			s.Errorf("a second try: %v", err)
		}
		if ranking, _ := s.store.Ranking("", 10); len(ranking) > 0 {
			s.Errorf("the ranking is %+v", ranking)
		}
	})
}

func TestOwnerIsOnePlayerAtTheTerminalAndInHerBrowser(t *testing.T) {
	serve(t, func(s *server) {
		s.must(s.enter(room.AtTerminal).send(room.Start))
		s.enter(room.Visitor{Device: "browser", Owner: true}).finish()
		if !s.today(room.AtTerminal).Done() || s.today(room.Visitor{Device: "browser"}).Done() {
			s.Error("the try was not the owner's")
		}
	})
}

func TestStreakGrowsADayAtATimeAndAMissedDayEndsIt(t *testing.T) {
	serve(t, func(s *server) {
		for range 3 {
			s.enter(ana).finish()
			time.Sleep(24 * time.Hour)
		}
		time.Sleep(24 * time.Hour)
		if result := s.today(ana); result.Streak != 0 || result.Best != 3 {
			s.Errorf("after a missed day: %+v", result)
		}
		word, _ := s.enter(ana).finish()
		shared := strings.Join(narrate.Daily(i18n.For(i18n.Portuguese), s.today(ana), ""), "\n")
		for _, want := range []string{"04/01/2000", "❌ Palavra: ⬜⬜⬜⬜⬜⬜ 6 erros", "🎯", "Sequência: 1 dia (recorde: 3)"} {
			if !strings.Contains(shared, want) || strings.Contains(shared, word) {
				s.Errorf("want %q, and not %s, in:\n%s", want, word, shared)
			}
		}
	})
}

func TestTheDaysLanguageIsSettledByTheFirstMove(t *testing.T) {
	serve(t, func(s *server) {
		category := func(visitor room.Visitor, lang string, move bool) string {
			r, err := s.challenge.Enter(s.hub, visitor, lang)
			s.must(err)
			p := &screen{}
			p.conn, err = r.Connect(visitor, p)
			s.must(err)
			if _ = p.send(room.Start); move {
				p.play(forca.Letter, "a")
			}
			return p.match.View.(forca.View).Category
		}
		english, portuguese := category(bia, "en", false), category(ana, "pt-BR", false)
		s.stop()
		s.start()
		if got := category(ana, "en", true); got != english || got == portuguese {
			s.Errorf("after only looking she has a word of %q, want %q", got, english)
		}
		if got := category(ana, "pt-BR", false); got != english {
			s.Errorf("after a move she has a word of %q, want %q still", got, english)
		}
	})
}
