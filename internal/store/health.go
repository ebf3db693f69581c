package store

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Every wait for the database has a deadline.
const (
	pingTimeout    = 2 * time.Second
	connectTimeout = 5 * time.Second
	callTimeout    = 10 * time.Second // For a query or a transaction.
	bulkTimeout    = 10 * time.Minute // For an upgrade, or the deletion of a whole server.
	startPatience  = 30 * time.Second // For all the tries of [OpenRetrying].
)

// OpenRetrying is [Open] for a database that may itself be starting. For half a
// minute it tries again while the database is out of reach, silent or locked.
func OpenRetrying(ctx context.Context, url string, log *slog.Logger) (*Store, error) {
	giveUp := time.Now().Add(startPatience)
	for wait := time.Second / 4; ; wait = min(2*wait, 4*time.Second) {
		s, err := Open(ctx, url)
		if !isTransient(err) || ctx.Err() != nil || time.Now().After(giveUp) {
			return s, err
		}
		log.WarnContext(ctx, "could not open the database yet", "err", err, "wait", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// isTransient reports whether err is a fault that can end without the operator's help.
func isTransient(err error) bool {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		// The classes of connection faults, lack of resources, and a server that is starting or stopping.
		return slices.Contains([]string{"08", "53", "57"}, e.Code[:min(2, len(e.Code))])
	}
	_, network := errors.AsType[*net.OpError](err)
	_, lookup := errors.AsType[*net.DNSError](err)
	return network || lookup || errors.Is(err, errLocked) ||
		errors.Is(err, context.DeadlineExceeded) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// Ping fails, within two seconds, if the database does not answer or is known to take no writes.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	return s.db.ping(ctx)
}
