package adedonha

import (
	"slices"
	"time"

	"suavez/internal/game"
)

// The kinds of move. All but Draft and Stop are also the kind of wait that they answer. A beat's
// kind is its Phase.
const (
	Ready = "ready"
	Sheet = "sheet" // Fields, by the column's index
	Stop  = "stop"  // the same
	Doubt = "doubt" // Text, the answer's number
	Vote  = "vote"  // Fields, Yes or No by the answer's number
	Draft = "draft" // the Fields of a sheet or a vote so far
)

// Warmup is the wait, for nobody, after which STOP! may be called.
const Warmup = "warmup"

// The votes.
const (
	Yes = "yes"
	No  = "no"
)

const (
	drawTime   = 3 * time.Second
	warmupTime = 10 * time.Second
	graceTime  = 3 * time.Second
	readyTime  = 15 * time.Second
	voteTime   = 15 * time.Second
	// A reveal lasts revealTime, and answerTime more for each answer, up to longestReveal.
	revealTime    = 4 * time.Second
	answerTime    = 700 * time.Millisecond
	longestReveal = 15 * time.Second
	rulingTime    = 4 * time.Second
	tallyTime     = 12 * time.Second

	// promptsPerStep is more than a bot, which has one for each column, can use.
	promptsPerStep = 100
)

// Waiting implements game.State.
func (s State) Waiting() []game.Wait {
	switch s.phase {
	case Drawing:
		return []game.Wait{s.wait(game.Nobody, string(s.phase), drawTime)}
	case Writing:
		return s.writers()
	case Revealing:
		return append(s.beat(min(revealTime+answerTime*time.Duration(len(s.answers)), longestReveal)), s.doubters()...)
	case Voting:
		return s.voters()
	case Ruling:
		return s.beat(rulingTime)
	case Tallying:
		return s.beat(tallyTime)
	}
	return nil
}

func (s State) wait(seat game.Seat, kind string, limit time.Duration) game.Wait {
	return game.Wait{Seat: seat, Kind: kind, Prompt: s.step * promptsPerStep, Turn: s.step * promptsPerStep, Time: limit}
}

// beat lets a local table read at its own pace.
func (s State) beat(limit time.Duration) []game.Wait {
	if !s.seating.Apart {
		limit = 0
	}
	return []game.Wait{s.wait(game.Nobody, string(s.phase), limit)}
}

func (s State) writers() (waits []game.Wait) {
	pending := s.pending()
	unhurried := s.peopleWrite()
	for _, seat := range pending {
		wait := s.wait(seat, Sheet, time.Duration(s.options.Seconds)*time.Second)
		screen := s.screen(seat)
		switch {
		case slices.ContainsFunc(screen, func(other game.Seat) bool { return other < seat && slices.Contains(pending, other) }):
			continue
		case !s.seating.Apart && (len(waits) > 0 || s.isBot(seat) && unhurried):
			continue
		case screen != nil && !s.players[seat].ready:
			wait.Kind, wait.Prompt, wait.Turn, wait.Time = Ready, wait.Prompt+1, wait.Turn+1, 0
			if s.seating.Apart {
				wait.Time = readyTime
			}
		case screen == nil && s.caller != game.Nobody:
			// The prompt stays, so that what is on its way still counts.
			wait.Turn, wait.Time = wait.Turn+2, graceTime
		}
		if s.isBot(seat) && unhurried {
			// A bot is asked once a column, and once more when it no longer need seem to think.
			wait.Prompt += 1 + s.players[seat].reached
		}
		waits = append(waits, wait)
	}
	if s.seating.Apart && !s.unlocked {
		waits = append(waits, s.wait(game.Nobody, Warmup, warmupTime))
	}
	return waits
}

func (s State) peopleWrite() bool {
	return slices.ContainsFunc(s.pending(), func(seat game.Seat) bool { return !s.isBot(seat) })
}

// doubters have no clock of their own: the beat ends their chance. At one keyboard, one seat speaks for all.
func (s State) doubters() (waits []game.Wait) {
	if !slices.ContainsFunc(s.answers, func(a Answer) bool { return a.Verdict == Passed }) {
		return nil
	}
	for _, seat := range s.people() {
		if s.seating.Apart || len(waits) == 0 {
			waits = append(waits, s.wait(seat, Doubt, 0))
		}
	}
	return waits
}

func (s State) voters() (waits []game.Wait) {
	for _, seat := range s.pending() {
		if s.seating.Apart || len(waits) == 0 {
			waits = append(waits, s.wait(seat, Vote, min(voteTime, time.Duration(s.options.Seconds)*time.Second)))
		}
	}
	return waits
}
