package lzma

import (
	"math/bits"
	"slices"
)

const (
	// contextBits is how much of the byte before it predicts a literal. A place's number predicts nothing.
	contextBits   = 8
	states        = 12
	lengthClasses = 4
	// afterCopy is the first of the states that follow a copy.
	afterCopy = 7
	// pricesLast is how many copies are written before the prices of lengths are worked out again.
	pricesLast = 64
)

// history is what the format remembers of the last steps.
type history struct {
	state     int
	distances [4]int
}

var afterLiteral = [states]int{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}

func (h history) after(s step) history {
	if s.distance == 0 {
		return history{afterLiteral[h.state], h.distances}
	}
	repeated, next := slices.Index(h.distances[:], s.distance), [2]int{8, 11}
	if repeated < 0 {
		repeated, next = 3, [2]int{7, 10}
	} else if s.length == 1 {
		next[0] = 9
	}
	copy(h.distances[1:repeated+1], h.distances[:])
	h.state, h.distances[0] = next[h.state/afterCopy], s.distance
	return h
}

type lengths struct {
	longer   [2]odds
	low, mid [8]odds
	high     [256]odds
	prices   [longest + 1]int
	written  int
}

// model turns steps into bits, each with the odds that the format keeps for it.
type model struct {
	coder
	data                        []byte
	isCopy, isRepeat, isLong    [states]odds
	isOlder                     [3][states]odds
	literals                    [1 << contextBits][0x300]odds
	slots                       [lengthClasses][64]odds
	near                        [128]odds
	aligned                     [16]odds
	freshLengths, repeatLengths lengths
}

func newModel(data, header []byte) *model { return &model{coder: newCoder(header), data: data} }

func (m *model) step(h history, at int, s step) {
	m.kind(h, s)
	switch {
	case s.distance == 0:
		m.literal(h, at)
	case !slices.Contains(h.distances[:], s.distance):
		m.length(&m.freshLengths, s.length)
		m.distance(s)
	case s.length > 1:
		m.length(&m.repeatLengths, s.length)
	}
}

func (m *model) kind(h history, s step) {
	repeated := slices.Index(h.distances[:], s.distance)
	if !m.choice(&m.isCopy[h.state], s.distance > 0) || !m.choice(&m.isRepeat[h.state], repeated >= 0) {
		return
	}
	for i := range m.isOlder {
		if !m.choice(&m.isOlder[i][h.state], repeated > i) {
			break
		}
	}
	if repeated == 0 {
		m.choice(&m.isLong[h.state], s.length > 1)
	}
}

func (m *model) literal(h history, at int) {
	table, foreseen, agrees := &m.literals[0], 0, h.state >= afterCopy
	if at > 0 {
		table = &m.literals[m.data[at-1]>>(8-contextBits)]
	}
	if agrees {
		foreseen = int(m.data[at-h.distances[0]])
	}
	for node, i := 1, 7; i >= 0; i-- {
		bit, offset := int(m.data[at])>>i&1, 0
		if agrees {
			offset, agrees = (1+foreseen>>i&1)<<8, foreseen>>i&1 == bit
		}
		m.bit(&table[offset+node], bit)
		node = node<<1 | bit
	}
}

func (m *model) length(l *lengths, length int) {
	switch n := length - shortest; {
	case !m.choice(&l.longer[0], n >= 8):
		m.tree(l.low[:], 3, n)
	case !m.choice(&l.longer[1], n >= 16):
		m.tree(l.mid[:], 3, n-8)
	default:
		m.tree(l.high[:], 8, n-16)
	}
	if !m.pricing {
		if l.written++; l.written%pricesLast == 0 {
			clear(l.prices[:])
		}
	}
}

func (m *model) lengthPrice(l *lengths, length int) int {
	if l.prices[length] == 0 {
		l.prices[length] = m.price(func() { m.length(l, length) })
	}
	return l.prices[length]
}

// distance writes a slot, which is the distance's size and its two top bits, and then the other bits.
func (m *model) distance(s step) {
	n := s.distance - 1
	rest := max(bits.Len(uint(n))-2, 0)
	slot := 2*rest + n>>rest
	m.tree(m.slots[min(s.length-shortest, lengthClasses-1)][:], 6, slot)
	if slot < 14 {
		m.backwards(m.near[n>>rest<<rest-slot:], rest, n)
		return
	}
	m.plain(rest-4, n>>4)
	m.backwards(m.aligned[:], 4, n)
}
