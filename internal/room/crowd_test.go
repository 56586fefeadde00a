package room_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/room"
)

// gathered is the longest that a phone waits for what does not concern it.
const gathered = time.Second

// throng opens a room that people join one after another, with names of an ordinary length. If
// they come some time apart, only the first reads what she is sent.
func (w *world) throng(people int, apart time.Duration) (*room.Room, []*device) {
	r, phones := w.public("Convidado 0")
	for i := 1; i < people; i++ {
		name := fmt.Sprint("Convidado ", i)
		phone := w.connect(r, room.Visitor{Device: name, Patches: true})
		w.must(phone.try(room.Command{Type: room.Join, Name: name}))
		phones, phone.skims = append(phones, phone), apart > 0
		w.pass(apart)
	}
	w.pass(gathered)
	return r, phones
}

func (d *device) search() adivinhacao.Search {
	return d.match.View.(adivinhacao.View).With(d.match.Secrets()).Searches[d.wait().Seat]
}

func (d *device) guess(number int) {
	d.w.Helper()
	d.w.must(d.try(room.Moving(d.wait().Answer(adivinhacao.Guess, strconv.Itoa(number)))))
}

func (d *device) playing() bool {
	_, asked := d.match.WaitOf(d.lobby.You.Seats)
	return asked
}

// mostSent returns the most bytes that any of some devices was sent while something was done.
func mostSent(devices []*device, do func()) (most int) {
	for _, d := range devices {
		d.bytes = 0
	}
	do()
	for _, d := range devices {
		most = max(most, d.bytes)
	}
	return most
}

// inStep fails unless a device's patches have added up to what a new tab of hers is sent whole.
func (d *device) inStep(r *room.Room) {
	d.w.Helper()
	tab := d.w.connect(r, d.conn.Visitor)
	defer tab.conn.Close()
	state := func(d *device) string {
		match := d.match
		match.News, match.Lines, match.Waits = nil, nil, slices.Clone(match.Waits)
		for i := range match.Waits {
			match.Waits[i].LeftMs = 0
		}
		var plain any
		data, _ := json.Marshal([]any{d.lobby, match})
		d.w.must(json.Unmarshal(data, &plain))
		return fmt.Sprint(plain)
	}
	if state(d) != state(tab) {
		d.w.Fatalf("the patches add up to\n%s\nand the whole is\n%s", state(d), state(tab))
	}
}

// The dearest round has the most tries, guessed anywhere, and lasts until time runs out.
func TestRoundOfAdivinhacaoSendsOneOfSixtyPhonesAtMost150KB(t *testing.T) {
	inWorld(t, func(w *world) {
		r, phones := w.throng(60, 0)
		tv := w.connect(r, room.Visitor{Device: "tv", Screen: true, Patches: true})
		watched := []*device{phones[0], phones[30], phones[59]}
		for _, phone := range phones {
			phone.skims = !slices.Contains(watched, phone)
		}
		seatOf := func(d *device) game.Seat { return game.Seat(slices.Index(phones, d)) }
		old := w.connect(r, room.Visitor{Device: phones[1].conn.Device})
		old.skims, old.bytes, tv.bytes = true, 0, 0
		moves, heard, random := 0, 0, rand.New(rand.NewPCG(1, 1))
		tv.check = func(m room.Message) {
			if m.Match != nil {
				heard += len(slices.DeleteFunc(m.Match.News, func(e game.Event) bool { return e.(adivinhacao.Event).Guess == 0 }))
			}
		}
		most := mostSent(phones, func() {
			phones[0].start("adivinhacao", `{"difficulty":"facil"}`)
			for range 89 * 5 {
				// The last player dawdles, so that the round takes all its time.
				looking := slices.DeleteFunc(slices.Clone(phones[:59]), func(d *device) bool {
					return tv.match.View.(adivinhacao.View).Searches[seatOf(d)].Outcome != ""
				})
				if len(looking) > 0 {
					phone := looking[random.IntN(len(looking))]
					seat := seatOf(phone)
					search := tv.match.View.(adivinhacao.View).Searches[seat]
					guess := search.Low + random.IntN(search.High-search.Low+1)
					phone.conn.Send(room.Moving(game.Move{Seat: seat, Prompt: 1_000_001 + search.Used, Kind: "guess", Text: strconv.Itoa(guess)}))
					tv.conn.Send(room.Command{Type: room.Ping})
					moves++
				}
				w.pass(time.Second / 5)
			}
			w.pass(5 * time.Second)
		})
		t.Logf("%d guesses sent a phone %d bytes, one that takes no patches %d, and a TV that pings %d", moves, most, old.bytes, tv.bytes)
		if tv.match.Result == nil || moves < 400 || heard != moves || most > 150_000 {
			t.Fatalf("%d guesses, of which the TV heard %d, sent a phone %d bytes; the result is %v", moves, heard, most, tv.match.Result)
		}
		for _, d := range append(watched, tv) {
			d.inStep(r)
		}
	})
}

func TestWhatAPhoneIsSentOfTheRoomGrowsNoFasterThanTheCrowd(t *testing.T) {
	cost := func(people int) (bytes int) {
		inWorld(t, func(w *world) {
			r, phones := w.throng(people, time.Second)
			host, others := phones[0], phones[1:]
			for i, phone := range others {
				phone.conn.Close()
				w.pass(time.Second)
				others[i] = w.connect(r, phone.conn.Visitor)
				others[i].skims = true
				others[i].conn.Send(room.Command{Type: room.Avatar, Member: i + 2, Avatar: 1 + i%room.Avatars})
				w.pass(time.Second)
			}
			host.inStep(r)
			for _, phone := range others {
				phone.conn.Send(room.Command{Type: room.Leave})
				w.pass(time.Second)
			}
			bytes = host.bytes
		})
		return bytes
	}
	half, full := cost(30), cost(60)
	t.Logf("joining, reloading, picking and leaving: %d bytes with 30, and %d with 60", half, full)
	if full > half*5/2 || full > 150_000 {
		t.Fail()
	}
}

func TestMoverOfACrowdIsAnsweredAtOnceAndTheOthersTogether(t *testing.T) {
	inWorld(t, func(w *world) {
		r, phones := w.throng(9, 0)
		ana, bia, caio := phones[0], phones[1], phones[2]
		tab := w.connect(r, ana.conn.Visitor)
		ana.start("adivinhacao", `{}`)
		var updates int
		caio.check = func(room.Message) { updates++ }
		ana.guess(1)
		bia.guess(1)
		if got := tab.search(); !slices.Equal(got.Guesses, []int{1}) || got.Clue != adivinhacao.Higher || len(tab.match.Lines) != 1 {
			t.Fatalf("her other tab has %+v and %+v", got, tab.match.Lines)
		}
		if updates != 0 {
			t.Fatal("someone else was sent a move at once")
		}
		w.pass(gathered)
		searches := caio.match.View.(adivinhacao.View).Searches
		if updates != 1 || searches[0].Used != 1 || searches[1].Low != 2 || searches[0].Guesses != nil || caio.match.News != nil {
			t.Fatalf("%d updates gave %+v and %+v", updates, searches, caio.match.News)
		}
		if caio.asked(2, 90*time.Second-gathered); len(caio.match.Asked()) != 9 {
			t.Fatal("he is not told who else is asked")
		}
		if w.pass(time.Minute); updates != 1 {
			t.Fatal("he was sent something while nothing happened")
		}
	})
}

func TestPongComesAfterWhatWasGathered(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.throng(9, 0)
		phones[0].start("adivinhacao", `{}`)
		phones[0].guess(1)
		w.must(phones[0].try(room.Command{Type: room.Lock, Locked: true}))
		var types []string
		bia := phones[1]
		bia.check = func(m room.Message) { types = append(types, m.Type) }
		bia.conn.Send(room.Command{Type: room.Ping})
		w.pass(time.Second)
		if !slices.Equal(types, []string{"room", "match", "pong"}) || !bia.lobby.Locked || bia.match.View.(adivinhacao.View).Searches[0].Used != 1 {
			t.Fatalf("she was sent %v", types)
		}
	})
}

func TestScreenThatAsksForNoPatchesIsSentWholeStatesAndAllTheNews(t *testing.T) {
	inWorld(t, func(w *world) {
		r, phones := w.throng(9, 0)
		old := w.connect(r, room.Visitor{Device: "old"})
		old.raw = func(data []byte) {
			var message room.Message
			if json.Unmarshal(data, &message) != nil || message.Patch != nil {
				t.Errorf("it was sent %s", data)
			}
		}
		phones[0].start("adivinhacao", `{"difficulty":"dificil"}`)
		for _, phone := range phones[:2] {
			for guess := 1; phone.playing(); guess++ {
				phone.guess(guess)
			}
			w.pass(time.Second)
		}
		if w.pass(3 * time.Second); len(old.match.News) != 2 || len(old.match.Players) != 9 {
			t.Fatalf("it has %+v", old.match)
		}
	})
}

func TestSharedPhoneOfACrowdEndsWithEachOfItsSearchesAndTheirLessons(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.throng(8, 0)
		tablet := phones[0]
		tablet.do(room.Command{Type: room.AddPlayer, Name: "Vovó"})
		tablet.start("adivinhacao", `{"difficulty":"dificil"}`)
		for tablet.playing() {
			tablet.guess(tablet.search().Low)
		}
		w.pass(2 * time.Minute)
		searches := tablet.match.View.(adivinhacao.View).With(tablet.match.Secrets()).Searches
		for seat, search := range searches {
			own := slices.Contains(tablet.lobby.You.Seats, game.Seat(seat))
			if own != (len(search.Lessons) > 0) || tablet.match.Outcomes[seat].Used != len(search.Lessons) {
				t.Errorf("seat %d has %+v and %+v", seat, search, tablet.match.Outcomes[seat])
			}
		}
	})
}

func TestEightSeatsOrALocalTableAreSentEverything(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.throng(8, 0)
		phones[0].start("adivinhacao", `{}`)
		phones[0].guess(1)
		local := w.terminal("A", "B", "C", "D", "E", "F", "G", "H", "I")
		local.start("adivinhacao", `{}`)
		local.guess(1)
		for _, match := range []*device{phones[7], local} {
			if len(match.match.View.(adivinhacao.View).Searches[0].Guesses) != 1 || len(match.match.News) != 1 || match.match.Private != nil {
				t.Errorf("it has %+v", match.match)
			}
		}
		if len(phones[7].match.Waits) != 8 {
			t.Errorf("the waits are %+v", phones[7].match.Waits)
		}
	})
}

func TestDraftOfACrowdThatIsNotStoredSaysSo(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.throng(9, 0)
		ana := phones[0]
		ana.start("adedonha", `{"columns":["Cores","Sogra","Chefe"],"letters":"R"}`)
		w.pass(4 * time.Second)
		w.diskFull.Store(true)
		if ana.play("draft", ""); !ana.match.Unsaved {
			t.Error("it is not marked")
		}
		w.diskFull.Store(false)
		if w.pass(5 * time.Second); ana.match.Unsaved {
			t.Error("it is still marked")
		}
	})
}
