// Packcheck lists the faults of the built-in packs. Run it from the repository's root:
//
//	go run ./scripts/packcheck [PART-OF-A-FILE-NAME…]
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"suavez/internal/words/packlint"
)

func main() {
	faults, err := packlint.Check(os.DirFS("internal/words/packs"))
	if err != nil {
		fmt.Fprintln(os.Stderr, "packcheck:", err)
		os.Exit(2)
	}
	wanted, count := os.Args[1:], 0
	for _, fault := range faults {
		file, _, _ := strings.Cut(fault, ":")
		if len(wanted) == 0 || slices.ContainsFunc(wanted, func(part string) bool { return strings.Contains(file, part) }) {
			fmt.Println(fault)
			count++
		}
	}
	fmt.Println(count, "faults")
	if count > 0 {
		os.Exit(1)
	}
}
