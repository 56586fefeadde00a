package words

import (
	"strings"
	"unicode/utf8"
)

// rule replaces letters where they stand between given ones. Before and after are sets of letters,
// in which a space is the edge of a word; an empty set allows anything.
type rule struct{ before, from, after, to string }

type rules []rule

// rewrite is a pass over a text from left to right. At each letter, the first rule that fits applies.
// The zero value changes nothing.
type rewrite struct {
	// byStart has the rules that begin with each letter.
	byStart []rules
}

func rewriteOf(all rules) rewrite {
	byStart := make([]rules, utf8.RuneSelf)
	for _, r := range all {
		byStart[r.from[0]] = append(byStart[r.from[0]], r)
	}
	return rewrite{byStart}
}

func rewritesOf(each []rules) (rewrites []rewrite) {
	for _, all := range each {
		rewrites = append(rewrites, rewriteOf(all))
	}
	return rewrites
}

func (w rewrite) apply(text string) string {
	var buffer [keyBuffer]byte
	out, done := buffer[:0], 0
	for i := 0; i < len(text); i++ {
		if int(text[i]) >= len(w.byStart) {
			continue
		}
		starting := w.byStart[text[i]]
		for j := range starting {
			if r := &starting[j]; r.fits(text, i) {
				out = append(append(out, text[done:i]...), r.to...)
				done = i + len(r.from)
				i = done - 1
				break
			}
		}
	}
	if done == 0 {
		return text
	}
	return string(append(out, text[done:]...))
}

// fits is for a rule whose first letter is the one at that place.
func (r *rule) fits(text string, at int) bool {
	end := at + len(r.from)
	if end > len(text) || text[end-1] != r.from[len(r.from)-1] || len(r.from) > 2 && text[at:end] != r.from {
		return false
	}
	return (r.after == "" || among(r.after, text, end)) && (r.before == "" || among(r.before, text, at-1))
}

func among(set, text string, at int) bool {
	letter := byte(' ')
	if at >= 0 && at < len(text) {
		letter = text[at]
	}
	return strings.IndexByte(set, letter) >= 0
}

// variants returns text, what each rewrite alone makes of it, and what they all do.
func variants(text string, rewrites []rewrite) []string {
	all, every := []string{text}, text
	for _, pass := range rewrites {
		if other := pass.apply(text); other != text {
			all, every = append(all, other), pass.apply(every)
		}
	}
	if len(all) > 2 {
		all = append(all, every)
	}
	return all
}
