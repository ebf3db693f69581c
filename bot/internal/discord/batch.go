package discord

import (
	"context"
	"net"
	"time"
)

// readGap is the least time between two reads of the gateway's socket. A busy bot
// then wakes once for several events, which costs far less CPU time than waking for each.
const readGap = 10 * time.Millisecond

// A batchingConn is a connection whose reads keep readGap apart, unless more is already waiting.
type batchingConn struct {
	net.Conn
	drained time.Time // when a read last took all that there was
}

func dialBatching(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return &batchingConn{Conn: conn}, nil
}

func (c *batchingConn) Read(p []byte) (int, error) {
	time.Sleep(readGap - time.Since(c.drained))
	n, err := c.Conn.Read(p)
	if n < len(p) {
		c.drained = time.Now()
	}
	return n, err
}
