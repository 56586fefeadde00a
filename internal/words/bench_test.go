package words_test

import (
	"fmt"
	"strings"
	"testing"

	"suavez/internal/store"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// madeUp returns n different words that look Portuguese, in no order.
func madeUp(n int) []string {
	syllables := strings.Fields("ba ca dé fi go ju la mã ne pi que ro su ta vi xo za lhe nho çu bra cri tro gua")
	list := make([]string, n)
	for i := range list {
		for rest, part := i*7919, 0; part < 4; rest, part = rest/len(syllables), part+1 {
			list[i] += syllables[rest%len(syllables)]
		}
		list[i] += []string{"", "ção", "-do-mato", "l"}[i%4]
	}
	return list
}

func BenchmarkVerdict(b *testing.B) {
	list := madeUp(wordfile.MaxWords)
	category := words.NewCategory("Grande", entries(list...))
	if category.Len() != len(list) {
		b.Fatalf("got %d entries", category.Len())
	}
	category.Hear("builds every index", true)
	around := func(before, after string) func(string) string {
		return func(word string) string { return before + word + after }
	}
	for _, kind := range []struct {
		name  string
		typed func(string) string
		want  words.Match // of most answers: made-up words crowd one another
	}{
		{"listed", around("", ""), words.Named},
		{"article", around("o ", ""), words.Named},
		{"chatter", around("eu acho que é ", ", né"), words.Named},
		{"by ear", func(word string) string { return "h" + strings.NewReplacer("X", "CH", "Ç", "SS").Replace(word) }, words.Slipped},
		{"slip", func(word string) string { return word[:1] + "y" + word[1:] }, words.Slipped},
		{"refused", around("", "wkwk"), words.NoMatch},
		{"refused, with every reading", around("a ", " de quexam"), words.NoMatch},
	} {
		answers := make([]string, len(list))
		for i := range answers {
			answers[i] = kind.typed(strings.ToUpper(list[i*31%len(list)]))
		}
		b.Run(kind.name, func(b *testing.B) {
			wanted := 0
			for i := 0; b.Loop(); i++ {
				if category.Hear(answers[i%len(answers)], true).Match == kind.want {
					wanted++
				}
			}
			if 2*wanted < b.N {
				b.Fatalf("%d of %d verdicts are the one to be measured", wanted, b.N)
			}
		})
	}
	b.Run("first refusal", func(b *testing.B) {
		for b.Loop() {
			words.NewCategory("Grande", entries(list...)).Hear("builds every index", true)
		}
	})
}

// BenchmarkImport goes from a file's bytes to the commit in a database on disk.
func BenchmarkImport(b *testing.B) {
	for _, format := range wordfile.Formats {
		for _, n := range []int{wordfile.MaxWords / 10, wordfile.MaxWords} {
			b.Run(fmt.Sprint(format, "/", n), func(b *testing.B) {
				var content strings.Builder
				check(b, wordfile.Write(&content, words.NewCategory("Grande", entries(madeUp(n)...)), format, portuguese))
				for b.Loop() {
					timeImport(b, content.String(), n)
				}
			})
		}
	}
}

func timeImport(b *testing.B, content string, n int) {
	b.StopTimer()
	shelf := must(store.Open(b.TempDir()))
	b.StartTimer()
	file := must(wordfile.Read(strings.NewReader(content), wordfile.Options{Category: "Grande"}))
	if added, _ := must(words.NewLibrary(shelf, portuguese).Import(file.Batch, false)).Totals(); added != n {
		b.Fatalf("added %d", added)
	}
	check(b, shelf.Close())
}

func BenchmarkPacks(b *testing.B) {
	for name, use := range map[string]func(*words.Catalog){
		"open": func(*words.Catalog) {},
		"first verdict": func(catalog *words.Catalog) {
			animals, _ := catalog.Find("animais")
			animals.Judge("leões")
		},
		"first misspelling": func(catalog *words.Catalog) {
			animals, _ := catalog.Find("animais")
			animals.Hear("girsfa", true)
		},
		"read all": func(catalog *words.Catalog) {
			for _, category := range catalog.All() {
				category.Len()
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				use(words.OpenPacks(words.Packs, portuguese))
			}
		})
	}
}
