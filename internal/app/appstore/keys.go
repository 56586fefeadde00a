package appstore

import (
	"strconv"
	"strings"
)

// The records' keys, and the prefixes of those that end in a code or an id. docs/app.md has their values.
const (
	lastPlayerKey = "last/player"
	lastMatchKey  = "last/match"
	wordsKey      = "words"
	replacedKey   = "replaced"

	holds       = "hold/"
	rooms       = "room/"
	matches     = "match/"
	steps       = "step/"
	unranked    = "unranked/"
	players     = "player/"
	names       = "name/"
	merges      = "merged/"
	sittings    = "sat/"
	lists       = "list/"
	preferences = "preference/"
)

func keyOf[ID ~int | ~int64](prefix string, id ID) string {
	return prefix + strconv.FormatInt(int64(id), 10)
}

// under is the prefix of the records that belong to an id.
func under[ID ~int64](prefix string, id ID) string { return keyOf(prefix, id) + "/" }

// idOf returns the id that a key ends in.
func idOf(key string) int64 {
	id, _ := strconv.ParseInt(key[strings.LastIndex(key, "/")+1:], 10, 64)
	return id
}
