// Command suavez plays three Brazilian party games, at a terminal, in a browser or on phones.
package main

import (
	"os"

	"suavez/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
