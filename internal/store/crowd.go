package store

import (
	"sync"
	"time"

	"suavez/internal/table"
)

const (
	// A store is crowded when tables take turns to move this often.
	crowdMoves  = 20
	crowdWindow = 100 * time.Millisecond
	// gatherTime is how long a crowded store lets moves gather for one commit: about a screen's
	// frame. Moves that are then answered together also find the processor's caches warm.
	gatherTime = 20 * time.Millisecond
)

// crowd tells when a move is likely to get company by waiting. One fast table is no crowd.
type crowd struct {
	mu             sync.Mutex
	last           table.MatchID
	since          time.Time
	moves, earlier int
}

// note counts a move, and returns how long its commit should wait for others.
func (c *crowd) note(match table.MatchID) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); now.Sub(c.since) > 2*crowdWindow {
		c.since, c.earlier, c.moves = now, 0, 0
	} else if now.Sub(c.since) > crowdWindow {
		c.since, c.earlier, c.moves = now, c.moves, 0
	}
	if match == c.last {
		return 0
	}
	if c.last, c.moves = match, c.moves+1; c.earlier < crowdMoves {
		return 0
	}
	return gatherTime
}
