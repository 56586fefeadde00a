package simulation

import (
	"maps"
	"slices"
	"testing/synctest"
	"time"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

// check holds after every step.
func (w *world) check() {
	for _, name := range w.roomNames() {
		w.watch(name)
	}
	synctest.Wait()
	w.takeIn()
	for name, r := range w.rooms {
		if w.is(sound) && (r.lobby.Unsaved || r.lobby.Phase != room.Gathering && r.match.Unsaved) {
			w.Fatalf("%s is marked unsaved, with nothing wrong", name)
		}
		if w.screens["watching "+name] != nil {
			w.checkScores(name, r)
		}
	}
	w.checkReport()
	w.checkDailies()
	switch {
	case w.seed%3 == 0 && !w.last && !w.oneIn(6):
		// Reading the ranking settles its points, so some histories must go without for a while.
	case w.is(sound):
		w.checkRanking(&w.model)
	case w.stored != nil:
		w.checkRanking(w.stored)
	}
}

// checkScores compares the running score with the points that were shown one by one.
func (w *world) checkScores(name string, r shown) {
	scores := map[int]int{}
	for _, won := range w.ledger {
		if won.room == name {
			scores[won.member] += won.points
		}
	}
	for _, m := range r.lobby.Members {
		score := m.Score
		if r.lobby.Phase == room.Playing && m.Seat != game.Nobody {
			seated := r.match.Players[m.Seat]
			if score = seated.Score; seated.Team > 0 {
				continue // hers is shown when the match ends
			}
		}
		if score != scores[m.ID] {
			w.Fatalf("in %s, %s has a score of %d, and was shown %d points", name, m.Name, score, scores[m.ID])
		}
	}
}

// checkClocks fails if a hold, which follows only a timeout, comes before any clock that was shown ran out.
func (w *world) checkClocks(name string, r shown, next table.Update, at time.Time) {
	if !next.Holding || r.match.Holding || len(next.News) == 0 {
		return
	}
	if !slices.ContainsFunc(r.match.Waits, func(wait table.Wait) bool {
		return wait.TotalMs > 0 && at.Sub(r.matchAt).Milliseconds() >= wait.LeftMs
	}) {
		w.Fatalf("in %s, time ran out %v after the waits %+v", name, at.Sub(r.matchAt), r.match.Waits)
	}
}

func (w *world) checkRanking(m *model) {
	ranking, err := w.store.Ranking("", 0)
	w.must(err)
	got, want, names := map[player.ID]int{}, map[player.ID]int{}, map[player.ID]string{}
	for _, line := range ranking {
		if names[line.ID] = line.Name; line.Points != 0 {
			got[line.ID] = line.Points
		}
	}
	for _, won := range m.ledger {
		if at := m.current(won.account); at >= 0 {
			want[w.idOf(&m.accounts[at])] += won.points
		}
	}
	if !maps.Equal(got, want) {
		w.Fatalf("the ranking has %v, and the screens showed %v", got, want)
	}
	for at, a := range m.accounts {
		if m.current(at) == at && a.name != "" && names[a.id] != a.name {
			w.Fatalf("the owner named %v %q, and she is now %q", a.id, a.name, names[a.id])
		}
	}
}
