package forca

import "slices"

const veiledLetter = "•"

// Veil implements game.Veiled. The pattern is veiled only with the word, at the end: what shows of
// an innocent one may look rude for a while.
func (v View) Veil(veil func(string) string) any {
	v.WrongWords = slices.Clone(v.WrongWords)
	for i, word := range v.WrongWords {
		v.WrongWords[i] = veil(word)
	}
	if shown := veil(v.Word); shown != v.Word {
		v.Word, v.Pattern = shown, slices.Repeat([]string{veiledLetter}, len(v.Pattern))
	}
	return v
}

// Veil implements game.Veiled.
func (e Event) Veil(veil func(string) string) any {
	e.Word = veil(e.Word)
	return e
}
