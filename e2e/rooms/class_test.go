package rooms_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

var orchard = lesson.Plan{Title: "5º A", MaxErrors: 2, Words: []lesson.Word{
	{Word: "jabuticaba", Hint: "0"}, {Word: "pitanga", Hint: "1"}, {Word: "graviola", Hint: "2"},
}}

func (s *server) call(secret, method, path string, body, answer any) {
	s.t.Helper()
	status, data := s.request(secret, method, path, body)
	if status >= http.StatusBadRequest || json.Unmarshal(data, answer) != nil {
		s.t.Fatalf("%s %s: %d %s", method, path, status, data)
	}
}

func (s *server) openClass() (teacher, code string) {
	var address wire.RoomAddress
	teacher = wire.NewSecret()
	s.call(teacher, http.MethodPost, "/api/classes", orchard, &address)
	return teacher, address.Code
}

func (s *server) enrol(code, name string) *client {
	var place struct{ Room string }
	secret := wire.NewSecret()
	s.call(secret, http.MethodPost, "/api/classes/"+code+"/pupils", map[string]string{"name": name}, &place)
	return (&client{t: s.t, server: s, code: place.Room, secret: secret}).connect()
}

// wordAt returns the place in the lesson of the word on a pupil's board.
func (c *client) wordAt() int { return int(c.match.View.(forca.View).Hint[0] - '0') }

func TestSixtyPupilsFromOneAddressAreReportedExactlyAcrossAKill(t *testing.T) {
	s := serve(t)
	teacher, code := s.openClass()
	var pupils []*client
	for n := range class.MaxPupils {
		pupils = append(pupils, s.enrol(code, fmt.Sprintf("Aluno %02d", n)))
	}
	_, body := s.request(wire.NewSecret(), http.MethodPost, "/api/classes/"+code+"/pupils", map[string]string{"name": "Mais um"})
	equal(t, "the 61st is refused", bytes.Contains(body, []byte(`"class_full"`)), true)

	// Everyone tries Z. Pupil n then loses word w to an X if w+2 divides n, and else says it.
	loses := func(n, word int) bool { return n%(word+2) == 0 }
	orders := make([][]int, len(pupils))
	for stage := range orchard.Words {
		for _, c := range pupils {
			c.do(room.Command{Type: room.Start}).play(forca.Letter, "z")
		}
		if stage == 1 {
			s.killAndRestart()
			for _, c := range pupils {
				equal(t, "wrong letters after the restart", c.connect().match.View.(forca.View).Wrong, []string{"Z"})
			}
		}
		for n, c := range pupils {
			equal(t, "course", *c.room.Course, room.Progress{Stage: stage + 1, Stages: 3})
			if orders[n] = append(orders[n], c.wordAt()); loses(n, c.wordAt()) {
				c.play(forca.Letter, "x")
			} else {
				c.play(forca.Word, orchard.Words[c.wordAt()].Word)
			}
		}
	}
	equal(t, "a fourth word", pupils[0].try(room.Command{Type: room.Start}), []string{"course_over"})

	s.killAndRestart()
	var report class.Report
	s.call(teacher, http.MethodGet, "/api/classes/"+code, nil, &report)
	equal(t, "finished", report.Done, 60)
	equal(t, "total", report.Total, class.Tally{Played: 180, Found: 115, Errors: 245, Letters: []class.Letter{{Letter: "Z", Times: 180}, {Letter: "X", Times: 65}}})
	for at, found := range []int{30, 40, 45} {
		equal(t, "word", report.Words[at].Word, orchard.Words[at])
		equal(t, "found", report.Words[at].Found, found)
	}
	distinct := map[string]bool{}
	for n, order := range orders {
		var want []class.Play
		for _, word := range order {
			play := class.Play{Word: orchard.Words[word].Word, Found: true, Errors: 1, Wrong: "Z"}
			if loses(n, word) {
				play.Found, play.Errors, play.Wrong = false, 2, "ZX"
			}
			want = append(want, play)
		}
		equal(t, report.Pupils[n].Name, report.Pupils[n].Plays, want)
		equal(t, "her words", slices.Sorted(slices.Values(order)), []int{0, 1, 2})
		distinct[fmt.Sprint(order)] = true
	}
	equal(t, "orders differ", len(distinct) > 1, true)
	equal(t, "the ranking", s.points(), map[string]int{})
}

func TestAPupilReceivesNoWordBeforeItsRevealAndNoReport(t *testing.T) {
	s := serve(t)
	_, code := s.openClass()
	ana, bia := s.enrol(code, "Ana"), s.enrol(code, "Bia")
	for range orchard.Words {
		bia.do(room.Command{Type: room.Start}).play(forca.Letter, "z").play(forca.Letter, "x")
	}
	var revealed []string
	expectOnlyRevealed := func() {
		all := bytes.Join(ana.connect().received, nil)
		for _, path := range []string{"/t/" + code, "/turmas", "/s/" + ana.code, "/turmas/" + code, "/api/classes/" + code} {
			_, page := s.request(ana.secret, http.MethodGet, path, nil)
			all = append(all, page...)
		}
		for _, word := range orchard.Words {
			equal(t, "she has had "+word.Word, strings.Contains(strings.ToLower(string(all)), word.Word), slices.Contains(revealed, word.Word))
		}
	}
	for range orchard.Words {
		ana.do(room.Command{Type: room.Start}).play(forca.Letter, "a").play(forca.Letter, "z")
		equal(t, "giving a word up", ana.try(room.Command{Type: room.Stop}, room.Command{Type: room.Start}), []string{"bad_command", "playing"})
		expectOnlyRevealed()
		revealed = append(revealed, orchard.Words[ana.play(forca.Letter, "x").wordAt()].Word)
		expectOnlyRevealed()
	}
	equal(t, "another device in her room", ana.stranger().connect().closed, "room_not_found")
}
