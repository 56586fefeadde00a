// Command rooms measures the real binary under a load of real Categorias, beside a bare
// broadcast of the same bytes and, with --peer, a Colyseus room. It reads /proc, so it needs Linux.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

type options struct {
	rooms, seconds    int
	json, peer, churn bool
	profiles          string
}

// report is what --json prints.
type report struct {
	Rooms    int      `json:"rooms"`
	Players  int      `json:"players"`
	Seconds  int      `json:"seconds"`
	Suavez   *figures `json:"suavez"`
	Floor    *figures `json:"floor"`
	Colyseus *figures `json:"colyseus,omitempty"`
}

func main() {
	var o options
	flag.IntVar(&o.rooms, "rooms", 250, "rooms of 8 players, each with 2 moves a second")
	flag.IntVar(&o.seconds, "seconds", 30, "how long each server is measured")
	flag.BoolVar(&o.json, "json", false, "print JSON")
	flag.BoolVar(&o.peer, "peer", false, "also measure Colyseus; needs Node.js 22 on the PATH")
	flag.BoolVar(&o.churn, "churn", false, "after each match, its players leave and new ones open a room")
	flag.StringVar(&o.profiles, "profiles", "", "a `folder` for Sua Vez's CPU and heap profiles; profiling adds to the figures")
	floor := flag.String("serve-floor", "", "be the floor's server, with the messages in this `file`")
	flag.Parse()
	var err error
	switch {
	case *floor != "":
		err = serveFloor(*floor)
	case o.rooms < 1 || o.seconds < 1 || flag.NArg() > 0:
		flag.Usage()
		os.Exit(2)
	default:
		err = run(o)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(o options) error {
	dir, err := os.MkdirTemp("", "suavez-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	updates := filepath.Join(dir, "updates")
	var peer starter
	if o.peer {
		// First, so that a missing Node.js is not found out after minutes of measuring.
		if peer, err = colyseus(updates); err != nil {
			return err
		}
	}
	r := report{Rooms: o.rooms, Players: o.rooms * seats, Seconds: o.seconds}
	product := &suavez{dir: dir, options: o}
	if r.Suavez, err = measure("suavez", product.start, o); err != nil {
		return err
	}
	if err := product.saveUpdates(updates); err != nil {
		return err
	}
	if r.Floor, err = measure("floor", floor(updates), o); err == nil && peer != nil {
		r.Colyseus, err = measure("colyseus", peer, o)
	}
	return errors.Join(err, r.print(o.json))
}

func (r report) print(asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	fmt.Printf("%d players, %v\n%-10s%10s%16s%10s%10s%10s\n", r.Players, time.Duration(r.Seconds)*time.Second,
		"", "moves/s", "CPU µs a move", "RSS MiB", "p50 ms", "p99 ms")
	for i, f := range []*figures{r.Suavez, r.Floor, r.Colyseus} {
		if f != nil {
			fmt.Printf("%-10s%10.0f%16.0f%10.1f%10.2f%10.2f\n", []string{"suavez", "floor", "colyseus"}[i], f.MovesPerSecond, f.CPU, f.RSS, f.P50, f.P99)
		}
	}
	if r.Suavez.RSSByMinute != nil {
		fmt.Printf("suavez RSS by minute: %.0f\n", r.Suavez.RSSByMinute)
	}
	return nil
}
