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

// wait returns how long it is until there are that many tokens, if there are not.
func (b *Buckets) wait(key string, tokens int) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lack(key, tokens)
}

func (b *Buckets) lack(key string, tokens int) time.Duration {
	return max(time.Until(b.full[key]), 0) - time.Duration(b.size-tokens)*b.every
}

// take spends tokens, if there are that many.
func (b *Buckets) take(key string, tokens int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.lack(key, tokens) > 0 {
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

// Spend takes tokens for a visit. If there are too few, its refusal will say when to come back.
func (v *Visit) Spend(b *Buckets, key string, tokens int) bool {
	if b.take(key, tokens) {
		return true
	}
	v.retryAfter = b.wait(key, tokens)
	return false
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
	v.retryAfter = max(g.byAddress.wait(v.Address, 1), g.byDevice.wait(v.Device, 1))
	return v.retryAfter <= 0
}

// Missed counts a wrong code against the visitor.
func (v *Visit) Missed(code string) {
	g := v.site.guesses
	if g.counted.take(Digest(v.Address+" "+code), 1) && (v.Device == "" || g.byDevice.take(v.Device, 1)) {
		g.byAddress.take(v.Address, 1)
	}
}
