package words

import (
	"slices"
	"strings"
)

// chatter is what people say around an answer, and voice typing writes down. Phrases are folded, and may follow one another.
type chatter struct{ before, after string }

var (
	portugueseChatter = chatter{
		before: "e, eh, o, a, os, as, um, uma, uns, umas, ah, ahn, ha, hum, humm, hm, hmm, uhm, oh, ok, ta, bom, bem, olha, ai, entao, tipo, " +
			"eu, acho, acredito, creio, penso, que, sei, ja sei, sei la, sera, seria, era, pode ser, deve ser, vai ser, talvez, tem, agora, " +
			"resposta, minha resposta, palavra, minha palavra, meu palpite, vou de, vou com, vou falar, vou dizer, vou chutar, vou escolher, " +
			"escolho, digo, falo, diria, chuto, quero, falei, disse, que tal, deixa eu ver, deixa eu pensar, pera ai, perai, com certeza, lembrei, isso",
		after: "ne, nao e, eu acho, acho, acho eu, talvez, sera, sei la, ok, ta, viu, hein, ue, mesmo, entao, tambem, certo, pronto, " +
			"ponto, ponto final, por favor, com certeza, pode ser, vale, serve, kkk, kkkk, rs",
	}
	englishChatter = chatter{
		before: "a, an, the, um, umm, uh, er, erm, hm, hmm, oh, ok, okay, well, so, like, i think, i guess, i know, i say, i said, i choose, " +
			"i pick, i ll say, i ll go with, i d say, it s, its, it is, is it, that s, maybe, perhaps, how about, what about, " +
			"answer is, my answer is, word is, my word is, let me think, let s see",
		after: "i think, i guess, maybe, perhaps, right, please, ok, okay, period, full stop, lol",
	}
)

// trimmed returns an answer, then what is left as each phrase of chatter comes off its end or its start.
func (g grammar) trimmed(parts []string) [][]string {
	around := portugueseChatter
	if g.english {
		around = englishChatter
	}
	var all [][]string
	for end := parts; end != nil; end = cutPhrase(end, around.after, false) {
		for rest := end; rest != nil; rest = cutPhrase(rest, around.before, true) {
			all = append(all, rest)
			if half := len(rest) / 2; slices.Equal(rest[:half], rest[half:]) {
				all = append(all, rest[:half]) // said twice
			}
		}
	}
	// The longer goes first, as a listed name may begin or end like chatter.
	slices.SortStableFunc(all, func(a, b []string) int { return len(b) - len(a) })
	return all
}

const longestPhrase = 4

// cutPhrase returns parts without the longest of the phrases, or nil. It leaves at least one word.
func cutPhrase(parts []string, phrases string, atStart bool) []string {
	for length := min(longestPhrase, len(parts)-1); length > 0; length-- {
		phrase, rest := parts[len(parts)-length:], parts[:len(parts)-length]
		if atStart {
			phrase, rest = parts[:length], parts[length:]
		}
		if listHas(phrases, strings.ToLower(strings.Join(phrase, " "))) {
			return rest
		}
	}
	return nil
}

func listHas(list, item string) bool {
	for each := range strings.SplitSeq(list, ", ") {
		if each == item {
			return true
		}
	}
	return false
}
