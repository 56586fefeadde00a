package tui

import (
	"fmt"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/terminal"
)

// deaf is a phone whose screen nobody reads.
type deaf struct{}

func (deaf) Deliver([]byte) {}
func (deaf) Close()         {}

// hostParty has Ana join, last, a room of sixty that she hosts.
func hostParty(t *testing.T) *typist {
	y := newTypist(t)
	t.Cleanup(y.Hub.Close)
	hosted, err := y.Hub.Create(room.Spec{Kind: room.Public, Creator: room.AtTerminal, Lang: "pt-BR"})
	if err != nil {
		t.Fatal(err)
	}
	for i := range room.MaxPlayers - 1 {
		phone, _ := hosted.Connect(room.Visitor{Device: fmt.Sprint(i), Patches: true}, deaf{})
		phone.Send(room.Command{Type: room.Join, Name: fmt.Sprint("Convidado ", i+1)})
	}
	seat, _ := hosted.Sit(room.AtTerminal)
	y.sit(seat).introduce("Ana")
	y.sitting.invitation = &terminal.Invitation{Link: "http://192.168.0.7:8642/s/BCDFG"}
	y.see("Na sala: 60")
	return y
}

func TestALobbyOfSixtyShowsHerTeamFirstAndEveryoneOnRequest(t *testing.T) {
	y := hostParty(t)
	y.see(y.sitting.lobby.TeamNames[y.sitting.lobby.Members[59].Team-1] + ":")
	y.see("Jogar o campeonato")
	y.sitting.showEveryone()
	before := y.sitting.lobby.Members[0].Team
	y.press("\r")
	if y.see("‹ Time Arara ›"); y.sitting.lobby.Members[0].Team != before+1 {
		t.Errorf("the first guest went from team %d to %d", before, y.sitting.lobby.Members[0].Team)
	}
}

func TestACrowdsBoardKeepsHerOwnLineInView(t *testing.T) {
	y := hostParty(t)
	y.sitting.send(room.Command{Type: room.Championship, Games: []string{adivinhacao.Name, forca.Name}})
	y.see("│ Ana   ")
	y.see("Campeonato: jogo 1 de 2")
}

func TestTheChampionIsShownWithTheChampionshipsOwnScores(t *testing.T) {
	y := hostParty(t)
	s := y.sitting
	s.send(room.Command{Type: room.Configure, Game: categorias.Name}, room.Command{Type: room.Start})
	y.see("Time ")
	for i := range s.lobby.Members {
		s.lobby.Members[i].RunScore, s.lobby.Members[i].RunPlace = 600-i, i+1
	}
	s.lobby.Phase, s.lobby.Championship = room.Finished, &room.Cup{Over: true, Champions: []int{s.lobby.Members[0].ID}}
	s.match.Result = &game.Result{}
	for _, want := range []string{"Convidado 1 venceu o campeonato!", "60º Ana - 541 pontos", "Ver o placar completo"} {
		y.see(want)
	}
}

func TestTheUnsavedMarkFollowsTheLatestMessageOfEitherKind(t *testing.T) {
	y := hostParty(t)
	s := y.sitting
	s.send(room.Command{Type: room.Start})
	y.see("Sala ")
	match, lobby := s.match, s.lobby
	match.Unsaved = true
	s.take(room.Message{Type: room.MatchMessage, Match: &match})
	y.see("não está sendo salva")
	s.take(room.Message{Type: room.RoomMessage, Room: &lobby})
	s.take(room.Message{Type: room.ReactionsMessage, Reactions: []room.Reaction{{Member: 2, Reaction: "clap"}, {Reaction: "laugh"}, {Reaction: "later"}}})
	y.see("Sala " + lobby.Code)
	y.see("Convidado 2 aplaude · A plateia ri")
}

func TestARoomDoesNotOfferToTurnItsClockOff(t *testing.T) {
	y := hostParty(t)
	y.sitting.send(room.Command{Type: room.Configure, Options: []byte(`{"seconds":601}`)})
	y.see("O tempo vai de 1 a 600 segundos.")
}
