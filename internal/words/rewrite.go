package words

import "strings"

// rule replaces letters where they stand between given ones. Before and after are sets of letters,
// in which a space is the edge of a word; an empty set allows anything.
type rule struct{ before, from, after, to string }

// rewrite is a pass over a text from left to right. At each letter, the first rule that fits applies.
type rewrite []rule

func (rules rewrite) apply(text string) string {
	var buffer [keyBuffer]byte
	var starts [256]bool
	for j := range rules {
		starts[rules[j].from[0]] = true
	}
	out, done := buffer[:0], 0
	for i := 0; i < len(text); i++ {
		if !starts[text[i]] {
			continue
		}
		for j := range rules {
			if r := &rules[j]; r.from[0] == text[i] && r.fits(text, i) {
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

func (r *rule) fits(text string, at int) bool {
	among := func(set string, i int) bool {
		letter := byte(' ')
		if i >= 0 && i < len(text) {
			letter = text[i]
		}
		return set == "" || strings.IndexByte(set, letter) >= 0
	}
	return strings.HasPrefix(text[at:], r.from) && among(r.before, at-1) && among(r.after, at+len(r.from))
}

// variants returns text, what each rewrite alone makes of it, and what they all do.
func variants(text string, rewrites []rewrite) []string {
	all, every := []string{text}, text
	for _, rules := range rewrites {
		if other := rules.apply(text); other != text {
			all, every = append(all, other), rules.apply(every)
		}
	}
	if len(all) > 2 {
		all = append(all, every)
	}
	return all
}
