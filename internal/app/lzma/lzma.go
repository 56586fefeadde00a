// Package lzma writes the .lzma format, choosing each step by what it will cost in bits. The Go
// libraries for it take the longest match, which leaves the app's engine a quarter larger.
// js/app/lzma.js reads what this writes.
package lzma

import (
	"encoding/binary"
	"math"
	"slices"
)

// Effort is how many earlier places are compared with each place.
type Effort int

// Efforts.
const (
	Quick Effort = 2
	Best  Effort = 96
)

const (
	shortest, longest = 2, 273
	// horizon bounds how many bytes are planned at once, with prices that stand still meanwhile.
	horizon = 1024
)

// step is a literal, if it has no distance, or else a copy of earlier bytes.
type step struct{ length, distance int }

// Compress returns data as an .lzma stream with its size in the header.
func Compress(data []byte, effort Effort) []byte {
	header := binary.LittleEndian.AppendUint32([]byte{contextBits}, uint32(max(len(data), 1<<12)))
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))
	p := planner{model: newModel(data, header), finder: newFinder(data, effort), enough: min(longest, 16*int(effort))}
	now := history{distances: [4]int{1, 1, 1, 1}}
	for at := 0; at < len(data); {
		for _, next := range p.plan(at, now) {
			p.step(now, at, next)
			now, at = now.after(next), at+next.length
		}
	}
	return p.finish()
}

// arrival is the cheapest known way to a place.
type arrival struct {
	price int
	by    step
	history
}

type planner struct {
	*model
	finder *finder
	// enough is the length of a copy that is taken with no second thought.
	enough   int
	arrivals []arrival
	steps    []step
}

// plan returns the cheapest steps from start to a place that every way passes through.
func (p *planner) plan(start int, now history) []step {
	p.arrivals = append(p.arrivals[:0], arrival{history: now})
	end := 0
	for ; end == 0 || end < min(len(p.arrivals)-1, horizon); end++ {
		here := &p.arrivals[end]
		if end > 0 {
			here.history = p.arrivals[end-here.by.length].after(here.by)
		}
		if long := p.leave(start+end, end); long.length >= p.enough {
			p.finder.skip(long.length - 1)
			return append(p.stepsTo(end), long)
		}
	}
	return p.stepsTo(end)
}

func (p *planner) stepsTo(end int) []step {
	p.steps = p.steps[:0]
	for ; end > 0; end -= p.arrivals[end].by.length {
		p.steps = append(p.steps, p.arrivals[end].by)
	}
	slices.Reverse(p.steps)
	return p.steps
}

// leave prices every step from an arrival, which is at a place in the data, and returns the longest.
func (p *planner) leave(at, from int) (long step) {
	here := p.arrivals[from]
	offer := func(by step, price int) {
		for len(p.arrivals) <= from+by.length {
			p.arrivals = append(p.arrivals, arrival{price: math.MaxInt})
		}
		if to := &p.arrivals[from+by.length]; here.price+price < to.price {
			to.price, to.by = here.price+price, by
		}
		if by.length > long.length {
			long = by
		}
	}
	single := func(by step) { offer(by, p.price(func() { p.step(here.history, at, by) })) }
	single(step{1, 0})
	for i, distance := range here.distances {
		if distance > at || slices.Index(here.distances[:], distance) < i {
			continue
		}
		most := common(p.data, at-distance, at, 0)
		if i == 0 && most > 0 {
			single(step{1, distance})
		}
		if most >= shortest {
			price := p.price(func() { p.kind(here.history, step{most, distance}) })
			for length := shortest; length <= most; length++ {
				offer(step{length, distance}, price+p.lengthPrice(&p.repeatLengths, length))
			}
		}
	}
	length := shortest
	for _, found := range p.finder.next() {
		if slices.Contains(here.distances[:], found.distance) {
			length = found.length + 1
		}
		for first, price := length, 0; length <= found.length; length++ {
			by := step{length, found.distance}
			if length == first || length < shortest+lengthClasses {
				price = p.price(func() { p.kind(here.history, by); p.distance(by) })
			}
			offer(by, price+p.lengthPrice(&p.freshLengths, length))
		}
	}
	return long
}
