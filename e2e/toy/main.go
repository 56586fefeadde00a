// Command toy is the whole program with one more game, which no screen has heard of. Tests play it
// to show that a package, its texts and a line in the list are all that a game needs.
package main

import (
	"os"

	"suavez/e2e/toy/eco"
	"suavez/internal/cli"
	"suavez/internal/i18n"
	"suavez/internal/table"
)

func main() {
	i18n.Sources = append(i18n.Sources, eco.Texts)
	table.Games = append(table.Games, eco.Rules)
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
