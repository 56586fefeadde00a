package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
)

// report is what --json prints.
type report struct {
	Rooms   int      `json:"rooms"`
	Players int      `json:"players"`
	Seconds int      `json:"seconds"`
	Servers []result `json:"servers"`
}

type result struct {
	Name   string     `json:"name"`
	Rounds []*figures `json:"rounds"`
}

func (r *report) add(server int, name string, round *figures) {
	if server == len(r.Servers) {
		r.Servers = append(r.Servers, result{Name: name})
	}
	r.Servers[server].Rounds = append(r.Servers[server].Rounds, round)
}

// spread gives a figure's median over the rounds and, if there are several, its range.
func (r result) spread(decimals int, figure func(*figures) float64) string {
	var all []float64
	for _, round := range r.Rounds {
		all = append(all, figure(round))
	}
	slices.Sort(all)
	last := len(all) - 1
	text := fmt.Sprintf("%.*f", decimals, (all[last/2]+all[(last+1)/2])/2)
	if last > 0 {
		text += fmt.Sprintf(" (%.*f–%.*f)", decimals, all[0], decimals, all[last])
	}
	return text
}

func (r *report) print(asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintf(out, "%d players, %d s\tmoves/s\tCPU µs a move\tRSS MiB\tp50 ms\tp99 ms\n", r.Players, r.Seconds)
	for _, s := range r.Servers {
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\t%s\n", s.Name,
			s.spread(0, func(f *figures) float64 { return f.MovesPerSecond }),
			s.spread(0, func(f *figures) float64 { return f.CPU }),
			s.spread(0, func(f *figures) float64 { return f.RSS }),
			s.spread(2, func(f *figures) float64 { return f.P50 }),
			s.spread(1, func(f *figures) float64 { return f.P99 }))
	}
	for _, s := range r.Servers {
		if minutes := s.Rounds[0].RSSByMinute; minutes != nil {
			fmt.Fprintf(out, "%s, RSS by minute: %.0f\n", s.Name, minutes)
		}
	}
	return out.Flush()
}
