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
	if kind == Public {
		return DrawCode(CodeLength)
	}
	return NewPrivateCode()
}

// NewPrivateCode returns a code that is too long to guess.
func NewPrivateCode() string { return DrawCode(privateCodeLength) }

// DrawCode returns a random code of that many letters.
func DrawCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeLetters)))) // crypto/rand never fails
		code[i] = codeLetters[at.Int64()]
	}
	return string(code)
}

var separators = strings.NewReplacer(" ", "", "-", "")

// TidyCode reads a code in any case, with any spaces or hyphens.
func TidyCode(typed string) string { return strings.ToUpper(separators.Replace(typed)) }

func parseCode(typed string) (string, bool) {
	code := TidyCode(typed)
	known := len(code) == CodeLength || len(code) == privateCodeLength
	return code, known && strings.Trim(code, codeLetters) == ""
}

// RunCode returns the code of the one room of a run of a course. Only its maker may enter it.
func RunCode(course, tag string) string {
	code := sha256.Sum256([]byte(course + "/" + tag))
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return string(code[:privateCodeLength])
}
