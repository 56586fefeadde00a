// Command buildapp writes the app that needs no server into a folder. Run it in the checkout.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"suavez/internal/app/lzma"
	"suavez/internal/app/publish"
)

func main() {
	quick := flag.Bool("quick", false, "pack in less time, into a larger download")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: scripts/build-app [-quick] FOLDER")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 || flag.Arg(0) == "" {
		flag.Usage()
		os.Exit(2)
	}
	effort := lzma.Best
	if *quick {
		effort = lzma.Quick
	}
	if err := build(flag.Arg(0), effort); err != nil {
		fmt.Fprintln(os.Stderr, "build-app:", err)
		os.Exit(1)
	}
}

func build(folder string, effort lzma.Effort) error {
	// scripts/build-app has left the folder in which it was called.
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(os.Getenv("SUAVEZ_CALLED_IN"), folder)
	}
	if err := publish.Check(folder); err != nil {
		return err
	}
	site, err := publish.Site(effort)
	if err != nil {
		return err
	}
	if err := publish.Write(folder, site); err != nil {
		return err
	}
	for _, file := range site {
		fmt.Printf("%9d  %s\n", len(file.Data), filepath.Join(folder, file.Name))
	}
	return nil
}
