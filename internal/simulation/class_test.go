package simulation

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
)

var (
	threeColours = lesson.Plan{Title: "Cores", MaxErrors: 2, Words: []lesson.Word{{Word: "Azul"}, {Word: "Roxo"}, {Word: "Rosa"}}}
	deskNames    = []string{"desk-1", "desk-2", "desk-3"}
)

// desk is who sits at a device, by id, and at which lesson.
type desk struct {
	pupils []int64
	lesson int64
}

type runOf struct{ pupil, lesson int64 }

// run is what a pupil was shown of a lesson.
type run struct {
	plays   []class.Play
	playing bool
}

func (w *world) somePupil() (id int64, name string) {
	if names := slices.Sorted(maps.Values(w.pupils)); len(names) > 0 {
		name = pick(w, names...)
	}
	w.note("%s", name)
	return w.pupilNamed(name), name
}

func (w *world) pupilNamed(name string) int64 {
	for id, hers := range w.pupils {
		if hers == name {
			return id
		}
	}
	return 0
}

// lookAway stops following the rooms of some desks, which are about to change hands. It returns their codes.
func (w *world) lookAway(changes func(device string, d desk) bool) map[string]string {
	codes := map[string]string{}
	for _, device := range deskNames {
		r, open := w.rooms[device]
		if !open || !changes(device, w.desks[device]) {
			continue
		}
		if s := w.screens["watching "+device]; s != nil {
			s.conn.Close()
			w.takeIn()
		}
		codes[device], w.putAway[r.code] = r.code, w.rooms[device]
		delete(w.rooms, device)
		delete(w.screens, "watching "+device)
	}
	return codes
}

func (w *world) unseat(ids ...int64) {
	for device, d := range w.desks {
		d.pupils = slices.DeleteFunc(slices.Clone(d.pupils), func(id int64) bool { return slices.Contains(ids, id) })
		if w.desks[device] = d; len(d.pupils) == 0 {
			delete(w.desks, device)
		}
	}
}

// shutOut fails if a device can still enter a room.
func (w *world) shutOut(device, code string) {
	if r, err := w.hub.Find(code); err == nil && r.Admits(room.Visitor{Device: device}) {
		w.Fatalf("%s can still enter the room that it gave up", device)
	}
}

// sitDown seats a pupil or a pair, new or not, at any desk, whoever is there and wherever they are.
func (w *world) sitDown() {
	asked := class.Pick{Sure: true}
	for range pick(w, 1, 1, 2) {
		_, name := w.somePupil()
		if name == "" || slices.Contains(asked.Names, name) || len(w.pupils) < 5 && w.oneIn(3) {
			name = w.newName("Aluno")
		}
		asked.Names = append(asked.Names, name)
	}
	w.enter(pick(w, deskNames...), asked)
}

func (w *world) enter(device string, asked class.Pick) {
	w.note("%s %v", device, asked.Names)
	names := asked.Names
	for _, id := range w.desks[device].pupils {
		if asked.Names == nil {
			names = append(names, w.pupils[id])
		}
	}
	held := w.lookAway(func(other string, d desk) bool {
		return other == device || slices.ContainsFunc(d.pupils, func(id int64) bool { return slices.Contains(names, w.pupils[id]) })
	})
	one, other := w.runs[runOf{w.pupilNamed(names[0]), w.given}], w.runs[runOf{w.pupilNamed(names[len(names)-1]), w.given}]
	var sitting class.Sitting
	var err error
	w.promptly(func() { sitting, err = w.school.Enter(w.hub, w.class, device, asked, "") })
	switch {
	case w.given == 0 && errors.Is(err, class.ErrNothingToPlay), len(one.plays)+len(other.plays) > 0 && errors.Is(err, class.ErrPairApart):
		return
	case !slices.Equal(one.plays, other.plays):
		w.Fatalf("a pair was made of pupils who had played %v and %v: %v", one.plays, other.plays, err)
	case !w.allowed(err) && sitting.Pupils == nil: // the store may also have filled up after seating them
		return
	}
	seated := desk{lesson: w.given}
	for _, pupil := range sitting.Pupils {
		seated.pupils, w.pupils[pupil.ID] = append(seated.pupils, pupil.ID), pupil.Name
		w.runs[runOf{pupil.ID, w.given}] = run{one.plays, one.playing || other.playing}
	}
	w.unseat(seated.pupils...)
	if w.desks[device] = seated; err != nil {
		return
	}
	r := w.putAway[sitting.Room]
	if r.device != device && r.lobby.Phase == room.Playing {
		w.reached["words taken to another desk"]++
	}
	r.code, r.kind, r.device = sitting.Room, room.Solo, device
	w.rooms[device] = r
	for former, code := range held {
		if former == device && code != sitting.Room || former != device && code == sitting.Room {
			w.shutOut(former, code)
		}
	}
}

func (w *world) handOn() {
	device := pick(w, deskNames...)
	w.note("%s", device)
	held := w.lookAway(func(other string, _ desk) bool { return other == device })
	var err error
	if w.promptly(func() { err = w.school.HandOn(w.hub, w.class, device) }); w.allowed(err) {
		delete(w.desks, device)
		w.shutOut(device, held[device])
	}
}

func (w *world) study() {
	if len(w.desks) == 0 {
		w.sitDown()
		return
	}
	device := pick(w, slices.Sorted(maps.Keys(w.desks))...)
	if _, open := w.rooms[device]; !open || w.desks[device].lesson != w.given && w.oneIn(2) {
		w.enter(device, class.Pick{})
		return
	}
	w.note("%s", device)
	w.playAlone(device)
}

// teach renames a pupil, erases her result or removes her.
func (w *world) teach() {
	id, _ := w.somePupil()
	if id == 0 {
		return
	}
	if name := w.newName("Aluna"); w.oneIn(3) {
		if w.committed(w.school.Rename(w.class, id, class.Listed{Name: name})) {
			w.pupils[id] = name
		}
		return
	}
	w.lookAway(func(_ string, d desk) bool { return slices.Contains(d.pupils, id) })
	if w.oneIn(2) || w.given == 0 {
		if w.note("removed"); w.committed(w.school.Remove(w.hub, w.class, id)) {
			delete(w.pupils, id)
			w.unseat(id)
		}
	} else if w.note("cleared"); w.committed(w.school.Clear(w.hub, w.class, w.given, id, class.OwnPace)) {
		delete(w.runs, runOf{id, w.given})
		for _, d := range w.desks {
			if d.lesson == w.given && slices.Contains(d.pupils, id) {
				w.unseat(id)
			}
		}
	}
}

// changeLessons adds a lesson, goes back to one, or deletes one.
func (w *world) changeLessons() {
	if len(w.lessons) < 2 || w.oneIn(4) {
		if added, err := w.school.AddLesson(w.class, threeColours, true); w.committed(err) {
			w.given, w.lessons = added.ID, append(w.lessons, added.ID)
		}
		return
	}
	id := pick(w, w.lessons...)
	if w.note("%d", id); !w.oneIn(3) {
		if w.committed(w.school.SetCurrent(w.class, id)) {
			w.given = id
		}
		return
	}
	w.lookAway(func(_ string, d desk) bool { return d.lesson == id })
	if w.note("deleted"); w.committed(w.school.DeleteLesson(w.hub, w.class, id)) {
		if w.lessons = slices.DeleteFunc(w.lessons, func(other int64) bool { return other == id }); w.given == id {
			w.given = 0
		}
	}
}

// seeWord notes a word for all who sit at the desk that was shown it.
func (w *world) seeWord(device string, stage int, view forca.View, over bool) {
	d := w.desks[device]
	for _, id := range d.pupils {
		hers := w.runs[runOf{id, d.lesson}]
		switch played := len(hers.plays); {
		case stage != played+1 && (stage != played || !over):
			w.Fatalf("%s has finished %d words, and was dealt stage %d", w.pupils[id], played, stage)
		case over && stage > played:
			play := class.Play{Word: view.Word, Found: view.Outcome == forca.Saved, Errors: view.Errors, Wrong: strings.Join(view.Wrong, "")}
			hers.plays = append(slices.Clip(hers.plays), play)
			w.reached["finished words"]++
			w.reached["pairs' words"] += len(d.pupils) - 1
			w.reached["words of later lessons"] += min(slices.Index(w.lessons, d.lesson), 1)
		}
		hers.playing = !over
		w.runs[runOf{id, d.lesson}] = hers
	}
}

// checkReport holds even while the storage fails.
func (w *world) checkReport() {
	c, err := w.school.Find(w.class)
	w.must(err)
	book, err := w.school.Gradebook(c)
	if w.must(err); len(book) != len(w.lessons) || len(c.Pupils) != len(w.pupils) || c.Current != w.given {
		w.Fatalf("the class is %+v with %d lessons, and should have %v and %v", c, len(book), w.pupils, w.lessons)
	}
	for _, results := range book {
		for _, line := range class.Tabulate(results.Lesson.Plan, results.Entries).Pupils {
			got, want := run{append([]class.Play(nil), line.Plays...), line.Playing}, w.runs[runOf{line.ID, results.Lesson.ID}]
			if line.Name != w.pupils[line.ID] || !reflect.DeepEqual(got, want) {
				w.Fatalf("in lesson %d the report has %s with %+v, and %s was shown %+v", results.Lesson.ID, line.Name, got, w.pupils[line.ID], want)
			}
		}
	}
	for _, device := range deskNames {
		var got []int64
		for _, pupil := range c.PupilsOn(device) {
			got = append(got, pupil.ID)
		}
		if want := w.desks[device].pupils; !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			w.Fatalf("%s has %v, and should have %v", device, got, want)
		}
	}
}
