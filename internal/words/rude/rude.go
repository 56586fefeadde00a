// Package rude tells obscenities and slurs, in Portuguese and English, from the words that merely
// hold one. Its lists are model-written. It knows nothing of who is shown what.
package rude

import (
	"strings"

	"suavez/internal/words"
)

const (
	middleFinger = '\U0001F595'
	// longestText bounds the work, in bytes. No name or answer is as long.
	longestText = 256
)

// Is reports whether a text has a rude word, however it is dressed up.
func Is(text string) bool {
	var buffer [64]letter
	text = text[:min(len(text), longestText)]
	s := search{text: text, letters: spell(buffer[:0], text), list: listed()}
	for from, first := range s.letters {
		if !first.opens && first.is == s.letters[from-1].is {
			continue // the start of its run was tried
		}
		if first.opens && s.follow(s.list.atStart, from, from, false) || s.follow(s.list.anywhere, from, from, false) {
			return true
		}
	}
	return strings.ContainsRune(text, middleFinger)
}

type search struct {
	text    string
	letters []letter
	list    *list
}

// follow reports whether the letters from one place on spell something rude, given that those
// before at led to a node. split is set if a gap that is not in the listed word lay among them.
func (s *search) follow(n *node, from, at int, split bool) bool {
	if n == nil {
		return false
	}
	ends := at == len(s.letters) || s.letters[at].opens
	whole := ends && s.letters[from].opens
	if (n.word && ends || n.stem) && (whole || !split) && s.meant(from, at) {
		return true
	}
	if at == len(s.letters) {
		return false
	}
	next := s.letters[at]
	if at > from && !next.apart && next.is == s.letters[at-1].is && s.follow(n, from, at+1, split) {
		return true // stretched
	}
	split = split || at > from && next.apart && !n.gap
	for _, edge := range n.edges {
		if next.reads(edge.letter) && s.follow(edge.to, from, at+1, split) {
			return true
		}
	}
	return false
}

// meant rules out a match that is mostly digits, as in Galaxy A55, or lies in a word or a text listed as innocent.
func (s *search) meant(from, to int) bool {
	digits := 0
	for _, l := range s.letters[from:to] {
		if l.digit {
			digits++
		}
	}
	if 2*digits > to-from {
		return false
	}
	for !s.letters[from].opens {
		from--
	}
	for to < len(s.letters) && !s.letters[to].opens {
		to++
	}
	around := s.text[s.letters[from].start:s.letters[to-1].end]
	return !s.list.innocent[hyphenless(around)] && !s.list.innocent[hyphenless(s.text)]
}

func hyphenless(text string) string { return words.Fold(strings.ReplaceAll(text, "-", " ")) }
