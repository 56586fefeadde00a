package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	seats = 8
	pace  = time.Second / 2
	// warmUp lets compilers, caches and heaps settle after the players have come in.
	warmUp = 5 * time.Second
	// A match has about this many moves: some thirty seconds.
	matchMoves = 67
)

// figures are one server's. Latency runs from a move's sending to its last receiver, or in a crowd to its answer.
type figures struct {
	CPU            float64   `json:"cpu_us_per_move"`
	RSS            float64   `json:"rss_mib"`
	P50            float64   `json:"p50_ms"`
	P99            float64   `json:"p99_ms"`
	Moves          int       `json:"moves"`
	MovesPerSecond float64   `json:"moves_per_second"`
	RSSByMinute    []float64 `json:"rss_mib_by_minute,omitempty"`
}

// server is a running process that rooms can be opened on.
type server struct {
	*process
	open func(number int) (table, error)
	// during, if set, runs beside the measurement.
	during func() error
}

type starter func() (*server, error)

// table is a room with all its players connected.
type table interface {
	// move plays the next move, with so many left in the match, and returns once those who must have it do.
	move(left int) (time.Duration, error)
	rematch() error
	close()
}

// samples keeps the latencies of the moves that end while it is on.
type samples struct {
	mu        sync.Mutex
	on        bool
	latencies []time.Duration
}

func (s *samples) add(latency time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.on {
		s.latencies = append(s.latencies, latency)
	}
}

func (s *samples) turn(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.on = on
}

func measure(name string, start starter, o options) (*figures, error) {
	fmt.Fprintln(os.Stderr, "measuring", name)
	s, err := start()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	defer s.stop()
	tables := make([]table, o.rooms)
	var opening errgroup.Group
	opening.SetLimit(16)
	for i := range tables {
		opening.Go(func() (err error) { tables[i], err = s.open(i); return err })
	}
	if err := opening.Wait(); err != nil {
		return nil, fmt.Errorf("%s: opening the rooms: %w", name, err)
	}

	running, finish := context.WithCancel(context.Background())
	defer finish()
	playing, ctx := errgroup.WithContext(running)
	var taken samples
	for i, t := range tables {
		playing.Go(func() error { return s.play(ctx, t, i, o, &taken) })
	}
	var f *figures
	playing.Go(func() (err error) {
		defer finish()
		f, err = s.watch(ctx, time.Duration(o.seconds)*time.Second, &taken)
		return err
	})
	if err := playing.Wait(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f, nil
}

// play keeps one room at its pace. Every server gets the same rooms at the same offsets, and
// first matches of different lengths, so that they do not all end together.
func (s *server) play(ctx context.Context, t table, number int, o options, taken *samples) (err error) {
	defer func() { t.close() }()
	random := rand.New(rand.NewPCG(1, uint64(number)))
	due, left := time.Now().Add(time.Duration(random.Int64N(int64(o.pace)))), seats+random.IntN(matchMoves-seats)
	for ; sleep(ctx, time.Until(due)); due = due.Add(o.pace) {
		latency, err := t.move(left)
		if err != nil {
			return err
		}
		taken.add(latency)
		if left--; left > 0 {
			continue
		}
		if left = matchMoves; !o.churn {
			err = t.rematch()
		} else if next, failure := s.open(number); failure == nil {
			t.close()
			t = next
		} else {
			err = failure
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *server) watch(ctx context.Context, length time.Duration, taken *samples) (*figures, error) {
	sleep(ctx, warmUp)
	var beside errgroup.Group
	if s.during != nil {
		beside.Go(s.during)
	}
	f := &figures{}
	before, began := s.cpu(), time.Now()
	taken.turn(true)
	for second := 1; second <= int(length.Seconds()) && sleep(ctx, time.Until(began.Add(time.Duration(second)*time.Second))); second++ {
		rss := s.rss()
		if f.RSS = max(f.RSS, rss); second%60 == 0 {
			f.RSSByMinute = append(f.RSSByMinute, rss)
		}
	}
	taken.turn(false)
	used, latencies := s.cpu()-before, taken.latencies
	if f.Moves = len(latencies); f.Moves == 0 {
		return nil, fmt.Errorf("no move was answered in %v", length)
	}
	f.MovesPerSecond, f.CPU = float64(f.Moves)/time.Since(began).Seconds(), float64(used.Microseconds())/float64(f.Moves)
	slices.Sort(latencies)
	f.P50, f.P99 = latencies[f.Moves/2].Seconds()*1000, latencies[f.Moves*99/100].Seconds()*1000
	return f, beside.Wait()
}

// sleep reports whether it slept to the end.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return ctx.Err() == nil
	}
}
