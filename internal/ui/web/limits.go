package web

import (
	"maps"
	"sync"
	"time"
)

// buckets holds a token bucket for each key, as the time at which it will be full again.
type buckets struct {
	size  int
	every time.Duration

	mu      sync.Mutex
	full    map[string]time.Time
	sweepAt int
}

// newBuckets returns buckets of size tokens, which gain one each time that every passes.
func newBuckets(size int, every time.Duration) *buckets {
	return &buckets{size: size, every: every, full: map[string]time.Time{}}
}

func (b *buckets) empty(key string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lacks(key, 1)
}

func (b *buckets) lacks(key string, tokens int) bool {
	return time.Until(b.full[key]) > time.Duration(b.size-tokens)*b.every
}

// take spends a token, if there is one.
func (b *buckets) take(key string) bool { return b.takeMany(key, 1) }

func (b *buckets) takeMany(key string, tokens int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.lacks(key, tokens) {
		return false
	}
	now := time.Now()
	if len(b.full) >= b.sweepAt {
		maps.DeleteFunc(b.full, func(_ string, full time.Time) bool { return full.Before(now) })
		b.sweepAt = 2*len(b.full) + 1000
	}
	b.full[key] = now.Add(max(b.full[key].Sub(now), 0) + time.Duration(tokens)*b.every)
	return true
}

// guessLimit slows the guessing of room codes. Only wrong codes count, so any number of honest
// players get in from one address; and one device runs out long before its address does.
type guessLimit struct {
	byAddress, byDevice *buckets
	// counted keeps a crowd that asks for one dead room from counting as many guesses.
	counted *buckets
}

func newGuessLimit() *guessLimit {
	return &guessLimit{
		byAddress: newBuckets(1000, time.Second), byDevice: newBuckets(20, 3*time.Second),
		counted: newBuckets(1, time.Minute),
	}
}

func (g *guessLimit) blocks(v *visit) bool {
	return g.byAddress.empty(v.address) || v.Device != "" && g.byDevice.empty(v.Device)
}

func (g *guessLimit) missed(v *visit, code string) {
	if g.counted.take(digest(v.address+" "+code)) && (v.Device == "" || g.byDevice.take(v.Device)) {
		g.byAddress.take(v.address)
	}
}
