package storetest

import (
	"context"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// A Proxy stands between a test and its PostgreSQL, and can fall silent as a broken network does.
type Proxy struct {
	URL string // The database, by way of the proxy.
	// era is odd during a silence. A connection carries bytes only in the era that it was made in, and only if that is even.
	era atomic.Int64
}

// NewProxy starts a proxy on loopback, which lasts for the test, to a database from [Postgres].
func NewProxy(tb testing.TB, database string) *Proxy {
	tb.Helper()
	u, listener := parse(tb, database), listen(tb)
	server := u.Host
	u.Host = listener.Addr().String()
	p := &Proxy{URL: u.String()}
	var running sync.WaitGroup
	running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() { p.serve(tb, client, server) })
		}
	})
	tb.Cleanup(func() {
		listener.Close()
		running.Wait()
	})
	return p
}

// Silence makes every connection swallow what it is sent, for good. So do new ones, until resume is called.
func (p *Proxy) Silence() (resume func()) {
	p.era.Add(1)
	return func() { p.era.Add(1) }
}

func (p *Proxy) serve(tb testing.TB, client net.Conn, address string) {
	defer client.Close()
	defer context.AfterFunc(tb.Context(), func() { client.Close() })()
	era := p.era.Load()
	server, err := net.Dial("tcp", address)
	if err != nil {
		tb.Error(err)
		return
	}
	defer server.Close()
	open := func() bool { return era%2 == 0 && p.era.Load() == era }
	go func() {
		_, _ = io.Copy(gate{client, open}, server)
		if open() {
			client.Close()
		}
	}()
	_, _ = io.Copy(gate{server, open}, client)
}

// A gate drops what is written while it is not open.
type gate struct {
	to   io.Writer
	open func() bool
}

func (g gate) Write(data []byte) (int, error) {
	if !g.open() {
		return len(data), nil
	}
	return g.to.Write(data)
}

func parse(tb testing.TB, database string) *url.URL {
	tb.Helper()
	u, err := url.Parse(database)
	if err != nil {
		tb.Fatal("the database's address is not a URL")
	}
	return u
}

func listen(tb testing.TB) net.Listener {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	return listener
}
