// Package static holds the site's scripts, styles and pictures, and serves them bundled for the
// oldest browsers that it supports. It knows nothing of the pages that load them.
package static

// Prefix begins the address of every file.
const Prefix = "/static/"

// Picture returns the address of a game's picture or, if it has none, of a party.
func Picture(game string) string {
	address, err := URL("img/home/" + game + ".svg")
	if err != nil {
		address, _ = URL("img/home/phones.svg") // a test finds it there
	}
	return address
}
