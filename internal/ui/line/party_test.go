package line

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/room"
)

// deaf is a phone whose screen nobody reads.
type deaf struct{}

func (deaf) Deliver([]byte) {}
func (deaf) Close()         {}

// atParty has Ana host, at the terminal, a room that so many guests have joined.
func atParty(t *testing.T, guests int, test func(s *stage, phones []*room.Conn)) {
	var phones []*room.Conn
	staging(t, true, func(s *session) error {
		hosted, err := s.Hub.Create(room.Spec{Kind: room.Public, Creator: room.AtTerminal, Lang: "pt-BR"})
		if err != nil {
			return err
		}
		for i := range guests {
			phone, _ := hosted.Connect(room.Visitor{Device: fmt.Sprint(i), Patches: true}, deaf{})
			phone.Send(room.Command{Type: room.Join, Name: fmt.Sprint("G", i+1)})
			phones = append(phones, phone)
		}
		seat, _ := hosted.Sit(room.AtTerminal)
		return s.visit(seat, "Ana")
	}, func(s *stage) {
		s.screen.Resize(120, 200)
		test(s, phones)
	})
}

func (s *stage) shows(wanted ...string) {
	s.Helper()
	for _, want := range wanted {
		if !strings.Contains(s.text(), want) {
			s.Fatalf("the screen lacks %q:\n%s", want, s.text())
		}
	}
}

func TestTheHostAsksForTeamsAndIsToldHerOwn(t *testing.T) {
	atParty(t, 3, func(s *stage, _ []*room.Conn) {
		s.press("t\r1\r")
		s.shows("Peça de 2 a 8 times")
		s.press("2\r")
		s.shows("Time Onça: G1 e G3", "Time Arara: G2 e Ana")
		s.press("1\r")
		s.shows("Você joga no Time Arara.")
	})
}

func TestAChampionshipPlaysThroughByItself(t *testing.T) {
	atParty(t, 11, func(s *stage, _ []*room.Conn) {
		s.press("c\r")
		for _, want := range []string{"jogo 1 de", "--- CAMPEONATO ---", "jogo 2 de", "jogo 4 de", "Próximo jogo"} {
			for waited := 0; !strings.Contains(s.text(), want) && waited < 600; waited++ {
				s.pass(5 * time.Second)
			}
			s.shows(want)
		}
		for waited := 0; !strings.HasSuffix(s.text(), "Sair da sala\nEscolha uma opção:") && waited < 600; waited++ {
			s.pass(5 * time.Second)
		}
		s.shows("G1", "o título!", "C - Jogar o campeonato")
	})
}

func TestReactionsAreToldSparingly(t *testing.T) {
	atParty(t, 2, func(s *stage, phones []*room.Conn) {
		for i, phone := range phones {
			phone.Send(room.Command{Type: room.React, Reaction: room.Reactions[i]})
			s.pass(time.Second)
		}
		if synctest.Wait(); strings.Contains(s.text(), "G2 ri") {
			s.Errorf("a second reaction came at once:\n%s", s.text())
		}
		s.shows("(G1 aplaude)")
	})
}
