package room

import (
	"slices"
	"time"

	"suavez/internal/player"
	"suavez/internal/table"
)

const (
	// MaxRun is how many games a championship may have.
	MaxRun = 12
	// mostTieBreaks is how many more are played before those who are level share it.
	mostTieBreaks = 3
	// intermission is how long a result stays on the screens before the next game begins.
	intermission = 15 * time.Second
)

// championship is a run of games that plays through by itself. Its points are the running
// score, less each member's Base.
type championship struct {
	Games []string `json:"games"`
	// Stage counts the games that have begun, and TieBreaks those that were added.
	Stage     int `json:"stage"`
	TieBreaks int `json:"tieBreaks,omitempty"`
}

// offeredRun is every game, once.
func offeredRun() (games []string) {
	for _, rules := range table.Games {
		games = append(games, rules.Name)
	}
	return games
}

// openChampionship starts the first game, once it knows that every one can be played.
func (r *Room) openChampionship(games []string) error {
	if r.phase() == Playing {
		return ErrPlaying
	}
	if len(games) == 0 {
		games = offeredRun()
	}
	if len(games) < 2 || len(games) > MaxRun {
		return ErrRun.With(MaxRun)
	}
	run := &championship{}
	for _, name := range games {
		planned, err := r.plan(name)
		if err != nil {
			return err
		}
		run.Games = append(run.Games, planned.setup.Game)
	}
	return r.startMatch(run.Games[0], func() {
		r.Championship, run.Stage = run, 1
		for _, m := range r.Members {
			m.Base = m.Score
		}
	})
}

// nextGame returns the one that a championship has yet to play, if any.
func (r *Room) nextGame() (name string, ok bool) {
	switch run := r.Championship; {
	case run == nil:
		return "", false
	case run.Stage < len(run.Games):
		return run.Games[run.Stage], true
	case r.phase() == Playing || run.TieBreaks == mostTieBreaks || len(r.leaders()) < 2:
		return "", false
	}
	// The first game that seats everyone, since teammates could never be told apart.
	for _, name := range r.Championship.Games {
		if rules, err := table.Find(name); err == nil && rules.Seats.Most >= MaxPlayers {
			return name, true
		}
	}
	return r.Championship.Games[0], true
}

func (r *Room) runScores() (scores []int) {
	for _, m := range r.Members {
		scores = append(scores, r.scoreOf(m)-m.Base)
	}
	return scores
}

func (r *Room) leaders() (ids []int) {
	for i, place := range player.Places(r.runScores()) {
		if place == 1 {
			ids = append(ids, r.Members[i].ID)
		}
	}
	return ids
}

// start begins a championship's next game, or else the one that the lobby shows.
func (r *Room) start() error {
	name, ok := r.nextGame()
	if !ok {
		return r.startMatch(r.Game, func() { r.Championship = nil })
	}
	return r.startMatch(name, func() {
		if run := r.Championship; run.Stage == len(run.Games) {
			run.Games, run.TieBreaks = append(run.Games, name), run.TieBreaks+1
		}
		r.Championship.Stage++
	})
}

// beginIntermission starts the wait for a championship's next game, while anyone is here to play it.
func (r *Room) beginIntermission() {
	if name, ok := r.nextGame(); ok && r.phase() != Playing && r.intermissionEnd.IsZero() {
		r.Game, r.intermissionEnd = name, time.Now().Add(intermission)
	}
}

// endIntermission leaves a game that is refused to the host, who is shown the obstacle.
func (r *Room) endIntermission() {
	r.intermissionEnd = time.Time{}
	if _, ok := r.nextGame(); !ok || len(r.presentDevices()) == 0 || r.start() != nil {
		r.showLobby(r.conns)
	}
}

// showChampionship adds its state and its scores to a lobby that has its members.
func (r *Room) showChampionship(lobby *Lobby) {
	run := r.Championship
	if run == nil {
		return
	}
	lobby.Championship = &Cup{Games: run.Games, Stage: run.Stage}
	if name, more := r.nextGame(); more && run.Stage == len(run.Games) {
		lobby.Championship.Games, lobby.Championship.TieBreak = append(slices.Clip(run.Games), name), true
	} else if !more && r.phase() != Playing {
		lobby.Championship.Over, lobby.Championship.Champions = true, r.leaders()
	}
	if !r.intermissionEnd.IsZero() {
		lobby.Championship.NextInMs = max(time.Until(r.intermissionEnd).Milliseconds(), 1)
	}
	scores := r.runScores()
	for i, place := range player.Places(scores) {
		lobby.Members[i].RunScore, lobby.Members[i].RunPlace = scores[i], place
	}
}
