package class_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/class"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/table"
	"suavez/internal/words"
)

// hall is a classroom on a file, which can be restarted, and whose store can refuse results.
type hall struct {
	classroom
	dir     string
	kept    *store.Store
	refuses atomic.Bool
}

type refusing struct {
	class.Store
	hall *hall
}

func (r refusing) Post(code string, change class.Change) (func(), error) {
	if r.hall.refuses.Load() {
		return nil, room.ErrStoreFull
	}
	return r.Store.Post(code, change)
}

func inHall(t *testing.T, plan lesson.Plan, names []string, test func(*hall)) {
	synctest.Test(t, func(t *testing.T) {
		h := &hall{classroom: classroom{T: t}, dir: t.TempDir()}
		h.open()
		defer h.shut()
		var roster []class.Listed
		for _, name := range names {
			roster = append(roster, class.Listed{Name: name})
		}
		h.code = must(h.Create(room.Visitor{Device: "teacher"}, "5º A", plan, roster...)).Code
		test(h)
	})
}

var trio = []string{"Ana", "Bia", "Caio"}

func numbered(count int) (names []string) {
	for n := range count {
		names = append(names, fmt.Sprint("Aluno ", n+1))
	}
	return names
}

func (h *hall) open() {
	h.kept = must(store.Open(h.dir))
	h.School = &class.School{Store: refusing{h.kept, h}}
	h.hub = room.NewHub(room.Config{
		Store: h.kept, Words: words.NewLibraries(h.kept), Seed: new(uint64(1)),
		Courses: map[string]room.Course{class.Name: h.School}, Organisers: map[string]room.Organiser{class.Name: h.School},
	})
}

func (h *hall) shut() {
	h.hub.Close()
	h.is(h.kept.Close(), nil)
}

func (h *hall) restart() {
	h.shut()
	h.open()
}

// leavesNo fails if the data folder holds any of the texts.
func (h *hall) leavesNo(traces ...string) {
	h.restart()
	for _, file := range must(filepath.Glob(filepath.Join(h.dir, "*.db*"))) {
		for _, trace := range traces {
			if bytes.Contains(must(os.ReadFile(file)), []byte(trace)) {
				h.Errorf("%s still holds %s", filepath.Base(file), trace)
			}
		}
	}
}

// screen is a device in the class's room.
type screen struct {
	conn    *room.Conn
	reader  room.Reader
	lobby   room.Lobby
	match   table.Update
	refusal string
}

func (s *screen) Deliver(data []byte) {
	switch message := must(s.reader.Read(data)); {
	case message.Room != nil:
		s.lobby = *message.Room
	case message.Match != nil:
		s.match = *message.Match
	case message.Refusal != nil:
		s.refusal = message.Refusal.Code
	}
}

func (*screen) Close() {}

func (s *screen) do(commands ...room.Command) *screen {
	s.refusal = ""
	for _, command := range append(commands, room.Command{Type: room.Ping}) {
		s.conn.Send(command)
	}
	return s
}

func (s *screen) order(kind string) *screen { return s.do(room.Command{Type: kind}) }

func (s *screen) answer(kind, text string) *screen {
	wait, _ := s.do().match.WaitOf(s.lobby.You.Seats)
	return s.do(room.Moving(wait.Answer(kind, text)))
}

func (s *screen) word() string { return fruits.Words[s.do().match.View.(forca.View).Hint[0]-'0'].Word }

func (s *screen) member(name string) room.Member {
	return s.do().lobby.Members[slices.IndexFunc(s.lobby.Members, func(m room.Member) bool { return m.Name == name })]
}

func (s *screen) teams() (teamOf []int, sizes map[int]int) {
	sizes = map[int]int{}
	for _, m := range s.do().lobby.Members {
		teamOf, sizes[m.Team] = append(teamOf, m.Team), sizes[m.Team]+1
	}
	return teamOf, sizes
}

func (h *hall) connect(device string) *screen {
	s := &screen{}
	s.conn = must(must(h.hub.Find(h.class().Gathering.Room)).Connect(room.Visitor{Device: device}, s))
	return s
}

func (h *hall) gather(devices bool) *screen {
	must(h.Gather(h.hub, h.code, h.lesson().ID, devices, "teacher", "pt-BR"))
	return h.connect("teacher")
}

func (h *hall) walkIn(device string, names ...string) *screen {
	h.is(h.WalkIn(h.hub, h.code, device, class.Pick{Names: names}), nil)
	return h.connect(device)
}

func TestAProjectorDealsTheRosterIntoEvenTeamsWithoutTheAbsent(t *testing.T) {
	inHall(t, fruits, numbered(35), func(h *hall) {
		stage := h.gather(false)
		before, sizes := stage.teams()
		equal(h, sizes, map[int]int{1: 9, 2: 9, 3: 9, 4: 8})
		stage.do(room.Command{Type: room.SitOut, Member: stage.member("Aluno 7").ID}, room.Command{Type: room.Teams, Count: 2}).order(room.Shuffle)
		after, sizes := stage.teams()
		equal(h, sizes, map[int]int{0: 1, 1: 17, 2: 17})
		again, _ := stage.order(room.Shuffle).teams()
		equal(h, slices.Equal(before, after) || slices.Equal(after, again), false)
		stage.order(room.Start).answer(forca.Word, stage.word())
		for _, line := range h.report().Pupils {
			equal(h, line.Found == 1, line.Name != "Aluno 7")
		}
		equal(h, len(must(h.kept.Ranking("", 10))), 0)
	})
}

func TestAProjectorPlaysEachWordOnceWithNoClock(t *testing.T) {
	inHall(t, fruits, trio, func(h *hall) {
		stage, played := h.gather(false), []string{}
		for range fruits.Words {
			played = append(played, stage.order(room.Start).word())
			equal(h, stage.match.Waits[0].TotalMs, 0)
			stage.answer(forca.Word, stage.word())
			h.restart()
			stage = h.connect("teacher")
		}
		equal(h, slices.Sorted(slices.Values(played)), []string{"caju", "manga", "pera"})
		equal(h, *stage.lobby.Programme, room.Progress{Stage: 3, Stages: 3})
		h.shows("Ana 3/3, Bia 3/3, Caio 3/3")
	})
}

func TestTheSameTeamsPlayTheListInEveryGameAndEachIsALesson(t *testing.T) {
	inHall(t, fruits, numbered(8), func(h *hall) {
		stage, l := h.gather(false), h.lesson()
		teams, _ := stage.teams()
		for _, game := range []string{categorias.Name, adivinhacao.Name, adedonha.Name, categorias.Name, forca.Name} {
			l = must(h.InGame(h.class(), l, game))
			must(h.Gather(h.hub, h.code, l.ID, false, "teacher", "pt-BR"))
			now, _ := stage.teams()
			equal(h, now, teams)
			equal(h, stage.order(room.Start).match.Game, game)
			if game == categorias.Name {
				stage.answer(stage.match.Form(stage.match.Waits[0]).Move, "caju")
			}
		}
		lessons := must(h.Lessons(h.class()))
		equal(h, len(lessons), 4)
		equal(h, l.ID, h.lesson().ID)
		// A match that is given up counts as far as it went: two turns of a team of two.
		equal(h, must(h.Report(h.class(), lessons[1], "")).Total.Found, 4)
	})
}

func TestAResultThatTheStoreRefusesWaitsAndIsRecordedOnce(t *testing.T) {
	for name, mend := range map[string]func(*hall){
		"by itself":       func(h *hall) { h.refuses.Store(false); time.Sleep(time.Second) },
		"after a restart": func(h *hall) { h.shut(); h.refuses.Store(false); h.open(); h.connect("teacher") },
	} {
		t.Run(name, func(t *testing.T) {
			inHall(t, fruits, trio, func(h *hall) {
				stage := h.gather(false).order(room.Start)
				h.refuses.Store(true)
				stage.answer(forca.Word, stage.word())
				equal(h, stage.order(room.Start).refusal, "result_waits")
				equal(h, stage.order(room.Stop).refusal, "result_waits")
				h.is(h.Adjourn(h.hub, h.code), room.ErrResultWaits)
				h.shows("")
				mend(h)
				h.shows("Ana 1/1, Bia 1/1, Caio 1/1")
				h.is(h.Clear(h.hub, h.code, h.lesson().ID, h.pupil("Bia").ID, class.WholeClass), nil)
				h.restart()
				h.is(h.Adjourn(h.hub, h.code), nil)
				h.shows("Ana 1/1, Caio 1/1")
			})
		})
	}
}

func TestSixtyPupilsOnThirtyDevicesEachGetTheirOwnMark(t *testing.T) {
	names := numbered(class.MaxPupils)
	inHall(t, lesson.Plan{Title: "Números", Game: adivinhacao.Name, Low: 1, High: 2, Tries: 2}, names, func(h *hall) {
		stage, desks := h.gather(true), []*screen{}
		for pair := range slices.Chunk(names, 2) {
			desks = append(desks, h.walkIn(pair[0], pair...))
		}
		h.is(h.WalkIn(h.hub, h.code, "late", class.Pick{Names: []string{"Zeca"}}), class.ErrFull)
		equal(h, len(stage.order(room.Start).match.Players), 60)
		for _, desk := range desks {
			for range 2 {
				seat, _ := desk.do().match.WaitOf(desk.lobby.You.Seats)
				if next, _ := desk.answer(adivinhacao.Guess, "1").match.WaitOf(desk.lobby.You.Seats); next.Seat == seat.Seat && next.Kind != "" {
					desk.answer(adivinhacao.Guess, "2")
				}
			}
		}
		equal(h, h.report().Total.Found, 60)
		equal(h, len(must(h.kept.Ranking("", 10))), 0)
	})
}

func TestAPupilWalksInFromHerOwnPaceAndKeepsHerSeatAtAnotherDevice(t *testing.T) {
	inHall(t, fruits, trio, func(h *hall) {
		own := h.sit("pc1", "Ana")
		stage := h.gather(true)
		equal(h, own.do().closed, "handed_on")
		own.seat.Close()
		first := h.walkIn("pc1")
		h.walkIn("pc2", "Bia", "Duda")
		stage.order(room.Start)
		h.is(h.WalkIn(h.hub, h.code, "pc3", class.Pick{Names: []string{"ana"}}), class.ErrNicknameTaken)
		h.is(h.WalkIn(h.hub, h.code, "pc3", class.Pick{Names: []string{"ana"}, Sure: true}), nil)
		equal(h, len(first.do().lobby.You.Seats), 0)
		moved := h.connect("pc3")
		moved.answer(forca.Word, moved.word())
		h.shows("Ana 1/1, Bia 1/1, Duda 1/1")
	})
}

func TestPupilsCannotRenameHostOrEnterUnasked(t *testing.T) {
	inHall(t, fruits, trio, func(h *hall) {
		stage := h.gather(true)
		ana := h.walkIn("pc1", "Ana")
		for _, kind := range []string{room.Join, room.AddPlayer, room.Rename} {
			equal(h, ana.do(room.Command{Type: kind, Name: "Outra", Member: 1}).refusal, "organised")
		}
		equal(h, stage.do(room.Command{Type: room.Configure, Options: []byte(`{"maxErrors":9}`)}).refusal, "organised")
		equal(h, stage.do(room.Command{Type: room.Configure, Options: []byte(`{"seconds":45}`)}).refusal, "")
		stage.conn.Close()
		time.Sleep(time.Minute)
		equal(h, ana.order(room.Start).refusal, "host_only")
		_, err := must(h.hub.Find(h.class().Gathering.Room)).Connect(room.Visitor{Device: "stranger"}, &screen{})
		h.is(err, room.ErrLocked)
		h.is(h.SetClosed(h.code, true), nil)
		h.is(h.WalkIn(h.hub, h.code, "pc2", class.Pick{Names: []string{"Bia"}}), class.ErrClosed)
		time.Sleep(11 * time.Hour)
		equal(h, h.class().Gathered(), true)
		time.Sleep(time.Hour)
		equal(h, h.class().Gathered(), false)
	})
}

func TestThoseWhoShareADeviceAreShuffledIntoOneTeam(t *testing.T) {
	names := numbered(12)
	inHall(t, fruits, names, func(h *hall) {
		stage := h.gather(true)
		for pair := range slices.Chunk(names, 2) {
			h.walkIn(pair[0], pair...)
		}
		teams, sizes := stage.do(room.Command{Type: room.Teams, Count: 3}).order(room.Shuffle).teams()
		equal(h, sizes, map[int]int{1: 4, 2: 4, 3: 4})
		for pair := range slices.Chunk(teams, 2) {
			equal(h, pair[0], pair[1])
		}
	})
}

func TestErasingReachesTheRoom(t *testing.T) {
	// playing has Anastácia risk a word of her own in a match that goes on.
	playing := func(h *hall) (stage *screen) {
		stage = h.gather(true)
		hers := h.walkIn("pc1", "Anastácia")
		h.walkIn("pc2", "Bernardete", "Caetano")
		stage.order(room.Start)
		equal(h, hers.answer(forca.Word, "jabuticaba").refusal, "")
		return stage
	}
	names := []string{"Anastácia", "Bernardete", "Caetano"}
	t.Run("a pupil, while the others play on", func(t *testing.T) {
		inHall(t, fruits, names, func(h *hall) {
			stage := playing(h)
			h.is(h.Remove(h.hub, h.code, h.pupil("Anastácia").ID), nil)
			equal(h, len(stage.do().lobby.Members), 2)
			equal(h, stage.match.Players[0].Name, "Jogador 1")
			h.leavesNo("Anastácia")
			rest := h.connect("pc2")
			rest.answer(forca.Word, rest.word())
			h.shows("Bernardete 1/1, Caetano 1/1")
			h.connect("teacher").order(room.Stop)
			h.leavesNo("jabuticaba", "JABUTICABA")
		})
	})
	for name, erase := range map[string]func(*hall) error{
		"the lesson": func(h *hall) error { return h.DeleteLesson(h.hub, h.code, h.lesson().ID) },
		"the class":  func(h *hall) error { return h.Delete(h.hub, h.code) },
	} {
		for _, stored := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", stored ", stored), func(t *testing.T) {
				inHall(t, fruits, names, func(h *hall) {
					playing(h)
					code := h.class().Gathering.Room
					if stored {
						h.restart()
					}
					h.is(erase(h), nil)
					_, err := h.hub.Find(code)
					h.is(err, room.ErrNotFound)
					h.leavesNo("jabuticaba", "JABUTICABA", code)
				})
			})
		}
	}
}
