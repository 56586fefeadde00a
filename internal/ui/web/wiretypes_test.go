package web

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/game/recall"
	"suavez/internal/game/sheet"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/ui/web/challenge"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/wire"
)

//go:generate go test -run TestBrowserTypesAreTheGoOnes -update

var update = flag.Bool("update", false, "rewrite generated files")

// wireRoots are the types that cross the wire. Those that they hold are found from them.
var wireRoots = []any{
	room.Command{}, room.Message{}, room.List{}, rooms.Games{}, game.Names{}, game.Drafted{},
	challenge.Day{},
	wire.Hello{}, wire.Welcome{}, wire.NewRoom{}, wire.RoomAddress{}, wire.Lists{}, wire.Mine{}, wire.Failure{},
	categorias.Options{}, categorias.View{}, categorias.Event{},
	adivinhacao.Options{}, adivinhacao.View{}, adivinhacao.Event{},
	forca.Options{}, forca.View{}, forca.Event{}, forca.SetterView{},
	adedonha.Options{}, adedonha.View{}, adedonha.Event{}, adedonha.Own{},
	recall.View{}, recall.Event{}, sheet.View{}, lesson.Look{}, lesson.Recap{},
}

func TestBrowserTypesAreTheGoOnes(t *testing.T) {
	const file = "static/js/wire.d.ts"
	declared := declarations{}
	for _, root := range wireRoots {
		declared.name(reflect.TypeOf(root))
	}
	want := "// Generated from the Go types by `go generate ./internal/ui/web`. Do not edit.\n"
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		want += fmt.Sprintf("\nexport interface %s {\n%s}\n", name, declared[name])
	}
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(file); string(got) != want {
		t.Errorf("%s is stale: run go generate ./internal/ui/web", file)
	}
}

// declarations has the fields of each TypeScript interface.
type declarations map[string]string

func (d declarations) name(of reflect.Type) string {
	switch kind := of.Kind(); {
	case of == reflect.TypeFor[json.RawMessage](), kind == reflect.Interface:
		return "unknown"
	case kind == reflect.Pointer:
		return d.name(of.Elem())
	case kind == reflect.Slice, kind == reflect.Array:
		return d.name(of.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + d.name(of.Elem()) + ">"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.String:
		return "string"
	case kind != reflect.Struct:
		return "number"
	}
	name := of.Name()
	if game := path.Base(of.PkgPath()); path.Base(path.Dir(of.PkgPath())) == "game" || game == "daily" {
		name = strings.ToUpper(game[:1]) + game[1:] + name
	}
	if _, done := d[name]; !done {
		d[name] = ""
		d[name] = d.fields(of)
	}
	return name
}

func (d declarations) fields(of reflect.Type) (fields string) {
	for _, field := range reflect.VisibleFields(of) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue
		}
		if strings.Contains(options, "omit") {
			key += "?"
		}
		name := d.name(field.Type)
		if of.Name() == "Options" && field.Type.Kind() == reflect.Slice {
			name += " | null" // until the host chooses
		}
		fields += fmt.Sprintf("  %s: %s;\n", key, name)
	}
	return fields
}
