package static

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func get(address string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	Serve(answer, httptest.NewRequest(http.MethodGet, address, nil), false)
	return answer
}

func address(t *testing.T, source string) string {
	t.Helper()
	found, err := URL(source)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEverySourceBundles(t *testing.T) {
	for source := range bundles() {
		if answer := get(address(t, source)); answer.Code != http.StatusOK {
			t.Errorf("%s: status %d", source, answer.Code)
		}
	}
}

func TestOnlyAnAddressThatNamesItsContentsIsKept(t *testing.T) {
	for at, want := range map[string]string{
		address(t, "css/site.css"):      "max-age=31536000, immutable",
		address(t, "js/room/player.js"): "max-age=31536000, immutable",
		"/static/css/site.css":          "no-cache",
		"/static/css/site.css?v=older":  "no-cache",
	} {
		if got := get(at).Header().Get("Cache-Control"); got != want {
			t.Errorf("%s: Cache-Control is %q, want %q", at, got, want)
		}
	}
}

func TestARoomStartsWithOneScriptThatHasNoGamesTable(t *testing.T) {
	script := get(address(t, "js/room/player.js")).Body.String()
	if waitsFor := regexp.MustCompile(`(from|import)"[^"]+\.js"`).FindString(script); waitsFor != "" {
		t.Errorf("the script waits for another: %s", waitsFor)
	}
	const element = `customElements.define("forca-table"`
	if !strings.Contains(script, `customElements.define("room-page"`) || strings.Contains(script, element) {
		t.Error("the script is to hold the room, and no table")
	}
	part := regexp.MustCompile(`forca:.*?import\("\./([^"]+)"\)`).FindStringSubmatch(script)
	if part == nil || !strings.Contains(get("/static/js/room/player.js.parts/"+part[1]).Body.String(), element) {
		t.Errorf("Forca's table is not in the part %q", part)
	}
}

func TestWhatOldBrowsersLackIsLoweredOrRefused(t *testing.T) {
	sources := fstest.MapFS{
		"nested.css":    {Data: []byte("a { b { color: red } }")},
		"lookbehind.js": {Data: []byte(`console.log("a b".split(/(?<= )/));`)},
	}
	lowered, err := newBundle(sources, "nested.css")
	if err != nil {
		t.Fatal(err)
	}
	if got := string(lowered.files["nested.css"].plain); got != "a b{color:red}\n" {
		t.Errorf("nested rules became %q", got)
	}
	if _, err := newBundle(sources, "lookbehind.js"); err == nil || !strings.Contains(err.Error(), "Lookbehind") {
		t.Errorf("a lookbehind gave %v", err)
	}
}
