package rooms_test

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/words"
)

// everything returns every byte that a device has been sent, and that of every page it can open.
func (c *client) everything() string {
	all := bytes.Join(c.settle().received, nil)
	paths := []string{
		"/s/" + c.code, "/s/" + c.code + "/tv", "/api/rooms/" + c.code, "/ranking", "/palavras?busca=xilof", "/palavras/segredo",
	}
	for id := range 3 {
		paths = append(paths, fmt.Sprint("/jogadores/", id+1), fmt.Sprint("/jogadores/", id+1, "/partidas/1"))
	}
	for _, path := range paths {
		_, page := c.server.request(c.secret, http.MethodGet, path, nil)
		all = append(all, page...)
	}
	return words.Key(string(all))
}

func TestNobodyWhoMustGuessTheWordIsSentItBeforeTheReveal(t *testing.T) {
	t.Parallel()
	const secret = "xilofonauta" // in no pack, or the search page would find it there
	for _, source := range []string{"a list", "a setter"} {
		t.Run(source, func(t *testing.T) {
			s := serve(t)
			group := s.gather("Ana", "Bia", "Caio")
			ana, bia, caio := group[0], group[1], group[2]
			blind := []*client{bia, caio, ana.tv(), ana.stranger().connect()}
			if source == "a list" {
				ana.bring("Segredo", secret)
				ana.start(forca.Name, `{"categories":["segredo"],"seconds":4,"maxErrors":3}`)
				ana.play(forca.Letter, "z")
				blind = append(blind, ana)
			} else {
				ana.start(forca.Name, `{"setter":true,"seconds":4,"maxErrors":3}`)
				ana.play(forca.Set, secret)
				bia.play(forca.Letter, "z")
				// Her own TV is no place for it either.
				ownTV := &client{t: t, server: s, code: ana.code, secret: ana.secret, screen: true}
				blind = append(blind, ownTV.connect())
				equal(t, "the setter knows", strings.Contains(ana.everything(), secret), true)
			}
			// A right letter, a timeout, a reload and a restart.
			bia.play(forca.Letter, "o")
			caio.until(func() bool { return len(caio.told(forca.Silent)) > 0 }).connect()
			s.killAndRestart()
			for _, c := range blind {
				c.connect()
			}
			for i, c := range blind {
				if strings.Contains(c.everything(), secret) {
					t.Errorf("device %d was sent the word", i)
				}
			}
			caio.play(forca.Word, "errada")
			bia.play(forca.Word, "outra")
			for _, c := range blind {
				equal(t, "revealed", strings.Contains(c.awaitEnd().everything(), secret), true)
			}
		})
	}
}

var byChance = regexp.MustCompile(`"leftMs":\d+|"code":"\w+"`)

// A secret number is too short to search for. So two servers deal different secrets that earn
// the same clues: any byte that depends on a secret would differ between them.
func TestWhatAGuesserIsSentDoesNotDependOnTheSecretNumber(t *testing.T) {
	t.Parallel()
	heard, secrets := make([]string, 2), make([]string, 2)
	t.Run("seed", func(t *testing.T) {
		for i := range heard {
			t.Run(strconv.Itoa(i), func(t *testing.T) {
				group := serve(t, "--seed", strconv.Itoa(i+1)).gather("Ana", "Bia")
				ana, bia, tv := group[0], group[1], group[0].tv()
				ana.start(adivinhacao.Name, `{"seconds":600,"difficulty":"dificil"}`)
				ana.play(adivinhacao.Guess, "1")
				bia.play(adivinhacao.Guess, "100")
				for _, c := range []*client{ana, bia, tv, ana.tab(), ana.tv()} {
					heard[i] += byChance.ReplaceAllString(string(bytes.Join(c.settle().received, []byte("\n"))), "")
				}
				for guess := 2; ana.match.View.(adivinhacao.View).Searches[0].Outcome == ""; guess++ {
					ana.play(adivinhacao.Guess, strconv.Itoa(guess))
				}
				searches := ana.match.View.(adivinhacao.View).Searches
				equal(t, "the secret of one who still looks", searches[1].Secret, 0)
				secrets[i] = strconv.Itoa(searches[0].Secret)
			})
		}
	})
	if secrets[0] == secrets[1] {
		t.Fatalf("both seeds deal %s: choose others", secrets[0])
	}
	equal(t, "all that was sent", heard[0], heard[1])
}
