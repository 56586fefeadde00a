package words

import (
	"slices"
	"strings"
)

// The endings of diminutives and augmentatives, and what they may have replaced. Both are as spelt gives them.
var (
	diminutives = endings{
		"inho": {"o", "e", "", "io"}, "inha": {"a", "e", "", "ia"},
		"quinho": {"co", "que"}, "quinha": {"ca", "que"}, "guinho": {"go", "gue"}, "guinha": {"ga", "gua", "gue"},
		"zinho": {"", "z", "s", "zo", "ze"}, "zinha": {"", "z", "s", "za", "ze"}, "nzinho": {"m", "n", "nze"}, "nzinha": {"m", "n", "nza"},
	}
	augmentatives = endings{
		"ao": {"o", "e", "a", ""}, "oe": {"o", "e", "a", ""}, "ona": {"a", "e", ""}, "cao": {"co", "ca", "ce", "que"},
		"zao": {"", "z", "zo", "za"}, "zoe": {"", "z"}, "zona": {"", "z", "za"}, "nzao": {"m", "n"}, "nzona": {"m", "n"},
	}
	sizesByEar = rewriteOf(rules{{"", "inhu", "s ", "inho"}, {"", "inio", "s ", "inho"}, {"", "iniu", "s ", "inho"}, {"", "inia", "s ", "inha"}})
)

// Most words in -inho are diminutives, and most everyday ones in -ão are no augmentatives. These are the exceptions.
const (
	noDiminutives = "adivinha, adivinho, alinha, almofadinha, andorinha, bainha, burburinho, calcinha, caminho, camisinha, campainha, " +
		"carinho, carrinha, colarinho, continha, coroinha, cozinha, cozinho, daninha, doninha, escrivaninha, espinha, espinho, farinha, " +
		"focinho, galinha, golfinho, ladainha, linha, linho, madrinha, mantinha, marinha, marinho, mesquinha, mesquinho, mindinho, " +
		"moinho, padrinho, pegadinha, pergaminho, rainha, redemoinho, sardinha, sobrinha, sobrinho, sombrinha, sozinha, sozinho, " +
		"tainha, toucinho, vizinha, vizinho, carinha, bolinha, bolinho, rolinho, golinho, cofrinho, gracinha, todinho"
	everydayAugmentatives = "amigao, bebezao, bocao, bundao, cabecao, cachorrao, carrao, chefao, dedao, filhao, garotao, gatao, orelhao, " +
		"paizao, paredao, tigrao, timao, ursao, peixao, lobao, narigao, pezao, barrigao, vermelhao, verdao, amarelao, azulao"
)

// unsized returns what an answer may be, if one of its words is a diminutive or an augmentative.
func (g grammar) unsized(parts []string) (bases [][]string) {
	if g.english || len(parts) > longestVariety {
		return nil
	}
	for i, part := range parts {
		for _, base := range g.unsizedWord(strings.ToLower(part)) {
			// A pack may need the cedilla to tell how the base sounds.
			if cedilla := strings.IndexByte(part, 'C'); cedilla >= 0 && cedilla < len(base) {
				base = part[:cedilla+1] + base[cedilla+1:]
			}
			bases = append(bases, slices.Concat(parts[:i], []string{base}, parts[i+1:]))
		}
	}
	return bases
}

func (g grammar) unsizedWord(word string) []string {
	one, plural := strings.CutSuffix(word, "s")
	bases := diminutives.apply(one)
	if bases != nil && listHas(noDiminutives, one) {
		return nil
	}
	if bases == nil {
		if strings.HasSuffix(one, "oe") {
			word = strings.TrimSuffix(one, "oe") + "ao"
		}
		// Every everyday word in -ão looks like one: botão is no big Boto.
		if bases = augmentatives.apply(one); bases != nil && g.vocabulary()[word] != noWord && !listHas(everydayAugmentatives, word) {
			return nil
		}
	}
	if stem, ok := strings.CutSuffix(one, "zinh"+one[max(len(one)-1, 0):]); ok {
		// Two letters are too few for endings.apply, and the plural shows twice: rãzinha, leõezinhos.
		if bases = append(bases, stem); plural {
			bases = append(bases, stem+"s")
		}
	}
	return bases
}
