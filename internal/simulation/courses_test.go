package simulation

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
)

var firstLesson = lesson.Plan{Title: "Cores", MaxErrors: 2, Words: []lesson.Word{{Word: "Azul"}, {Word: "Roxo"}, {Word: "Rosa"}}}

// pupil is what one device's pupil was shown.
type pupil struct {
	name    string
	plays   []class.Play
	playing bool
}

// day is what one visitor was shown of the daily challenge.
type day struct{ word, number *daily.Outcome }

func (w *world) enrol() {
	device := pick(w, "desk-1", "desk-2", "desk-3")
	if _, in := w.pupils[device]; in {
		return
	}
	var entered class.Sitting
	var err error
	w.promptly(func() {
		entered, err = w.school.Enter(w.hub, w.class, device, class.Pick{Names: []string{w.newName("Aluno")}}, "")
	})
	if w.note("%s", device); w.allowed(err) {
		w.rooms[device] = shown{code: entered.Room, kind: room.Solo, device: device}
	}
	// The store may have filled up between taking her and opening her room.
	if len(entered.Pupils) > 0 {
		w.pupils[device] = pupil{name: entered.Pupils[0].Name}
	}
}

func (w *world) somePupil() (device string) {
	if len(w.pupils) > 0 {
		device = pick(w, slices.Sorted(maps.Keys(w.pupils))...)
	}
	w.note("%s", device)
	return device
}

func (w *world) study() {
	device := w.somePupil()
	if _, open := w.rooms[device]; open {
		w.playAlone(device)
	} else {
		w.enrol()
	}
}

func (w *world) playAlone(name string) {
	if r := w.rooms[name]; r.lobby.Phase == room.Playing {
		w.send(w.watch(name), room.Moving(w.answer(r.match, r.match.Waits[0])))
	} else {
		w.send(w.watch(name), room.Command{Type: room.Start})
	}
}

// teach renames or removes a pupil.
func (w *world) teach() {
	device := w.somePupil()
	c, err := w.school.Find(w.class)
	w.must(err)
	found := c.PupilsOn(device)
	switch name := w.newName("Aluna"); {
	case len(found) == 0:
	case w.oneIn(2):
		if p := w.pupils[device]; w.committed(w.school.Rename(w.class, found[0].ID, class.Listed{Name: name})) {
			p.name = name
			w.pupils[device] = p
		}
	case w.committed(w.school.Remove(w.hub, w.class, found[0].ID)):
		delete(w.pupils, device)
		delete(w.rooms, device)
		delete(w.screens, "watching "+device)
	}
}

func (w *world) playDaily() {
	const name = "daily"
	if _, open := w.rooms[name]; open {
		w.playAlone(name)
		return
	}
	var r *room.Room
	var err error
	if w.promptly(func() { r, err = w.challenge.Enter(w.hub, room.Visitor{Device: name}, "pt-BR") }); w.allowed(err) {
		w.rooms[name], w.dailies[name] = shown{code: r.Code(), kind: room.Solo, device: name}, day{}
	}
}

// seeStage notes a course's result, which stands once it has been shown.
func (w *world) seeStage(name string, r shown) {
	over := r.match.Result != nil
	view, isWord := r.match.View.(forca.View)
	if p, ok := w.pupils[name]; ok {
		play := class.Play{Word: view.Word, Found: view.Outcome == forca.Saved, Errors: view.Errors, Wrong: strings.Join(view.Wrong, "")}
		if stage := r.lobby.Course.Stage; stage != r.match.Number {
			w.Fatalf("%s was dealt stage %d as her match %d", name, stage, r.match.Number)
		} else if over && stage > len(p.plays) {
			p.plays = append(slices.Clip(p.plays), play)
			w.reached["finished words"]++
		}
		p.playing = !over
		w.pupils[name] = p
		return
	}
	today := w.dailies[name]
	if over && isWord {
		today.word = &daily.Outcome{Found: view.Outcome == forca.Saved, Used: view.Errors, Most: view.MaxErrors}
	} else if numbers, _ := r.match.View.(adivinhacao.View); over {
		search := numbers.Searches[0]
		today.number = &daily.Outcome{Found: search.Outcome == adivinhacao.Found, Used: len(search.Guesses), Most: numbers.Tries}
	}
	w.dailies[name] = today
}

// checkReport holds even while the storage fails.
func (w *world) checkReport() {
	c, err := w.school.Find(w.class)
	w.must(err)
	l, err := w.school.CurrentLesson(c)
	w.must(err)
	report, err := w.school.Report(c, l, "")
	w.must(err)
	got, want := map[string]pupil{}, map[string]pupil{}
	for _, line := range report.Pupils {
		got[line.Name] = pupil{line.Name, append([]class.Play(nil), line.Plays...), line.Playing}
	}
	for _, p := range w.pupils {
		want[p.name] = p
	}
	if !reflect.DeepEqual(got, want) {
		w.Fatalf("the report has %+v, and the pupils were shown %+v", got, want)
	}
}

func (w *world) checkDailies() {
	for device, want := range w.dailies {
		got, err := w.challenge.Latest(room.Visitor{Device: device})
		if w.must(err); !reflect.DeepEqual(day{got.Word, got.Number}, want) {
			w.Fatalf("the daily result is %+v and %+v, and she was shown %+v and %+v", got.Word, got.Number, want.word, want.number)
		}
	}
}
