package room

import (
	"crypto/rand"
	"crypto/sha256"
	"math/big"
	"strings"
)

// A code has no digits, which look like letters, and no vowels, which would spell words.
const (
	codeLetters = "BCDFGHJKLMPQRSTVWXZ"
	// CodeLength is that of a public room's code.
	CodeLength        = 5
	privateCodeLength = 12
)

func newCode(kind Kind) string {
	code := make([]byte, privateCodeLength)
	if kind == Public {
		code = code[:CodeLength]
	}
	for i := range code {
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeLetters)))) // crypto/rand never fails
		code[i] = codeLetters[at.Int64()]
	}
	return string(code)
}

var separators = strings.NewReplacer(" ", "", "-", "")

// parseCode reads a code in any case, with any spaces or hyphens.
func parseCode(typed string) (string, bool) {
	code := strings.ToUpper(separators.Replace(typed))
	known := len(code) == CodeLength || len(code) == privateCodeLength
	return code, known && strings.Trim(code, codeLetters) == ""
}

// codeOf returns the one code of a room that only its maker may enter.
func codeOf(name string) string {
	code := sha256.Sum256([]byte(name))
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return string(code[:privateCodeLength])
}
