package bot

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/sudokubot/sudokubot/bot/internal/handler"
	"github.com/sudokubot/sudokubot/internal/store"
)

type metrics struct {
	registry      *prometheus.Registry
	interactions  *prometheus.CounterVec
	latency       *prometheus.HistogramVec
	discordErrors *prometheus.CounterVec
	storeTime     prometheus.Histogram
}

func newMetrics(db *store.Store) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sudokubot_active_games", Help: "Unfinished games that changed in the last hour."}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		n, err := db.Active(ctx, db.Now().Add(-time.Hour))
		if err != nil {
			return math.NaN()
		}
		return float64(n)
	})
	return &metrics{
		registry: registry,
		interactions: add.NewCounterVec(prometheus.CounterOpts{
			Name: "sudokubot_interactions_total", Help: "Interactions, by route and outcome.",
		}, []string{"route", "outcome"}),
		latency: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "sudokubot_interaction_seconds", Help: "Time from an interaction's arrival to its answer.",
		}, []string{"route"}),
		discordErrors: add.NewCounterVec(prometheus.CounterOpts{
			Name: "sudokubot_discord_errors_total", Help: "Failed requests to Discord, by HTTP status (0 for none) and Discord's code.",
		}, []string{"status", "code"}),
		storeTime: add.NewHistogram(prometheus.HistogramOpts{
			Name: "sudokubot_store_seconds", Help: "Time that a write took, with its wait for the disk.",
			Buckets: prometheus.ExponentialBuckets(0.001, 2, 12),
		}),
	}
}

func (m *metrics) served(route string, o handler.Outcome, took time.Duration) {
	m.interactions.WithLabelValues(route, string(o)).Inc()
	m.latency.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) discordFailed(status, code int) {
	m.discordErrors.WithLabelValues(strconv.Itoa(status), strconv.Itoa(code)).Inc()
}

func (m *metrics) stored(took time.Duration) { m.storeTime.Observe(took.Seconds()) }

func (m *metrics) mux() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}
