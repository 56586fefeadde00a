package publish

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"suavez/internal/app"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func folderWith(t *testing.T, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("hers"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAFolderWithOtherThingsIsLeftAsItIs(t *testing.T) {
	folder := folderWith(t, "index.html")
	err := Write(folder, []File{{manifestName, nil}, {"index.html", []byte("ours")}})
	if !errors.Is(err, ErrForeign) || !strings.Contains(err.Error(), "it has index.html") {
		t.Errorf("the refusal is %v", err)
	}
	if len(must(os.ReadDir(folder))) != 1 || string(must(os.ReadFile(filepath.Join(folder, "index.html")))) != "hers" {
		t.Error("the folder was changed")
	}
}

func TestABuildTakesOutOnlyEarlierPacks(t *testing.T) {
	const earlier, later = "suavez-0123456789abcdef.bin", "suavez-fedcba9876543210.bin"
	folder := folderWith(t, ".git")
	for _, name := range []string{earlier, "suavez-notes.bin", "CNAME", later} {
		if err := Write(folder, []File{{manifestName, nil}, {name, nil}}); err != nil {
			t.Fatal(err)
		}
	}
	var left []string
	for _, entry := range must(os.ReadDir(folder)) {
		left = append(left, entry.Name())
	}
	if want := []string{".git", "CNAME", later, "suavez-notes.bin", manifestName}; !slices.Equal(left, want) {
		t.Errorf("the folder has %q, want %q", left, want)
	}
}

func TestEverySourceThatAPageLoadsIsInThePack(t *testing.T) {
	sources, engine := must(allSources()), app.New(app.Config{})
	defer engine.Close()
	room := engine.Answer(app.Request{Method: "POST", Path: "/s", Fields: map[string][]string{"game": {"forca"}, "company": {"juntos"}}})
	roomPath, _, _ := strings.Cut(room.Location, "#")
	for _, path := range []string{"/", "/forca", roomPath, "/desafio", "/ranking", "/palavras", "/palavras/frutas", "/palavras/frutas/imprimir", "/copia"} {
		reply := engine.Answer(app.Request{Method: "GET", Path: path})
		page := served.ReplaceAllString(string(reply.Body), `$1"`)
		names := namesIn(page, linked)
		if reply.Status != 200 || len(names) != strings.Count(page, "/static/") {
			t.Errorf("%s: status %d, and of its sources the shell would find only %q", path, reply.Status, names)
		}
		for _, name := range names {
			if sources[name] == "" {
				t.Errorf("%s loads %s", path, name)
			}
		}
	}
}

func TestTheHomePageOffersNothingThatNeedsAServer(t *testing.T) {
	for lang, spoken := range must(newEarly()).Languages {
		for _, way := range []string{`name="codigo"`, `value="sala"`, `href="/turmas"`} {
			if strings.Contains(spoken.Home, way) {
				t.Errorf("%s has %s", lang, way)
			}
		}
		if !strings.Contains(spoken.Home, `<html lang="`+string(lang)) || spoken.Texts["shell.waiting"] == "" {
			t.Errorf("%s is not spoken", lang)
		}
	}
}

func TestAMaskableIconKeepsInsideAnyLaunchersCircle(t *testing.T) {
	maskable := icons[slices.IndexFunc(icons, func(one icon) bool { return one.purpose == "maskable" })]
	picture := must(png.Decode(bytes.NewReader(must(maskable.draw()))))
	half, drawn := maskable.side/2, 0
	for x := -half; x < half; x++ {
		for y := -half; y < half; y++ {
			if picture.At(half+x, half+y) == picture.At(0, 0) {
				continue
			}
			if drawn++; 100*(x*x+y*y) > 64*half*half {
				t.Fatalf("it is drawn at %d, %d from the middle", x, y)
			}
		}
	}
	if drawn < half*half/2 {
		t.Errorf("only %d points are drawn", drawn)
	}
}

func TestTheLicencesCoverGoTheModulesAndTheWords(t *testing.T) {
	text := string(must(licences()).Data)
	for _, part := range []string{"Go: LICENSE", "suavez: LICENSE", "golang.org/x/text: LICENSE", "excelize/v2: LICENSE", "everyday/NOTICE"} {
		if !strings.Contains(text, part) {
			t.Errorf("no %s", part)
		}
	}
}
