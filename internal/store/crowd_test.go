package store

import (
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/table"
)

func TestAMoveWaitsForCompanyOnlyWhileManyTablesAreMoving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c crowd
		for _, phase := range []struct {
			tables      int
			every, want time.Duration
		}{{1, time.Millisecond, 0}, {50, 2 * time.Millisecond, gatherTime}, {50, 30 * time.Millisecond, 0}} {
			var waits time.Duration
			for move := range 200 {
				time.Sleep(phase.every)
				waits = c.note(table.MatchID(1 + move%phase.tables))
			}
			if waits != phase.want {
				t.Errorf("%+v: a move waits %v", phase, waits)
			}
		}
	})
}
