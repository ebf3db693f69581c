package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// connect returns both ends of a socket.
func connect(t *testing.T) (*socket, *websocket.Conn) {
	accepted := make(chan *socket, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			accepted <- newSocket(conn)
		}
	}))
	t.Cleanup(server.Close)
	page, _, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http"), nil)
	if err != nil {
		t.Fatal(err)
	}
	s := <-accepted
	t.Cleanup(func() { page.Close(); s.drop() })
	return s, page
}

var large = bytes.Repeat([]byte("x"), 1<<20)

func TestAPageThatLagsIsSentOnlyTheNewestBoard(t *testing.T) {
	s, page := connect(t)
	for range 1000 {
		s.send(gameTopic, large)
	}
	s.send(gameTopic, []byte("newest"))
	s.reply([]byte("reply"))
	var got []string
	for len(got) == 0 || got[len(got)-1] != "reply" {
		_, message, err := page.ReadMessage()
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, string(message[:min(len(message), 6)]))
	}
	if len(got) > 10 || got[len(got)-2] != "newest" {
		t.Errorf("got %v", got)
	}
}

func TestAPageThatDoesNotReadIsDropped(t *testing.T) {
	for name, replies := range map[string]int{"with replies waiting": 2 * maxReplies, "after a while": 20} {
		t.Run(name, func(t *testing.T) {
			s, _ := connect(t)
			s.writeTime = time.Hour // Only the waiting replies can end it.
			if replies < maxReplies {
				s.writeTime = 20 * time.Millisecond
			}
			s.conn.SetReadDeadline(time.Now().Add(time.Minute))
			for range replies {
				s.reply(large)
			}
			if _, err := s.read(); err == nil || !strings.Contains(err.Error(), "closed") {
				t.Errorf("got %v", err)
			}
		})
	}
}
