package site

import (
	"maps"
	"sync"
	"time"
)

// Buckets holds a token bucket for each key, as the time at which it will be full again.
type Buckets struct {
	size  int
	every time.Duration

	mu      sync.Mutex
	full    map[string]time.Time
	sweepAt int
}

// NewBuckets returns buckets of size tokens, which gain one each time that every passes.
func NewBuckets(size int, every time.Duration) *Buckets {
	return &Buckets{size: size, every: every, full: map[string]time.Time{}}
}

func (b *Buckets) empty(key string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lacks(key, 1)
}

func (b *Buckets) lacks(key string, tokens int) bool {
	return time.Until(b.full[key]) > time.Duration(b.size-tokens)*b.every
}

// Take spends a token, if there is one.
func (b *Buckets) Take(key string) bool { return b.TakeMany(key, 1) }

// TakeMany spends several tokens, if there are that many.
func (b *Buckets) TakeMany(key string, tokens int) bool {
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

// guessLimit slows the guessing of codes. Only wrong codes count, so any number of honest
// players get in from one address; and one device runs out long before its address does.
type guessLimit struct {
	byAddress, byDevice *Buckets
	// counted keeps a crowd that asks for one dead room from counting as many guesses.
	counted *Buckets
}

func newGuessLimit() *guessLimit {
	return &guessLimit{
		byAddress: NewBuckets(1000, time.Second), byDevice: NewBuckets(20, 3*time.Second),
		counted: NewBuckets(1, time.Minute),
	}
}

// MayGuess reports whether the visitor may be told if a code is right.
func (v *Visit) MayGuess() bool {
	g := v.site.guesses
	return !g.byAddress.empty(v.Address) && (v.Device == "" || !g.byDevice.empty(v.Device))
}

// Missed counts a wrong code against the visitor.
func (v *Visit) Missed(code string) {
	g := v.site.guesses
	if g.counted.Take(Digest(v.Address+" "+code)) && (v.Device == "" || g.byDevice.Take(v.Device)) {
		g.byAddress.Take(v.Address)
	}
}
