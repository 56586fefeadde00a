package simulation

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
)

// person always plays on the same device, in the same room.
type person struct{ name, device, room string }

var people = []person{
	{"Ana", "ana", "party"}, {"Bia", "bia", "party"}, {"Caio", "caio", "party"}, {"Davi", "davi", "party"},
	{"Ivo", "ivo", "party"},
	{"Eva", "tablet", "home"}, {"Gil", "tablet", "home"},
}

func personNamed(name string) person {
	return people[slices.IndexFunc(people, func(p person) bool { return p.name == personIn(name) })]
}

func (p person) sharesDevice() bool { return p.room == "home" }

func (w *world) screenOf(p person) *screen {
	if w.removed[p.name] {
		return nil
	}
	return w.connect(p.device, w.rooms[p.room].code, room.Visitor{Device: p.device}, "")
}

func (w *world) join() {
	p := pick(w, people...)
	if _, open := w.rooms[p.room]; !open {
		spec, watcher := room.Spec{Kind: room.Public, Creator: room.Visitor{Device: p.device}}, "tv"
		if p.sharesDevice() {
			spec.Kind, watcher = room.Private, p.device
		}
		var r *room.Room
		var err error
		if w.promptly(func() { r, err = w.hub.Create(spec) }); !w.allowed(err) {
			return
		}
		w.rooms[p.room] = shown{code: r.Code(), kind: spec.Kind, device: watcher}
		w.watch(p.room)
	}
	if w.typed[p.name] == "" {
		w.typed[p.name] = p.name
	}
	if !slices.ContainsFunc(w.rooms[p.room].lobby.Members, func(m room.Member) bool { return personIn(m.Name) == p.name }) {
		w.note("%s", p.name)
		w.send(w.screenOf(p), room.Command{Type: room.Join, Name: w.typed[p.name]})
	}
}

// someMember returns a person who is in a room, if there is any.
func (w *world) someMember() (person, room.Member, bool) {
	var members []room.Member
	for _, name := range w.roomNames() {
		members = append(members, w.rooms[name].lobby.Members...)
	}
	if members = slices.DeleteFunc(members, func(m room.Member) bool { return m.Bot != game.Person }); len(members) == 0 {
		return person{}, room.Member{}, false
	}
	m := pick(w, members...)
	w.note("%s", m.Name)
	return personNamed(m.Name), m, true
}

// hostOf returns the screen of a room's host, or of someone who will be refused.
func (w *world) hostOf(p person) *screen { return w.screenOf(w.hostNamed(p)) }

func (w *world) hostNamed(p person) person {
	for _, m := range w.rooms[p.room].lobby.Members {
		if m.Host {
			p = personNamed(m.Name)
		}
	}
	return p
}

func (w *world) leave() {
	if p, _, ok := w.someMember(); ok {
		w.send(w.screenOf(p), room.Command{Type: room.Leave})
	}
}

// remove has the host put someone else out. It is refused only while the store is full.
func (w *world) remove() {
	p, m, ok := w.someMember()
	host := w.hostNamed(p)
	if !ok || p.sharesDevice() || host == p || w.backlog < 1<<20 || w.is(slowDisk) {
		return
	}
	screen := w.screenOf(host)
	if w.takeIn(); w.hostNamed(p) != host {
		return
	}
	w.removed[p.name] = true
	w.send(screen, room.Command{Type: room.Remove, Member: m.ID})
	delete(w.screens, p.device)
	w.reached["removals"]++
}

func (w *world) lock() {
	if p, _, ok := w.someMember(); ok && !p.sharesDevice() {
		w.send(w.hostOf(p), room.Command{Type: room.Lock, Locked: !w.rooms[p.room].lobby.Locked})
	}
}

func (w *world) teams() {
	if p, m, ok := w.someMember(); ok && w.rooms[p.room].lobby.Teams > 0 && w.oneIn(2) {
		w.send(w.hostOf(p), room.Command{Type: room.MoveToTeam, Member: m.ID, Team: pick(w, 1, 2)})
	} else if ok {
		w.send(w.hostOf(p), room.Command{Type: room.Teams, Count: pick(w, 0, 2, 2, 3)})
	}
}

func (w *world) newName(base string) string {
	w.names++
	return fmt.Sprint(base, " ", w.names)
}

// rename spares a shared device, where another name is another player.
func (w *world) rename() {
	p, m, ok := w.someMember()
	if !ok || p.sharesDevice() {
		return
	}
	name := w.newName(p.name)
	w.typed[p.name], w.accounts[w.account(p.name)].name = name, ""
	w.send(pick(w, w.screenOf, w.hostOf)(p), room.Command{Type: room.Rename, Member: m.ID, Name: name})
}

func (w *world) dropConnection() {
	if p, _, ok := w.someMember(); ok && w.screens[p.device] != nil {
		w.screens[p.device].conn.Close()
		delete(w.screens, p.device)
	}
}

func (w *world) start() {
	p, _, ok := w.someMember()
	if !ok || w.rooms[p.room].lobby.Phase == room.Playing {
		return
	}
	host := w.hostOf(p)
	if len(w.rooms[p.room].lobby.Members) < 2 || w.oneIn(12) {
		w.send(host, room.Command{Type: room.AddBot})
	}
	name := pick(w, categorias.Name, categorias.Name, adivinhacao.Name, forca.Name)
	w.note("%s", name)
	w.send(host, room.Command{Type: room.Configure, Game: name, Options: json.RawMessage(`{"seconds": 10}`)}, room.Command{Type: room.Start})
}

func (w *world) stop() {
	if p, _, ok := w.someMember(); ok {
		w.send(w.hostOf(p), room.Command{Type: room.Stop})
	}
}

func (w *world) move() {
	name := pick(w, "party", "party", "home")
	r := w.rooms[name]
	if r.lobby.Phase != room.Playing {
		w.start()
		return
	}
	if len(r.match.Waits) == 0 {
		w.screenOf(people[slices.IndexFunc(people, func(p person) bool { return p.room == name })]) // whoever comes back ends a pause
		w.pass(table.Hold)
		return
	}
	wait := pick(w, r.match.Waits...)
	movers := slices.DeleteFunc(slices.Clone(r.seated), func(m room.Member) bool {
		return m.Seat != wait.Seat || m.Bot != game.Person || w.removed[personIn(m.Name)]
	})
	if len(movers) == 0 {
		w.wait()
		return
	}
	seated := pick(w, movers...)
	move := room.Moving(w.answer(r.match, wait))
	w.note("%s %s", seated.Name, move.Move.Text)
	if w.send(w.screenOf(personNamed(seated.Name)), move); w.oneIn(10) {
		w.send(w.screenOf(personNamed(seated.Name)), move) // a double tap
	}
}

func (w *world) answer(match table.Update, wait table.Wait) game.Move {
	switch view := match.View.(type) {
	case adivinhacao.View:
		search := view.Searches[wait.Seat]
		return wait.Answer(adivinhacao.Guess, strconv.Itoa((search.Low+search.High)/2))
	case forca.View:
		if w.oneIn(3) {
			return wait.Answer(forca.Word, pick(w, colours...))
		}
		return wait.Answer(forca.Letter, pick(w, "a", "e", "o", "r", "z", "x", "s", "u", "l", "q"))
	}
	return wait.Answer(categorias.Answer, pick(w, colours...))
}
