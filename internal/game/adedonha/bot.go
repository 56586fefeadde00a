package adedonha

import (
	"slices"
	"strconv"
	"time"

	"suavez/internal/game"
	"suavez/internal/words"
)

// mind is how a bot of one level thinks.
type mind struct {
	// recall is how readily a word of each rank comes to it. A better bot avoids the obvious ones.
	recall [words.Rare + 1]float64
	// blank is its chance of being stuck on a column, and pace how long it takes over one.
	blank float64
	pace  time.Duration
}

var minds = map[game.Level]mind{
	game.Easy:   {[...]float64{1, 1, 0.10, 0, 0}, 0.40, 13 * time.Second},
	game.Medium: {[...]float64{1, 1, 0.50, 0.03, 0}, 0.18, 9 * time.Second},
	game.Hard:   {[...]float64{1, 0.6, 1, 0.30, 0.01}, 0.04, 6 * time.Second},
}

// briskly is how long a bot takes once nobody is left to race it.
const briskly = 300 * time.Millisecond

// Bot implements game.State. It writes a column at a time, so that STOP! catches it halfway like
// anyone else, and it sees no sheet but its own. It neither doubts nor votes.
func (s State) Bot(wait game.Wait, level game.Level, env game.Env) (game.Move, time.Duration) {
	switch {
	case wait.Seat == game.Nobody:
		return wait.Answer(game.Timeout, ""), wait.Time
	case wait.Kind != Sheet || s.caller != game.Nobody:
		return wait.Answer(wait.Kind, ""), briskly
	}
	mind, p := minds[level], s.players[wait.Seat]
	move, racing := wait.Answer(Sheet, ""), s.peopleWrite()
	move.Fields = map[string]string{}
	for at := p.reached; at < len(s.columns) && move.Kind == Sheet; at++ {
		p.sheet[at] = mind.think(s.columns[at].List(env.Words), s.letter, env)
		if move.Fields[strconv.Itoa(at)] = p.sheet[at]; racing && at+1 < len(s.columns) {
			move.Kind = Draft
		}
	}
	if !racing {
		return move, briskly
	}
	if move.Kind == Sheet && s.unlocked && !slices.Contains(p.sheet[:len(s.columns)], "") {
		move.Kind = Stop
	}
	wait.Time /= time.Duration(len(s.columns))
	return move, wait.Think(env.Rand, mind.pace)
}

// think returns a word for a column, or none.
func (m mind) think(list *words.Category, letter string, env game.Env) (word string) {
	if list == nil || env.Rand.Float64() < m.blank {
		return ""
	}
	// Where little comes readily, nothing may.
	total := m.blank
	for _, entry := range list.Under(letter) {
		if weight := m.recall[entry.Rank]; !entry.Unfit && weight > 0 {
			if total += weight; env.Rand.Float64()*total < weight {
				word = entry.Word
			}
		}
	}
	return word
}
