package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"suavez/internal/player"
	"suavez/internal/table"
)

// journal is a match being written. Its ids are given by writes, which may not have run yet and
// may run again, so each write reads them only when it runs.
type journal struct {
	id      table.MatchID
	players sync.Map // the player.ID at each place
	// broken is why one of its writes could never be stored. The rest would leave a gap.
	broken atomic.Pointer[error]
}

// Begin implements table.Journal.
func (l *lease) Begin(setup table.Setup, players []player.Claim, opening table.Entry) {
	l.match = &journal{}
	l.post(l.match.begin(setup, players, opening))
}

func (match *journal) begin(setup table.Setup, players []player.Claim, opening table.Entry) *write {
	encoded, _ := json.Marshal(setup) // plain structs cannot fail
	began := time.Now().Unix()
	return &write{size: len(encoded) + len(opening.Events), work: func(b batch) error {
		err := b.row(`INSERT INTO matches (game, setup, began, kept) VALUES (?, ?, ?, 0) RETURNING id`,
			setup.Game, string(encoded), began).Scan(&match.id)
		for place, claim := range players {
			if err == nil && claim != (player.Claim{}) {
				err = b.seat(match, place, claim)
			}
		}
		if err != nil {
			return err
		}
		return b.step(match, 0, opening, began)
	}}
}

// seat gives a person her row. The column "seat" has her place, which is her seat unless there are teams.
func (b batch) seat(match *journal, place int, claim player.Claim) error {
	id, owners, err := b.identify(claim)
	if err == nil && owners {
		err = b.exec(`UPDATE matches SET kept = 1 WHERE id = ? AND NOT kept`, match.id)
	}
	if err != nil {
		return err
	}
	match.players.Store(place, id)
	return b.exec(`INSERT INTO seats (match, seat, player, game) SELECT id, ?, ?, game FROM matches WHERE id = ?`, place, id, match.id)
}

// Append implements table.Journal. A step that is already stored is refused, so no score counts twice.
func (l *lease) Append(step int, entry table.Entry) { l.post(l.match.append(step, entry)) }

func (match *journal) append(step int, entry table.Entry) *write {
	now := time.Now().Unix()
	return &write{size: len(entry.Events), work: func(b batch) error {
		if match.broken.Load() != nil {
			return nil
		}
		return b.step(match, step, entry, now)
	}}
}

// Player implements room.Lease.
func (l *lease) Player(place int) player.ID {
	found, _ := l.match.players.Load(place)
	id, _ := found.(player.ID)
	return id
}

func (b batch) step(match *journal, step int, entry table.Entry, now int64) error {
	if err := b.exec(`INSERT INTO steps VALUES (?, ?, ?)`, int64(match.id), step, string(entry.Events)); err != nil {
		return err
	}
	for _, earning := range entry.Earned {
		if err := b.earn(match, earning); err != nil {
			return err
		}
	}
	if !entry.Over {
		return nil
	}
	for _, place := range entry.Winners {
		if err := b.exec(`UPDATE seats SET won = 1 WHERE match = ? AND seat = ?`, match.id, place); err != nil {
			return err
		}
	}
	return b.finish(match.id, now)
}

var errEmptySeat = errors.New("the seat has no player")

// earn seats a new player in the place of one who was erased in the middle of the match.
func (b batch) earn(match *journal, earning table.Earning) error {
	if earning.Player == (player.Claim{}) {
		return nil
	}
	add := func() error {
		return b.change(errEmptySeat, `INSERT INTO unsettled SELECT match, seat, ? FROM seats WHERE match = ? AND seat = ?
			ON CONFLICT DO UPDATE SET points = points + excluded.points`, earning.Points, int64(match.id), earning.Place)
	}
	if err := add(); !errors.Is(err, errEmptySeat) {
		return err
	}
	if err := b.seat(match, earning.Place, earning.Player); err != nil {
		return err
	}
	return add()
}

func (b batch) finish(match table.MatchID, now int64) error {
	if err := b.execAll(settling, match, match); err != nil {
		return err
	}
	if err := b.exec(`UPDATE matches SET ended = ? WHERE id = ?`, now, match); err != nil {
		return err
	}
	return b.exec(`INSERT INTO totals (player, game, matches, wins, streak, best_streak)
		SELECT player, game, 1, max(won), max(won), max(won)
		FROM (SELECT player, game, won FROM seats WHERE match = ?1 UNION ALL SELECT player, '', won FROM seats WHERE match = ?1)
		GROUP BY player, game
		ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins,
			streak = (streak + 1) * excluded.wins,
			best_streak = max(best_streak, (streak + 1) * excluded.wins)`, match)
}

// Match returns a match's journal, or fails with player.ErrNoMatch.
func (s *Store) Match(id table.MatchID) (table.Saved, error) {
	saved := table.Saved{ID: id}
	err := s.read(func(tx *sql.Tx) error {
		var setup []byte
		err := tx.QueryRow(`SELECT setup FROM matches WHERE id = ?`, id).Scan(&setup)
		if err != nil {
			return missing(err, player.ErrNoMatch.With(int64(id)))
		}
		if err := json.Unmarshal(setup, &saved.Setup); err != nil {
			return err
		}
		saved.Steps, err = collect(tx, func(step *json.RawMessage) []any { return []any{(*[]byte)(step)} },
			`SELECT events FROM steps WHERE match = ? ORDER BY step`, id)
		return err
	})
	return saved, err
}
