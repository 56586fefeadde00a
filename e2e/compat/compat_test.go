// Package compat_test holds every later version to what a release stored and said. Each folder in
// testdata has a release's data, and exchanges with it that must still go the same way. Such a
// folder is never edited.
package compat_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"suavez/e2e/program"
)

func TestMain(m *testing.M) { program.Main(m) }

// release is a recording.json.
type release struct {
	// Rooms has the code of each stored room, by the name that steps call it, and the owner's key.
	Rooms map[string]string `json:"rooms"`
	Steps []step            `json:"steps"`
}

// step is one exchange: a command line, an HTTP request, or a message to a room.
type step struct {
	Run   []string `json:"run,omitempty"`
	Stdin string   `json:"stdin,omitempty"`
	// Prose marks output that is for people, and may change. Only its status is kept.
	Prose bool `json:"prose,omitempty"`
	// Shows is something stored that the prose must have. The answer is whether it does.
	Shows string `json:"shows,omitempty"`
	// Terminal runs the command at one, where the remembered language applies.
	Terminal bool `json:"terminal,omitempty"`

	Device  string          `json:"device,omitempty"`
	Room    string          `json:"room,omitempty"`
	Request string          `json:"request,omitempty"`
	Send    json.RawMessage `json:"send,omitempty"`
	// Gives names the room that a course answers with, if not "pupil".
	Gives string `json:"gives,omitempty"`

	Status int `json:"status"`
	// Answer is JSON, or else text, or a list of messages.
	Answer any `json:"answer,omitempty"`
}

func TestEveryReleasesDataOpensAndItsExchangesGoAsTheyDid(t *testing.T) {
	recordings, _ := filepath.Glob(filepath.Join("testdata", "*", "recording.json"))
	if len(recordings) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, path := range recordings {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			var recorded release
			if err := json.Unmarshal(must(os.ReadFile(path)), &recorded); err != nil {
				t.Fatal(err)
			}
			s := open(t, filepath.Join(filepath.Dir(path), "data"), recorded.Rooms)
			for i, want := range recorded.Steps {
				if got := s.do(want); got.Status != want.Status || !within(want.Answer, got.Answer) {
					t.Fatalf("step %d was\n%s\nand is now\n%s", i, must(json.Marshal(want)), must(json.Marshal(got)))
				}
			}
		})
	}
}

// within reports whether got has all that want has. An object may have gained fields.
func within(want, got any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, ok := got.(map[string]any)
		for name, value := range want {
			ok = ok && within(value, fields[name])
		}
		return ok
	case []any:
		items, ok := got.([]any)
		ok = ok && len(items) == len(want)
		for i, item := range want {
			ok = ok && within(item, items[i])
		}
		return ok
	}
	return reflect.DeepEqual(want, got)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
