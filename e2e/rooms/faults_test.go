package rooms_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

func TestClientsThatStallFloodOrSendJunkSpoilNobodysMatch(t *testing.T) {
	s := serve(t)
	group := s.gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.start(categorias.Name, `{"categories": ["cores"], "seconds": 600}`)
	stolen := must(json.Marshal(room.Moving(ana.turn().Answer(categorias.Pass, ""))))
	var pests, begun sync.WaitGroup
	defer pests.Wait()
	for i, babble := range []func(*rand.Rand) []byte{
		func(*rand.Rand) []byte { return []byte(`{"type":"ping"}`) },
		func(*rand.Rand) []byte { return stolen },
		func(random *rand.Rand) []byte {
			mangled := slices.Clone(stolen[:1+random.IntN(len(stolen))])
			mangled[random.IntN(len(mangled))] = byte(random.Uint32())
			return mangled
		},
		func(random *rand.Rand) []byte { return make([]byte, random.IntN(2*wire.MaxMessageBytes)) },
	} {
		// None of them ever reads.
		socket, _, err := websocket.Dial(t.Context(), s.url+"/api/rooms/"+ana.code+"/ws", nil) //nolint:bodyclose // the library closes it
		must(0, err)
		defer socket.CloseNow() //nolint:errcheck // the server may have dropped it
		begun.Add(1)
		pests.Go(func() {
			random, message := rand.New(rand.NewPCG(*faultSeed, uint64(i))), must(json.Marshal(wire.Hello{Type: wire.HelloType, Version: 1}))
			going := sync.OnceFunc(begun.Done)
			defer going()
			for sent := 0; socket.Write(t.Context(), websocket.MessageText, message) == nil; sent++ {
				if message = babble(random); sent == 20 {
					going()
				}
			}
		})
	}
	begun.Wait()
	for i, colour := range []string{"azul", "verde", "roxo", "preto", "branco", "cinza", "rosa", "rosa"} {
		group[i%2].play(categorias.Answer, colour)
	}
	bia.awaitEnd()
	equal(t, "the ranking", s.points(), map[string]int{"Ana": 90, "Bia": 30})
}
