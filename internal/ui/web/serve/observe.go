package serve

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

	"suavez/internal/ui/web/site"
)

// Metrics is what /metrics shows. An area adds its own through the Factory.
type Metrics struct {
	promauto.Factory
	// Refusals is by code.
	Refusals *prometheus.CounterVec
	requests *prometheus.CounterVec
	registry *prometheus.Registry
}

func newMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m := &Metrics{Factory: promauto.With(registry), registry: registry}
	m.requests = m.TotalBy("suavez_requests_total", "HTTP requests.", "route", "status")
	m.Refusals = m.TotalBy("suavez_refusals_total", "Requests and messages refused before they reached a room.", "code")
	return m
}

// Gauge adds a level that is read when it is asked for.
func (m *Metrics) Gauge(name, help string, read func() int) {
	m.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
}

// Total adds a count that is read when it is asked for.
func (m *Metrics) Total(name, help string, read func() int64) {
	m.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
}

// TotalBy adds a count for each value of some labels.
func (m *Metrics) TotalBy(name, help string, labels ...string) *prometheus.CounterVec {
	return m.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

func (m *Metrics) serve(v *site.Visit) error {
	promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}).ServeHTTP(HTTP(v))
	return nil
}

// observe counts and logs each request by its route. A path may hold a room's code or the
// owner's key, so none is logged.
func (s *Site) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started, answer := time.Now(), &statusWriter{ResponseWriter: w}
		next.ServeHTTP(answer, r)
		status := cmp.Or(answer.status, http.StatusOK)
		s.Metrics.requests.WithLabelValues(r.Pattern, strconv.Itoa(status)).Inc()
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
