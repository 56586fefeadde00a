package sockets_test

import (
	"context"
	"encoding/json"
	"net/http"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/ui/socket"
	"suavez/internal/ui/socket/sockettest"
	"suavez/internal/ui/web/webtest"
	"suavez/internal/ui/wire"
)

// stage is a public room, on a fake clock.
type stage struct {
	webtest.Site
	network sockettest.Network
	code    string
}

func onStage(t *testing.T, play func(stage)) {
	synctest.Test(t, func(t *testing.T) {
		s := stage{Site: webtest.NewSite(t), network: make(sockettest.Network)}
		s.code = webtest.Must(s.Hub.Create(room.Spec{Kind: room.Public, Lang: "pt-BR"})).Code()
		go func() { _ = s.HTTP.Serve(s.network) }()
		play(s)
	})
}

func (s stage) dial() *websocket.Conn {
	ws, _ := s.network.Dial(s.T, "/api/rooms/"+s.code+"/ws")
	return ws
}

type phone struct {
	ws *websocket.Conn
	// asleep stops it from reading, and so from answering pings.
	asleep   context.CancelFunc
	messages chan room.Message
	room     *room.Lobby
}

func (s stage) join(name, secret string) *phone {
	awake, sleep := context.WithCancel(s.T.Context())
	p := &phone{ws: s.dial(), asleep: sleep, messages: make(chan room.Message, 10_000)}
	go func() {
		for awake.Err() == nil {
			var message room.Message
			if wsjson.Read(context.Background(), p.ws, &message) != nil {
				return
			}
			p.messages <- message
		}
	}()
	p.send(wire.Hello{Type: wire.HelloType, Version: room.ProtocolVersion, Secret: secret})
	p.send(room.Command{Type: room.Join, Name: name})
	return p
}

// send returns what has arrived by the time that all is quiet.
func (p *phone) send(message any) (arrived []room.Message) {
	_ = wsjson.Write(context.Background(), p.ws, message)
	synctest.Wait()
	for len(p.messages) > 0 {
		message := <-p.messages
		if arrived = append(arrived, message); message.Room != nil {
			p.room = message.Room
		}
	}
	return arrived
}

var ping = room.Command{Type: room.Ping}

func (p *phone) stall() {
	p.asleep()
	p.send(ping)
}

func (p *phone) seesAway(member int) bool {
	p.send(ping)
	return p.room.Members[member].Away
}

func TestAStalledClientHoldsUpNobodyAndIsDropped(t *testing.T) {
	onStage(t, func(s stage) {
		ana, bia := s.join("Ana", ""), s.join("Bia", "")
		bia.stall()
		started := time.Now()
		arrived := ana.send(room.Command{Type: room.Start})
		arrived = ana.send(room.Moving(arrived[len(arrived)-1].Match.Waits[0].Answer(categorias.Pass, "")))
		webtest.Equal(t, "winners", arrived[0].Match.Result.Winners, []game.Seat{1})
		webtest.Equal(t, "time lost", time.Since(started), 0)

		time.Sleep(socket.Patience)
		webtest.Equal(t, "away", ana.seesAway(1), true)
		s.Owner().Get("/metrics").Is(http.StatusOK, `suavez_sockets_dropped_total{reason="slow"} 1`, "suavez_sockets 1\n")
	})
}

func TestAClientIsDroppedAsSoonAsTooMuchWaitsForIt(t *testing.T) {
	onStage(t, func(s stage) {
		ana, bia := s.join("Ana", ""), s.join("Bia", "")
		bia.stall()
		webtest.Equal(t, "away at first", ana.seesAway(1), false)
		found, sent := webtest.Must(s.Hub.Find(s.code)), 0
		chatty := webtest.Must(found.Sit(room.Visitor{Device: "chatty"}))
		defer chatty.Close()
		for sent < 2*socket.MaxBacklog && !ana.room.Members[1].Away {
			chatty.Send(room.Command{Type: room.Join, Name: "Caio"})
			synctest.Wait()
			ana.room = (<-ana.messages).Room
			sent += len(webtest.Must(json.Marshal(ana.room)))
		}
		if sent < socket.MaxBacklog*9/10 || sent > socket.MaxBacklog*11/10 {
			t.Errorf("dropped after %d bytes", sent)
		}
	})
}

func TestAQuietClientStaysAndALockedPhoneGetsItsSeatBack(t *testing.T) {
	onStage(t, func(s stage) {
		secret := wire.NewSecret()
		ana, bia := s.join("Ana", secret), s.join("Bia", "")
		time.Sleep(time.Hour)
		webtest.Equal(t, "away while only quiet", bia.seesAway(0), false)

		ana.stall()
		time.Sleep(time.Minute)
		webtest.Equal(t, "away while locked", bia.seesAway(0), true)
		webtest.Equal(t, "the other hosts", bia.room.You.Host, true)

		webtest.Equal(t, "her member", s.join("Ana", secret).room.You.Members, []int{1})
	})
}

func TestAClientThatNeverSaysHelloIsHungUpOn(t *testing.T) {
	onStage(t, func(s stage) {
		ws := s.dial()
		time.Sleep(socket.Patience - time.Second)
		webtest.Equal(t, "sockets", s.Sockets.Count(), 1)
		time.Sleep(time.Minute)
		_, said, _ := ws.Read(s.T.Context())
		webtest.Equal(t, "sockets, and what it was told", []any{s.Sockets.Count(), string(said)}, []any{0, ""})
	})
}

func TestALockedPhoneDoesNotHoldUpAShutdown(t *testing.T) {
	onStage(t, func(s stage) {
		s.join("Ana", "").stall()
		started := time.Now()
		s.Close()
		if took := time.Since(started); took > time.Second || s.Sockets.Count() > 0 {
			t.Errorf("it took %v, and left %d sockets", took, s.Sockets.Count())
		}
	})
}

func TestASocketThatHasEndedIsFreed(t *testing.T) {
	onStage(t, func(s stage) {
		ana, bia := s.join("Ana", ""), s.join("Bia", "")
		var held []weak.Pointer[socket.Conn]
		s.Sockets.Each(func(c *socket.Conn) { held = append(held, weak.Make(c)) })
		_ = ana.ws.CloseNow()
		bia.stall()
		time.Sleep(time.Minute)
		runtime.GC()
		webtest.Equal(t, "kept", []bool{held[0].Value() != nil, held[1].Value() != nil}, []bool{false, false})
	})
}

func TestTwentyMessagesASecondAreTakenAndTheNextIsRefused(t *testing.T) {
	onStage(t, func(s stage) {
		ana := s.join("Ana", "")
		for range 3 {
			time.Sleep(time.Second)
			for range wire.MessagesPerSecond {
				webtest.Equal(t, "answer", ana.send(ping)[0].Type, room.Pong)
			}
		}
		webtest.Equal(t, "refusal", *ana.send(ping)[0].Refusal, wire.ErrTooFast)
		time.Sleep(time.Second)
	})
}
