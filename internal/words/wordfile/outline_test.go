package wordfile

import "testing"

func TestTheBulletsOfWordAreNoPartOfAWord(t *testing.T) {
	examples := map[string]example{}
	for _, bullet := range []string{"\uF0B7 ", "\uF0A7 ", "\uF0D8", "\uF0FC\t", "\uF076\u00A0", "❖ ", "➤ "} {
		examples[bullet] = example{bullet + "casa\n" + bullet + "C", into, "X/casa X/C"}
	}
	expect(t, examples)
}
