package lesson_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/gametest"
	"suavez/internal/lesson"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// listed returns a plan of the words, each written as "word" or "word; hint".
func listed(game string, list ...string) lesson.Plan {
	plan := lesson.Usual()
	plan.Title, plan.Game = "Feira", game
	for _, line := range list {
		word, hint, _ := strings.Cut(line, "; ")
		plan.Words = append(plan.Words, lesson.Word{Word: word, Hint: hint})
	}
	return plan
}

func checked(t testing.TB, plan lesson.Plan) lesson.Plan {
	t.Helper()
	plan, err := plan.Check()
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// run is a pupil at a plan, on real tables. Before each move her match is rebuilt from its
// journal, with none of the plan's words at hand, as after a restart.
type run struct {
	t     testing.TB
	plan  lesson.Plan
	draw  lesson.Draw
	stage room.Stage
	saved table.Saved
	table *table.Table
	marks []lesson.Mark
}

func (r *run) Begin(setup table.Setup, _ []player.Claim, opening table.Entry) {
	r.saved = table.Saved{Setup: setup, Steps: []json.RawMessage{opening.Events}}
}

func (r *run) Append(_ int, entry table.Entry) { r.saved.Steps = append(r.saved.Steps, entry.Events) }

func (r *run) config(catalog *words.Catalog) table.Config {
	return table.Config{
		Players: make([]table.Player, 1), People: make([]table.Person, 1), Words: catalog, Journal: r,
		Show: func(*table.Table, []game.Event) {},
	}
}

// begin starts a run whose words come in the order of the list.
func begin(t testing.TB, plan lesson.Plan) *run {
	t.Helper()
	r := &run{t: t, plan: checked(t, plan)}
	r.draw = r.plan.Draw(1, 0)
	for at := range r.draw.Order {
		r.draw.Order[at] = at
	}
	return r.next()
}

func (r *run) next() *run {
	r.t.Helper()
	var err error
	if r.stage, err = r.plan.Next(r.draw, r.marks); err != nil {
		r.t.Fatal(err)
	}
	setup := table.Setup{Game: r.stage.Game, Options: json.RawMessage(gametest.JSON(r.stage.Options)), Seed: r.stage.Seed, Seating: gametest.People(1)}
	if r.table, _, err = table.Start(setup, r.config(r.stage.Words)); err != nil {
		r.t.Fatal(err)
	}
	return r
}

func (r *run) try(move game.Move) (err error) {
	r.t.Helper()
	if r.table, err = table.Restore(r.saved, r.config(words.NewCatalog())); err != nil {
		r.t.Fatal(err)
	}
	r.table.Resume(nil)
	move.Prompt = r.table.Update(nil).Waits[0].Prompt
	if err := r.table.Play(move); err != nil {
		return err
	}
	earlier := r.marks
	r.marks = nil
	for _, m := range earlier {
		if m.Stage != r.stage.Stage {
			r.marks = append(r.marks, m)
		}
	}
	r.marks = append(r.marks, r.plan.Marks(r.draw, r.stage.Stage, r.table.Update(nil))...)
	return nil
}

func (r *run) play(kind string, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if err := r.try(game.Move{Kind: kind, Text: text}); err != nil {
			r.t.Fatalf("%s %q: %v", kind, text, err)
		}
	}
}

func (r *run) refuses(kind, text string, want error) {
	r.t.Helper()
	if err := r.try(game.Move{Kind: kind, Text: text}); !errors.Is(err, want) {
		r.t.Errorf("%s %q: got %v, want %v", kind, text, err, want)
	}
}

func fields(answers ...string) map[string]string {
	named := map[string]string{}
	for at, answer := range answers {
		named[strconv.Itoa(at)] = answer
	}
	return named
}

func (r *run) hand(answers ...string) {
	r.t.Helper()
	if err := r.try(game.Move{Kind: "sheet", Fields: fields(answers...)}); err != nil {
		r.t.Fatal(err)
	}
}

func (r *run) view() any { return r.table.Update(nil).View }

func (r *run) isOver() {
	r.t.Helper()
	if _, err := r.plan.Next(r.draw, r.marks); !errors.Is(err, room.ErrCourseOver) || !r.plan.Done(r.marks) {
		r.t.Errorf("the run goes on (%v) after %+v", err, r.marks)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// told puts each mark in a few words: its label, what she wrote, and its flags.
func told(plan lesson.Plan, marks []lesson.Mark) (lines []string) {
	for _, m := range marks {
		line := plan.Label(m)
		if m.Wrote != "" && m.Wrote != line {
			line += " “" + m.Wrote + "”"
		}
		for at, flag := range []bool{m.Found, m.Doubtful, m.Extra, m.Second, !m.Over} {
			if flag {
				line += " " + []string{"found", "doubtful", "extra", "second", "open"}[at]
			}
		}
		if m.Errors > 0 {
			line += " " + strconv.Itoa(m.Errors) + m.Wrong
		}
		lines = append(lines, line)
	}
	return lines
}

// has compares marks in any order.
func has(t testing.TB, plan lesson.Plan, marks []lesson.Mark, want ...string) {
	t.Helper()
	equal(t, slices.Sorted(slices.Values(told(plan, marks))), slices.Sorted(slices.Values(want)))
}
