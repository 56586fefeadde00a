package player

import (
	"iter"
	"strconv"
	"time"

	"suavez/internal/game"
)

// Refusals about stored players.
var (
	ErrUnknown    = game.Refuse("unknown_player")
	ErrNoMatch    = game.Refuse("unknown_match")
	ErrNameStored = game.Refuse("name_stored")
	ErrSame       = game.Refuse("same_player")
)

// String writes an ID as a command takes it: "#12".
func (id ID) String() string { return "#" + strconv.FormatInt(int64(id), 10) }

// Streaks are matches won in a row.
type Streaks struct {
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
}

// Recount returns the streaks of a player who has finished that many matches, given whether she won
// each, oldest first. If some have expired, s stands wherever the rest cannot tell.
func (s Streaks) Recount(won []bool, matches int) Streaks {
	var now Streaks
	for _, isWin := range won {
		if now.Streak++; !isWin {
			now.Streak = 0
		}
		now.BestStreak = max(now.BestStreak, now.Streak)
	}
	if len(won) < matches {
		if now.Streak == len(won) {
			now.Streak = max(now.Streak, s.Streak)
		}
		now.BestStreak = max(now.BestStreak, s.BestStreak)
	}
	return now
}

// Stats is a player's totals. Matches counts the finished ones.
type Stats struct {
	Standing
	Streaks
	Games []GameStats `json:"games"`
}

// GameStats is a player's totals in one game.
type GameStats struct {
	Game    string `json:"game"`
	Points  int    `json:"points"`
	Matches int    `json:"matches"`
	Wins    int    `json:"wins"`
	Streaks
}

// Match is a stored match, without its moves.
type Match struct {
	ID       int64     `json:"id"`
	Game     string    `json:"game"`
	Began    time.Time `json:"began"`
	Finished bool      `json:"finished"`
	Seats    []Seat    `json:"seats"`
	// Teammates are the players in the seats that are teams, each of which has its team's Name.
	Teammates []Teammate `json:"teammates,omitempty"`
	// Unreadable is set once its setup or its moves have proved so. It then has only what the
	// ranking knows.
	Unreadable bool `json:"unreadable,omitempty"`
}

// Seat is a place in a Match. That of a bot, or of someone nameless or erased, has no Player, and
// its Points and Won are only in the journal. Of those, only a bot's may have a Name.
type Seat struct {
	Player ID         `json:"player,omitempty"`
	Name   string     `json:"name,omitempty"`
	Bot    game.Level `json:"bot,omitempty"`
	Points int        `json:"points"`
	Won    bool       `json:"won"`
}

// Teammate is a player in a team.
type Teammate struct {
	Seat
	At game.Seat `json:"seat"`
}

// People yields everyone in a match, with her seat. A team is yielded too, as a seat with no Player.
func (m Match) People() iter.Seq2[game.Seat, Seat] {
	return func(yield func(game.Seat, Seat) bool) {
		for at, seat := range m.Seats {
			if !yield(game.Seat(at), seat) {
				return
			}
		}
		for _, mate := range m.Teammates {
			if !yield(mate.At, mate.Seat) {
				return
			}
		}
	}
}

// ResultOf returns how a player did. After a merge she may have had several seats.
func (m Match) ResultOf(id ID) (result Seat) {
	for _, seat := range m.People() {
		if seat.Player == id {
			result = Seat{Player: id, Name: seat.Name, Points: result.Points + seat.Points, Won: result.Won || seat.Won}
		}
	}
	return result
}

// SeatOf returns where a player sat, or game.Nobody.
func (m Match) SeatOf(id ID) game.Seat {
	for seat, seated := range m.People() {
		if seated.Player == id {
			return seat
		}
	}
	return game.Nobody
}
