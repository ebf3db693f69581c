package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// listen takes the address that a setting names, if any, and has the group serve it until ctx ends.
// Requests under way may go on for as long as other work.
func (b *bot) listen(ctx context.Context, group *errgroup.Group, setting, addr string, handler http.Handler) error {
	if addr == "" {
		return nil
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%s cannot be served: %w; stop what else listens there, or choose another address", setting, err)
	}
	b.log.Info("serving HTTP", "addr", listener.Addr().String(), "setting", setting)
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(b.log.Handler(), slog.LevelDebug), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("serve %s: %w", setting, err)
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		_ = server.Shutdown(b.work) // What it has not ended by then, Close does.
		return server.Close()
	})
	return nil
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
