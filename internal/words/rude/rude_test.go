package rude_test

import (
	"slices"
	"strings"
	"testing"

	"suavez/internal/words"
	"suavez/internal/words/rude"
)

func TestARudeWordIsSeenThroughItsDisguises(t *testing.T) {
	for disguise, texts := range map[string]string{
		"case and accents": "PORRA|Cú|mÉrDa|cu\u0301|ｐｕｔａ|𝐩𝐮𝐭𝐚|FuCk",
		"forms":            "putas|cuzões|viadinho|bostinhas|bitches|asses|titties",
		"stretching":       "puuuuuuta|cuuuuu|porrrrraaaa|shiiiiit|ccccccu",
		"spacing":          "p u t a|p.o.r.r.a|c-u|cara lho|bu ce ta|é p u t a|pu\u200bta|pu\x01ta|f u c k you",
		"lookalikes":       "p0rr4|c4r4lh0|put@|sh!t|a$$|p*ta|f**k|karalho|рutа|s1ut",
		"company":          "Ana puta|puta123|69puta|porra!|AnaPuta|xX_cu_Xx|vaitomarnocu|filhodaputa|zecaralhoso|motherfucker|oi 🖕🏽",
		"phrases":          "chupa meu pau|chupameupau|Paula Tejando|suck my dick",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if !rude.Is(text) {
				t.Errorf("%s: %q passes", disguise, text)
			}
		}
	}
}

func TestAnInnocentWordPasses(t *testing.T) {
	for kind, texts := range map[string]string{
		"holding one":  "computador|Cuiabá|cuscuz|deputado|disputa|Scunthorpe|cupuaçu|enviado|Cornélio|classic|shiitake|Níger|sniggers|c u s c u z|CuScUz|cUiAbA",
		"ordinary":     "aranha|burro|piranha|pinto|rola|veado|pau-brasil|coco|pica-pau|macaco|baralho|porá|Moby Dick|blue tit|C#|Skank|vira-bosta|as",
		"side by side": "Via do Mar|o cara lhe disse|it's hit|put a lid on|cor no cabelo|who're you|Galaxy A55|455|***|",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if rude.Is(text) {
				t.Errorf("%s: %q is taken for rude", kind, text)
			}
		}
	}
}

func TestNothingInAPackIsRude(t *testing.T) {
	for _, lang := range []string{"pt-BR", "en"} {
		for _, pack := range words.BuiltIn(lang).All() {
			for _, entry := range pack.Entries() {
				for _, text := range append(entry.Names(), entry.Hint) {
					if !entry.Unfit && rude.Is(text) && text != "KRL" { // a robot language, and far more often short for caralho
						t.Errorf("%s, %s: %q", lang, pack.ID, text)
					}
				}
			}
		}
	}
}

func TestThePlainListAlsoHasWordsWithAnOrdinarySense(t *testing.T) {
	list := rude.Words()
	for word, want := range map[string]bool{"cuzao": true, "fuck": true, "pinto": true, "meupau": true, "snigger": false, "": false} {
		if _, found := slices.BinarySearch(list, word); found != want {
			t.Errorf("%q: listed is %v", word, found)
		}
	}
}

func FuzzSpacesAroundATextChangeNothing(f *testing.F) {
	for _, text := range []string{"p u t a", "aaaaa4444", "\xff\xfeA", "x\u0301!*", "İß"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rude.Is(text) != rude.Is(" "+text+" ") && len(text) < 500 {
			t.Errorf("%q", text)
		}
	})
}

func BenchmarkIs(b *testing.B) {
	for _, text := range []string{"jabuticaba", "São Tomé e Príncipe", strings.Repeat("*", 60), strings.Repeat("a ", 256)} {
		b.Run(text[:10], func(b *testing.B) {
			for b.Loop() {
				rude.Is(text)
			}
		})
	}
}
