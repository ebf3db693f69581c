package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// A site is an HTTP server that a setting may ask for.
type site struct {
	setting, addr string
	handler       http.Handler
}

// open takes the site's address at once, and returns a function that serves it
// until ctx ends. Requests under way may go on until drain does.
func (s site) open(ctx, drain context.Context, log *slog.Logger) (serve func() error, err error) {
	listener, err := net.Listen("tcp", s.addr)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be served: %w; stop what else listens there, or choose another address", s.setting, err)
	}
	log.Info("serving HTTP", "addr", listener.Addr().String(), "setting", s.setting)
	server := &http.Server{
		Handler: s.handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	return func() error {
		failed := make(chan error, 1)
		go func() { failed <- server.Serve(listener) }()
		select {
		case err := <-failed:
			return fmt.Errorf("serve %s: %w", s.setting, err)
		case <-ctx.Done():
		}
		if err := server.Shutdown(drain); !errors.Is(err, context.Canceled) {
			return err
		}
		return server.Close()
	}, nil
}

// healthChecks answers a supervisor's probes.
func (b *bot) healthChecks() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", b.ready)
	return mux
}

func (b *bot) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	switch {
	case !b.connected.Load():
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
	case b.db.Ping(ctx) != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}
