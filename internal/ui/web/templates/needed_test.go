package templates

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template/parse"
)

func TestAPageGetsEveryPartThatItCalls(t *testing.T) {
	call := regexp.MustCompile(`{{template "(.*?)"`)
	pages, _ := fs.Glob(Files, "*.html")
	for _, page := range pages {
		defined := map[string]*parse.Tree{}
		for _, file := range Needed(strings.TrimSuffix(page, ".html")) {
			text, _ := Files.ReadFile(file)
			tree, own := parse.New(file), map[string]*parse.Tree{}
			tree.Mode = parse.SkipFuncCheck
			if _, err := tree.Parse(string(text), "", "", own); err != nil {
				t.Fatal(err)
			}
			maps.Copy(defined, own)
		}
		for name, tree := range defined {
			for _, called := range call.FindAllStringSubmatch(tree.Root.String(), -1) {
				if defined[called[1]] == nil {
					t.Errorf("%s: %q calls %q, which is not parsed", page, name, called[1])
				}
			}
		}
	}
}

func TestAPageGetsNoOtherParts(t *testing.T) {
	if files := Needed("room"); slices.Contains(files, "parts/class-report.html") {
		t.Errorf("a room parses %v", files)
	}
}
