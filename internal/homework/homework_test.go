package homework_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"suavez/internal/homework"
	"suavez/internal/lesson"
)

func TestALinkOpensFromAnyMessageAndShowsNoWord(t *testing.T) {
	link := fruits.Link("https://escola.example/jogos/")
	equal(t, "plain symbols", regexp.MustCompile(`^/licao\?d=[0-9A-Z]+$`).MatchString(fruits.Path()), true)
	equal(t, "a word shows", strings.Contains(link, "BANANA"), false)
	for _, text := range []string{link, "Lição de hoje: " + link + " Beijos!", strings.ToLower(link), wrapped(link, 76, "\r\n> ")} {
		equal(t, text, must(homework.Open(text)), fruits)
	}
}

func TestTheLargestListFitsInALink(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(length int) string {
		letters := make([]rune, length)
		for at := range letters {
			letters[at] = 0x4E00 + random.Int32N(0x5000)
		}
		return string(letters)
	}
	large := fruits
	large.Plan.Words = nil
	for range lesson.MaxWords {
		large.Plan.Words = append(large.Plan.Words, lesson.Word{Word: "a" + text(59), Hint: text(200)})
	}
	equal(t, "homework", must(homework.Open(large.Path())), large)
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	with := func(change func(*homework.Homework)) string {
		h := fruits
		change(&h)
		return h.Path()
	}
	link := fruits.Path()
	for at, c := range []struct {
		text string
		want error
	}{
		{"https://escola.example/", homework.ErrNoLink},
		{"/licao?d=", homework.ErrLinkDamaged},
		{link[:len(link)-1], homework.ErrLinkDamaged},
		{link[:40] + link[41:] + "Z", homework.ErrLinkDamaged},
		{"/licao?d=2" + link[10:], homework.ErrLinkNewer},
		{with(func(h *homework.Homework) { h.Plan.Game = "xadrez" }), homework.ErrLinkNewer},
		{with(func(h *homework.Homework) { h.Plan.Words = []lesson.Word{{Word: "!!!"}} }), homework.ErrLinkNewer},
	} {
		_, err := homework.Open(c.text)
		equal(t, fmt.Sprint("case ", at), err, c.want)
	}
}

func TestTheAppsAddressIsTakenAsPeopleCopyIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://escola.example/suavez":               "https://escola.example/suavez/",
		" Escola.Example ":                            "https://escola.example/",
		"https://escola.example/app/index.html?a=1#/": "https://escola.example/app/",
		"https://escola.example/suavez.html":          "https://escola.example/suavez.html",
		"http://localhost:8000/lição":                 "http://localhost:8000/li%C3%A7%C3%A3o/",
		"":                                            "",
		"minha escola":                                "",
		"javascript:alert(1)":                         "",
		"file:///C:/suavez.html":                      "",
		"https://ana:senha@escola.example/":           "",
	} {
		got, err := homework.CleanAddress(typed)
		equal(t, typed, got, want)
		equal(t, typed+" is refused", err != nil, want == "")
	}
}
