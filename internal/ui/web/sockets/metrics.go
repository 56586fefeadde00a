package sockets

import (
	"github.com/prometheus/client_golang/prometheus"

	"suavez/internal/ui/web/serve"
)

type metrics struct {
	refusals, dropped *prometheus.CounterVec
	commands          prometheus.Histogram
}

func (a *Area) measure(m *serve.Metrics) {
	m.Gauge("suavez_rooms", "Rooms in memory.", func() int { return a.hub.Stats().Rooms })
	m.Gauge("suavez_sockets", "Open WebSockets.", a.clients.count)
	m.Total("suavez_matches_total", "Matches started.", func() int64 { return a.hub.Stats().Matches })
	m.Total("suavez_moves_total", "Moves accepted.", func() int64 { return a.hub.Stats().Moves })
	m.Total("suavez_failures_total", "Failures that play went on without, such as a failed save.",
		func() int64 { return a.hub.Stats().Failures })
	a.refusals = m.Refusals
	a.dropped = m.TotalBy("suavez_sockets_dropped_total", "WebSockets that the server gave up on.", "reason")
	a.commands = m.NewHistogram(prometheus.HistogramOpts{
		Name: "suavez_command_seconds", Help: "Time from reading a command to queueing its messages, commit included.",
		Buckets: prometheus.ExponentialBuckets(0.00025, 2, 14),
	})
}

func (m *metrics) countDropped(reason string) { m.dropped.WithLabelValues(reason).Inc() }
