package patch_test

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/patch"
)

func decode(text []byte) (value any) {
	if err := json.Unmarshal(text, &value); err != nil {
		panic(err)
	}
	return value
}

func between(last, next []byte) []byte {
	return patch.Between(patch.Of(json.RawMessage(last)), patch.Of(json.RawMessage(next)))
}

// The browser's code is held to the same cases.
func TestPatchHasOnlyWhatChanged(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases map[string]struct{ Last, Next, Patch any }
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal(cases, err)
	}
	for name, c := range cases {
		last, _ := json.Marshal(c.Last)
		next, _ := json.Marshal(c.Next)
		if got := between(last, next); !reflect.DeepEqual(decode(got), c.Patch) {
			t.Errorf("%s: the patch is %s", name, got)
		}
		if got := patch.Apply(c.Last, c.Patch); !reflect.DeepEqual(got, c.Next) {
			t.Errorf("%s: it gives %v", name, got)
		}
	}
}

// value draws from few scalars, some of them long, so that documents share parts worth leaving out.
func value(depth int) *rapid.Generator[any] {
	scalar := rapid.SampledFrom([]any{0.0, 1.0, true, "", `"},[\`, "a sentence that is longer than a patch of it", "and another one, that is longer still"})
	if depth == 0 {
		return scalar
	}
	return rapid.OneOf(scalar, rapid.SliceOfN(value(depth-1), 0, 6).AsAny(), object(depth-1).AsAny())
}

func object(depth int) *rapid.Generator[map[string]any] {
	return rapid.MapOfN(rapid.SampledFrom([]string{"a", "0", "-", `<"é`}), value(depth), 0, 4)
}

func TestAnyPatchMakesOneObjectIntoTheNext(t *testing.T) {
	for name, setting := range map[string]string{"rapid.seed": "1", "rapid.checks": "1500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		last, _ := json.Marshal(object(2).Draw(t, "last"))
		next, _ := json.Marshal(object(2).Draw(t, "next"))
		changes := between(last, next)
		if got := patch.Apply(decode(last), decode(changes)); !reflect.DeepEqual(got, decode(next)) {
			t.Fatalf("%s with %s gives %v, want %s", last, changes, got, next)
		}
	})
}

func TestLengthThatAPatchDoesNotFillTakesNoMemory(t *testing.T) {
	got := patch.Apply(decode([]byte(`{"a":[1]}`)), decode([]byte(`{"a":{"#":1e15}}`)))
	if want := decode([]byte(`{"a":[1]}`)); !reflect.DeepEqual(got, want) {
		t.Fatal(got)
	}
}
