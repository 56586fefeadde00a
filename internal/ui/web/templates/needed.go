package templates

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// partOf gives the file that defines each shared part.
var partOf = sync.OnceValue(func() map[string]string {
	files := map[string]string{}
	names, _ := fs.Glob(Files, "parts/*.html")
	for _, file := range names {
		for _, part := range namesAfter("define", file) {
			files[part] = file
		}
	}
	return files
})

// Needed returns the files to parse for a page, in order: the layout, those with the parts that it
// uses, and its own. Parsing every part would hold up the app's first page.
func Needed(page string) []string {
	files := []string{page + ".html", "layout.html"}
	for i := 0; i < len(files); i++ {
		for _, part := range namesAfter("template", files[i]) {
			if file, ok := partOf()[part]; ok && !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return append(files[1:], files[0])
}

// namesAfter returns the names that follow a keyword in a file. One that is missing fails when it is parsed.
func namesAfter(keyword, file string) (names []string) {
	text, _ := Files.ReadFile(file)
	for _, rest := range strings.Split(string(text), keyword+` "`)[1:] {
		name, _, _ := strings.Cut(rest, `"`)
		names = append(names, name)
	}
	return names
}
