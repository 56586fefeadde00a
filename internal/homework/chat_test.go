package homework_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/homework"
	"suavez/internal/lesson"
)

func wrapped(text string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func TestAReceiptSurvivesWhatMessengersAndPeopleDoToIt(t *testing.T) {
	want := played("Conceição", 3)
	code := want.Code()
	for how, chat := range map[string]string{
		"lower case":             strings.ToLower(code),
		"a capital first":        "S" + strings.ToLower(code[1:]),
		"bold":                   "*" + code + "*",
		"monospace":              "```" + code + "```",
		"wrapped":                wrapped(code, 30, "\r\n"),
		"wrapped in its marker":  wrapped(code, 4, "\n"),
		"quoted twice":           "> > " + wrapped(code, 40, "\n> > "),
		"quoted-printable":       wrapped(code, 50, "=\r\n"),
		"hyphenated":             wrapped(code, 20, "-\n"),
		"invisible marks":        "\u200e" + wrapped(code, 3, "\u200b\u00ad\u2060"),
		"copied by eye":          strings.NewReplacer("0", "O", "1", "l").Replace(wrapped(code, 5, " ")),
		"stuck to other words":   "pronto" + code + "beijos",
		"UTF-16 taken for bytes": wrapped(code, 1, "\x00"),
	} {
		tray, b := newTray("Conceição")
		equal(t, how, told(must(tray.Read(chat))), []string{"1 joined"})
		equal(t, how, b.marks["Conceição"], want.Marks)
	}
}

func TestADamagedReceiptIsNamedWithItsLineAndSpoilsNoOther(t *testing.T) {
	code := played("Ana", 3).Code()
	for how, damaged := range map[string]string{
		"cut short":        code[:40],
		"only its marker":  code[:7],
		"with no start":    code[9:],
		"with no marker":   code[1:],
		"a symbol changed": code[:30] + "Z" + code[31:],
		"a symbol lost":    code[:30] + code[31:],
		"read more":        code[:50] + "… Ler mais",
	} {
		tray, b := newTray("Ana", "Bia")
		reading := must(tray.Read("bom dia\r\n[10:02] Mãe da Ana: segue\r\n" + damaged + "\r\n" + played("Bia", 4).Code()))
		equal(t, how, told(reading), []string{"3 damaged", "4 joined"})
		equal(t, how, reading.Findings[0].Excerpt, "[10:02] Mãe da Ana: segue")
		equal(t, how, b.scores(), map[string]int{"Bia": 4})
	}
}

func TestTheBeginningThatAReplyQuotesIsARepeat(t *testing.T) {
	code := played("Ana", 3).Code()
	tray, _ := newTray("Ana")
	equal(t, "findings", told(must(tray.Read(code+"\n> "+code[:32]+"...\nParabéns!"))), []string{"1 joined", "2 repeated"})
}

func TestChatterIsNotTakenForAReceipt(t *testing.T) {
	tray, _ := newTray("Ana")
	_, err := tray.Read(strings.Join([]string{
		"Sua Vez 1º ano", "agora é a sua vez\n10/03/2026 - Prô: baixem suavez.html ou suavez (1).html", "suavezinho",
		"KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK", "Pix E1823612020260310123456ABCDEFGH1", "boleto 23793381286000782713695000063305975520000370000",
		"https://escola.example/A1B2C3D4E5F6G7H8J9K0M1N2P3Q4R5S6T7V8", wrapped(fruits.Link("https://escola.example/"), 72, "\n> "),
	}, "\n"))
	equal(t, "refusal", err, error(homework.ErrNoReceipt))
}

func TestAChatPastTheLimitsIsRefusedWhole(t *testing.T) {
	code := played("Ana", 3).Code() + "\n"
	for want, chat := range map[error]string{
		homework.ErrChatSize:     code + strings.Repeat(" ", homework.MaxChatBytes),
		homework.ErrManyReceipts: strings.Repeat(code, homework.MaxReceipts+1),
		homework.ErrZipped:       "PK\x03\x04" + code,
	} {
		tray, b := newTray("Ana")
		_, err := tray.Read(chat)
		equal(t, want.Error(), errors.Is(err, want), true)
		equal(t, "report", len(b.marks), 0)
	}
}

var anyMark = rapid.Custom(func(t *rapid.T) lesson.Mark {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("ABZÇãé語İǅß9\"")), 0, 6, -1)
	return lesson.Mark{
		Stage: rapid.IntRange(1, 5).Draw(t, "stage"), Slot: rapid.IntRange(0, 300).Draw(t, "slot"), Item: rapid.IntRange(-1, 4).Draw(t, "item"),
		Over: true, Found: rapid.Bool().Draw(t, "found"), Doubtful: rapid.Bool().Draw(t, "doubtful"), Extra: rapid.Bool().Draw(t, "extra"),
		Errors: rapid.IntRange(0, 30).Draw(t, "errors"), Wrong: text.Draw(t, "wrong"), Wrote: text.Draw(t, "wrote"),
		Letter: rapid.SampledFrom([]string{"", "A", "B"}).Draw(t, "letter"), Column: rapid.IntRange(0, 2).Draw(t, "column"),
		Number: rapid.IntRange(-1e12, 1e12).Draw(t, "number"),
	}
})

func TestAnyMarksComeBackAsTheyWereSent(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		marks := rapid.SliceOfNDistinct(anyMark, 1, 12, func(m lesson.Mark) [2]int { return [2]int{m.Stage, m.Slot} }).Draw(r, "marks")
		for at := range marks {
			if marks[at].Second = marks[at].Slot%5 == 4; marks[at].Second {
				marks[at].Stage += 5
			}
		}
		code := homework.Receipt{Homework: fruits.ID, Name: "Ana", Marks: marks}.Code()
		tray, b := newTray("Ana")
		tray.Homework.Plan.Columns = []string{"Cor", "Nome"}
		must(tray.Read(wrapped(code, rapid.IntRange(1, 80).Draw(r, "width"), rapid.SampledFrom([]string{"\n", " ", "\r\n> "}).Draw(r, "break"))))
		if !slices.Equal(b.marks["Ana"], marks) {
			r.Fatalf("got %+v", b.marks["Ana"])
		}
	})
}

func TestNoSlipGivesOtherMarksOrGoesUnnoticed(t *testing.T) {
	want := played("Ana", 3)
	code := want.Code()
	rapid.Check(t, func(r *rapid.T) {
		from := rapid.IntRange(0, len(code)-1).Draw(r, "from")
		to := min(len(code), from+rapid.IntRange(0, 8).Draw(r, "lost"))
		tray, b := newTray("Ana")
		reading, err := tray.Read(code[:from] + rapid.StringMatching(`[A-Z0-9]{0,3}`).Draw(r, "typed") + code[to:])
		if err != nil || reading.Findings[0].Status == homework.Joined != slices.Equal(b.marks["Ana"], want.Marks) {
			r.Fatalf("got %+v, %v", reading, err)
		}
	})
}

func FuzzChat(f *testing.F) {
	f.Add("[10:02] Ana: " + played("Ana", 3).Code())
	f.Add(fruits.Link("https://escola.example/"))
	f.Fuzz(func(t *testing.T, text string) {
		tray, b := newTray()
		reading, _ := tray.Read(text)
		joined := slices.DeleteFunc(reading.Findings, func(f homework.Finding) bool { return f.Status != homework.Joined })
		equal(t, "receipts in the report", len(b.marks), len(joined))
		if h, err := homework.Open(text); err == nil {
			must(h.Plan.Next(h.Plan.Draw(1, 0), nil))
		}
	})
}

func BenchmarkChat(b *testing.B) {
	for name, line := range map[string]string{
		"chatter":  "10/03/2026 19:02 - Mãe da Ana: Boa noite, professora! É a sua vez de mandar a lição?\n",
		"receipts": played("Ana", 3).Code() + strings.Repeat(" ", 800),
		"markers":  "S U A V E Z 1 ZZZZ7 ",
		"links":    "/licao?d=1ZZZZ7",
	} {
		for _, size := range []int{homework.MaxChatBytes / 10, homework.MaxChatBytes} {
			chat := strings.Repeat(line, size/len(line))
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					tray, _ := newTray("Ana")
					_, _ = tray.Read(chat)
				}
			})
		}
	}
}
