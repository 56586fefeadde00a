package words

import "bytes"

// Judge returns the entry that text names: as listed, or in a form that the grammar derives
// (a plural, the other gender, another linking word, a leading article). A listed name always wins.
func (c *Category) Judge(text string) (Entry, bool) {
	place, ok := c.find(text)
	if !ok {
		return Entry{}, false
	}
	return c.Entries()[place], true
}

func (c *Category) find(text string) (int32, bool) {
	var keyBytes, bareBytes [keyBuffer]byte
	plain := appendPlain(keyBytes[:0], text)
	bare := appendBare(bareBytes[:0], plain)
	key := squeeze(plain)
	place, ok := c.place(key)
	if !ok && len(bare) != len(key) {
		return c.place(bare)
	}
	return place, ok
}

func (c *Category) place(key []byte) (int32, bool) {
	if place, ok := c.listed().places[string(key)]; ok {
		return place, true
	}
	place, ok := c.derived()[string(key)]
	return place, ok
}

// appendBare appends the Key of plain without a leading article or inner linking words,
// which people vary freely: "a castanha de caju" and "castanha-do-caju" are "castanhacaju".
func appendBare(bare, plain []byte) []byte {
	for first := true; len(plain) > 0; first = false {
		plain = bytes.TrimLeftFunc(plain, isSeparator)
		end := bytes.IndexFunc(plain, isSeparator)
		if end < 0 {
			end = len(plain)
		}
		part := plain[:end]
		plain = bytes.TrimLeftFunc(plain[end:], isSeparator)
		isLast := len(plain) == 0
		if isLast || (first && !isArticle(string(part))) || (!first && !isLink(string(part))) {
			bare = append(bare, part...)
		}
	}
	return bare
}

func isArticle(part string) bool {
	switch part {
	case "o", "a", "os", "as", "um", "uma", "the", "an":
		return true
	}
	return false
}

// isLink leaves out "com" and "sem", which tell things apart.
func isLink(part string) bool {
	switch part {
	case "de", "da", "do", "das", "dos", "d", "e", "em", "no", "na", "a", "ao", "of", "and", "the":
		return true
	}
	return false
}
