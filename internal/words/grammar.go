package words

import (
	"slices"
	"strings"
	"unicode"
)

// grammar says which forms of a category's names count as the names themselves. Forms are
// derived from the proper spelling, whose accents settle what a typed answer leaves open.
type grammar struct {
	english bool
	gender  bool     // gata is Gato
	proper  bool     // names have no plural
	kinds   bool     // a listed name and a qualifier is a variety of it
	species bool     // the same, if listed names have that qualifier too
	never   []string // look like a derived form, and are something else: bota is no female Boto
	leads   []string // folded words that may come before a name: cor de café is Café
	single  []string // the Key of each lead and entry that look like two answers, and are one: peixe tubarão
	// qualifiers may follow any name, to make a variety of it: azul-bebê claro.
	qualifiers []string
}

func grammarOf(lang string) grammar { return grammar{english: lang == "en"} }

// inflectedParts bounds the forms of a long name. Only the first parts of a compound agree.
const inflectedParts = 3

// index maps the Key of every derived form to its entry's place. Where two entries derive one
// form, number beats gender, and then the better-known entry has it.
func (g grammar) index(l *listing) map[string]int32 {
	derived := make(map[string]int32, len(l.entries))
	passes := []bool{false}
	if g.gender && !g.english {
		passes = append(passes, true)
	}
	known := inflections{}
	for _, otherGender := range passes {
		for rank := Basic; rank <= Rare; rank++ {
			for place, entry := range l.entries {
				if entry.Rank != rank {
					continue
				}
				Pause()
				for _, name := range entry.Names() {
					for _, key := range g.formsBy(known, name, otherGender) {
						_, listed := l.places[key]
						if _, taken := derived[key]; !listed && !taken {
							derived[key] = int32(place)
						}
					}
				}
			}
		}
	}
	for _, word := range g.never {
		if _, listed := l.places[Key(word)]; listed {
			continue
		}
		for _, key := range g.forms(word, false) {
			delete(derived, key)
		}
	}
	return derived
}

// forms returns the keys of name in every number, with and without its linking words.
func (g grammar) forms(name string, otherGender bool) []string {
	return g.formsBy(inflections{}, name, otherGender)
}

// inflections keeps the keys of the words that have been inflected: a pack's names share most of theirs.
type inflections map[inflection][]string

type inflection struct {
	part                 string
	inflect, otherGender bool
}

func (known inflections) keys(g grammar, of inflection) []string {
	keys, ok := known[of]
	if !ok {
		if keys = []string{of.part}; of.inflect {
			keys = g.inflect(of.part, of.otherGender)
		}
		for i := range keys {
			keys[i] = Key(keys[i])
		}
		known[of] = keys
	}
	return keys
}

func (g grammar) formsBy(known inflections, name string, otherGender bool) []string {
	parts := strings.FieldsFunc(strings.ToLower(name), isSeparator)
	// A complement does not agree: estrelas-do-mar. English has one plural, before any complement:
	// sea lions, birds of paradise.
	head := len(parts)
	if link := slices.IndexFunc(parts, isComplement); link > 0 {
		head = link
	}
	from, to := 0, min(head, inflectedParts)
	if g.english {
		from, to = head-1, head
	}
	whole, bare := []string{""}, []string{""}
	hasLink := false
	for i, part := range parts {
		// The last part has a number of its own: bem-te-vis, cavalos-d'águas.
		isLast, agrees := i == len(parts)-1, i >= from && i < to
		choices := known.keys(g, inflection{part, agrees || isLast, agrees && otherGender})
		whole = combine(whole, choices)
		if !isLast && ((i == 0 && isArticle(choices[0])) || (i > 0 && isLink(choices[0]))) {
			hasLink = true
		} else if len(parts) > 1 {
			bare = combine(bare, choices)
		}
	}
	if hasLink {
		return slices.Concat(whole, bare)
	}
	return whole
}

func isComplement(part string) bool {
	return isLink(Key(part)) || part == "com" || part == "sem" || part == "para" || part == "in"
}

func combine(heads, tails []string) []string {
	if len(heads) == 1 && heads[0] == "" {
		return tails
	}
	joined := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return joined
}

// inflect returns part, then its other forms.
func (g grammar) inflect(part string, otherGender bool) []string {
	forms := []string{part}
	letters := []rune(part)
	if len(letters) < 2 || !unicode.IsLetter(letters[len(letters)-1]) {
		return forms
	}
	if otherGender {
		forms = append(forms, genders.apply(part)...)
	}
	if g.proper {
		return forms
	}
	number := portugueseNumbers
	if g.english {
		number = englishNumbers
	}
	for _, form := range forms {
		forms = append(forms, number.apply(form)...)
	}
	return forms
}
