package web

import (
	"bufio"
	"cmp"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	refusals *prometheus.CounterVec
	dropped  *prometheus.CounterVec
	commands prometheus.Histogram
}

func newMetrics(s *Server) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	total := func(name, help string, read func() int64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	totalBy := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	gauge("suavez_rooms", "Rooms in memory.", func() int { return s.Hub.Stats().Rooms })
	gauge("suavez_sockets", "Open WebSockets.", s.clients.count)
	total("suavez_matches_total", "Matches started.", func() int64 { return s.Hub.Stats().Matches })
	total("suavez_moves_total", "Moves accepted.", func() int64 { return s.Hub.Stats().Moves })
	total("suavez_failures_total", "Failures that play went on without, such as a failed save.",
		func() int64 { return s.Hub.Stats().Failures })
	m.requests = totalBy("suavez_requests_total", "HTTP requests.", "route", "status")
	m.refusals = totalBy("suavez_refusals_total", "Requests and messages refused before they reached a room.", "code")
	m.dropped = totalBy("suavez_sockets_dropped_total", "WebSockets that the server gave up on.", "reason")
	m.commands = add.NewHistogram(prometheus.HistogramOpts{
		Name: "suavez_command_seconds", Help: "Time from reading a command to queueing its messages, commit included.",
		Buckets: prometheus.ExponentialBuckets(0.00025, 2, 14),
	})
	return m
}

func (m *metrics) countDropped(reason string) { m.dropped.WithLabelValues(reason).Inc() }

func (m *metrics) serve(v *visit) error {
	promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}).ServeHTTP(v.w, v.r)
	return nil
}

// observe counts and logs each request by its route. A path may hold a room's code or the
// owner's key, so none is logged.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started, answer := time.Now(), &statusWriter{ResponseWriter: w}
		next.ServeHTTP(answer, r)
		status := cmp.Or(answer.status, http.StatusOK)
		s.metrics.requests.WithLabelValues(r.Pattern, strconv.Itoa(status)).Inc()
		s.Log.Debug("request", "route", r.Pattern, "status", status, "took", time.Since(started))
	})
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Hijack is called only to open a WebSocket.
func (w *statusWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	w.status = http.StatusSwitchingProtocols
	return http.NewResponseController(w.ResponseWriter).Hijack()
}

func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
