package rooms_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
	_ "modernc.org/sqlite"

	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/wire"
)

var (
	kills     = flag.Int("kills", 8, "how many times the server is killed under load")
	faultSeed = flag.Uint64("fault-seed", 1, "picks the moments of the kills, and the junk")
)

var rivers = []string{"Nilo", "Xingu", "Tietê", "Paraná", "Negro", "Doce", "Tejo", "Reno", "Sena"}

// gang plays short matches in one room for ever, by a script that says what each is worth.
type gang struct {
	number  int
	members []*client
	// seen is the furthest that any of them has been shown.
	seen    position
	sockets []*websocket.Conn
}

type position struct{ match, moves int }

func positionOf(update *table.Update) position {
	view := update.View.(categorias.View)
	return position{update.Number, view.SaidCount + len(view.Out)}
}

// words is how many are said in a match, before all but one player repeat one.
func (g *gang) words(match int) int { return 1 + (match+g.number)%(len(rivers)-1) }

func (g *gang) length(match int) int { return g.words(match) + len(g.members) - 1 }

// next returns where one more command leads.
func (g *gang) next(p position) position {
	if p.moves == g.length(p.match) {
		return position{p.match + 1, 0}
	}
	return position{p.match, p.moves + 1}
}

// earned returns the points of the whole gang so far.
func (g *gang) earned() (points int) {
	for match := 1; match < g.seen.match; match++ {
		points += 10*g.words(match) + 50
	}
	if points += 10 * min(g.seen.moves, g.words(g.seen.match)); g.seen.moves == g.length(g.seen.match) {
		points += 50
	}
	return points
}

// errGone is the server's death, the only failure that is expected.
var errGone = errors.New("the connection ended")

// update returns the next state of the match, once every seat has been sent it as saved.
func (g *gang) update(ctx context.Context) (update *table.Update, err error) {
	for _, socket := range g.sockets {
		for message := (room.Message{}); message.Match == nil || message.Match.Unsaved; update = message.Match {
			message = room.Message{}
			_, data, err := socket.Read(ctx)
			if err != nil {
				return nil, errGone
			}
			if err := json.Unmarshal(data, &message); err != nil || message.Refusal != nil {
				return nil, fmt.Errorf("the server sent %s", data)
			}
		}
		at := positionOf(update)
		if at != g.seen && at != g.next(g.seen) {
			return nil, fmt.Errorf("gang %d was shown %+v, and is now at %+v", g.number, g.seen, at)
		}
		score := 0
		for _, player := range update.Players {
			score += player.Score
		}
		if g.seen = at; score != g.earned() {
			return nil, fmt.Errorf("gang %d has %d points at %+v, want %d", g.number, score, at, g.earned())
		}
	}
	return update, nil
}

// play reconnects, and moves for as long as moved says.
func (g *gang) play(ctx context.Context, moved func() bool) error {
	g.sockets = nil
	for _, member := range g.members {
		socket, _, err := websocket.Dial(ctx, member.server.url+"/api/rooms/"+member.code+"/ws", nil) //nolint:bodyclose // the library closes it
		if err != nil {
			return errGone
		}
		defer socket.CloseNow() //nolint:errcheck // the server is dead by then
		g.sockets = append(g.sockets, socket)
		_ = socket.Write(ctx, websocket.MessageText, must(json.Marshal(wire.Hello{Type: wire.HelloType, Version: 1, Secret: member.secret})))
	}
	for pace := rate.NewLimiter(wire.MessagesPerSecond*3/2, 1); ; {
		update, err := g.update(ctx)
		if err != nil || !moved() {
			return err
		}
		command, from := room.Command{Type: room.Start}, g.sockets[0]
		if update.Result == nil {
			wait := update.Waits[0]
			command, from = room.Moving(wait.Answer(categorias.Answer, rivers[min(g.seen.moves, g.words(g.seen.match)-1)])), g.sockets[wait.Seat]
		}
		_ = pace.Wait(ctx)
		_ = from.Write(ctx, websocket.MessageText, must(json.Marshal(command)))
	}
}

func (s *server) database() *sql.DB {
	db := must(sql.Open("sqlite", "file:"+filepath.Join(s.dir, "suavez.db")))
	s.t.Cleanup(func() { _ = db.Close() })
	return db
}

func (s *server) checkIntegrity() {
	s.t.Helper()
	db := s.database()
	defer db.Close()
	var verdict string
	if err := db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict); err != nil || verdict != "ok" {
		s.t.Fatalf("the integrity check says %q, %v", verdict, err)
	}
}

func TestKillsUnderLoadLoseNoAcknowledgedMoveAndCountNoScoreTwice(t *testing.T) {
	s := serve(t)
	gangs := make([]*gang, 12)
	for i := range gangs {
		members := s.gather(strings.Fields(strings.ReplaceAll("Ana# Bia# Caio# Davi#", "#", fmt.Sprint(i)))...)
		members[0].bring("Rios", rivers...)
		members[0].start(categorias.Name, `{"categories": ["rios"], "seconds": 600}`)
		gangs[i] = &gang{number: i, members: members, seen: position{match: 1}}
	}
	together := func(moved func() bool, allowed error) {
		var playing sync.WaitGroup
		for _, g := range gangs {
			playing.Go(func() {
				if err := g.play(t.Context(), moved); err != nil && !errors.Is(err, allowed) {
					t.Error(err)
					_ = s.process.Process.Kill()
				}
			})
		}
		if playing.Wait(); t.Failed() {
			t.FailNow()
		}
	}
	random := rand.New(rand.NewPCG(*faultSeed, 0))
	for range *kills {
		// The other gangs are anywhere in a move, a commit or a reconnection when one reaches the count.
		var counting sync.Mutex
		left := 1 + random.IntN(150)
		together(func() bool {
			counting.Lock()
			defer counting.Unlock()
			if left--; left == 0 {
				_ = s.process.Process.Kill()
			}
			return true
		}, errGone)
		// Every other time the server meets the log as the crash left it.
		if s.stop(os.Kill); random.IntN(2) == 0 {
			s.checkIntegrity()
		}
		s.start()
	}
	together(func() bool { return false }, nil)
	s.checkIntegrity()
	s.checkRanking(gangs)
}

func (s *server) checkRanking(gangs []*gang) {
	ranking, moves := s.ranking(), 0
	for _, g := range gangs {
		points, wins, finished := 0, 0, g.next(g.seen).match-1
		for _, line := range ranking {
			if slices.ContainsFunc(g.members[0].room.Members, func(m room.Member) bool { return m.Name == line.Name }) {
				points, wins = points+line.Points, wins+line.Wins
				equal(s.t, line.Name+"'s matches", line.Matches, finished)
			}
		}
		equal(s.t, fmt.Sprint("the points and wins of gang ", g.number), [2]int{points, wins}, [2]int{g.earned(), finished})
		for match := 1; match <= finished; match++ {
			moves += g.length(match)
		}
	}
	s.t.Logf("%d kills, and %d moves in finished matches", *kills, moves)
}
