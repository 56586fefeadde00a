// Command rooms measures the real binary under a load of real Categorias, beside two floors that
// broadcast the same bytes, or of crowds that play Adivinhação. On request it also measures another
// binary and Colyseus. It reads /proc, so it needs Linux.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

type options struct {
	rooms, seconds, rounds    int
	json, floors, peer, churn bool
	crowd                     bool
	seats                     int
	pace                      time.Duration
	profiles                  string
	beside                    []string
}

// entrant is a server to be measured.
type entrant struct {
	name  string
	start starter
}

func main() {
	var o options
	flag.IntVar(&o.rooms, "rooms", 0, "how many rooms: by default 250, or 33 crowds")
	flag.BoolVar(&o.crowd, "crowd", false, "rooms of 60 players and 15 moves a second, in place of 8 and 2; with no floors or churn")
	flag.IntVar(&o.seconds, "seconds", 30, "how long each server is measured in a round")
	flag.IntVar(&o.rounds, "rounds", 1, "measure the servers in turn this many times, and give the medians")
	flag.BoolVar(&o.json, "json", false, "print JSON")
	flag.BoolVar(&o.floors, "floors", true, "also measure the two floors")
	flag.BoolVar(&o.peer, "peer", false, "also measure Colyseus; needs Node.js 22 on the PATH")
	flag.Func("beside", "also measure this suavez `binary`; may be repeated", func(path string) error {
		found, err := exec.LookPath(path)
		o.beside = append(o.beside, found)
		return err
	})
	flag.BoolVar(&o.churn, "churn", false, "after each match, its players leave and new ones open a room")
	flag.StringVar(&o.profiles, "profiles", "", "a `folder` for Sua Vez's CPU and heap profiles; profiling adds to the figures")
	floor := flag.String("serve-floor", "", "be a floor's server, with the messages in this `file`")
	database := flag.String("floor-database", "", "with --serve-floor, store each move in this new `file`")
	flag.Parse()
	rooms := 250
	if o.seats, o.pace = seats, pace; o.crowd {
		rooms, o.seats, o.pace, o.floors = crowdRooms, crowdSeats, crowdPace, false
	}
	o.rooms = cmp.Or(o.rooms, rooms)
	var err error
	switch {
	case *floor != "":
		err = serveFloor(*floor, *database)
	case min(o.rooms, o.seconds, o.rounds) < 1 || flag.NArg() > 0 || o.crowd && o.churn:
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
	product := &suavez{binary: filepath.Join(dir, "suavez"), dir: dir, profiles: o.profiles, seconds: o.seconds, crowd: o.crowd}
	updates, gathered := filepath.Join(dir, "updates"), filepath.Join(dir, "gathered")
	entrants, err := enter(o, product, updates, gathered)
	if err != nil {
		return err
	}
	r := report{Rooms: o.rooms, Players: o.rooms * o.seats, Seconds: o.seconds}
	for round := range o.rounds {
		for at, e := range entrants {
			f, err := measure(e.name, e.start, o)
			if err == nil && round+at == 0 {
				err = errors.Join(product.updates.save(updates), product.gathered.save(gathered))
			}
			if err != nil {
				return errors.Join(err, r.print(o.json))
			}
			r.add(at, e.name, f)
		}
	}
	return r.print(o.json)
}

// enter builds and installs the servers, so that a missing one is not found out after minutes of
// measuring. The product comes first, since the floors and the peer send what it sent.
func enter(o options, product *suavez, updates, gathered string) ([]entrant, error) {
	entrants := []entrant{{"suavez", product.start}}
	for _, binary := range o.beside {
		entrants = append(entrants, entrant{binary, (&suavez{binary: binary, dir: product.dir, crowd: o.crowd}).start})
	}
	if o.floors {
		entrants = append(entrants, entrant{"floor", floor(updates, false)}, entrant{"storing floor", floor(updates, true)})
	}
	if o.peer {
		peers, err := colyseus(o.crowd, updates, gathered)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, peers...)
	}
	_, err := output(exec.Command("go", "build", "-o", product.binary, "suavez"))
	return entrants, err
}
