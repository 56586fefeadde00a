package sockets

import (
	"testing"
	"testing/synctest"
)

// The test fails, too, if a runner outlives it.
func TestCommandsThatBlockHoldUpNoOtherAndLeaveFewRunnersBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var all runners
		defer all.stop()
		const blocked = 3 * mostIdle
		release, done := make(chan struct{}), make(chan bool, blocked)
		for range blocked {
			go func() {
				all.run(func() { <-release })
				done <- true
			}()
		}
		synctest.Wait()
		ran := 0
		for range 2 {
			all.run(func() { ran++ })
		}
		if ran != 2 || len(done) > 0 {
			t.Errorf("%d of 2 ran, and %d returned early", ran, len(done))
		}
		close(release)
		if synctest.Wait(); len(done) != blocked || len(all.idle) != mostIdle {
			t.Errorf("%d returned, and %d runners are kept", len(done), len(all.idle))
		}
	})
}
