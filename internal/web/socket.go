package web

import (
	"encoding/json"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// The limits of one socket.
const (
	maxMessage   = 4 << 10 // Bytes in one message from a page.
	messageRate  = 30      // Messages a second that a page may keep up,
	messageBurst = 100     // and send at once.

	helloTime = 5 * time.Second  // To sign in.
	pulseGap  = 5 * time.Second  // Between the server's signs of life.
	pongTime  = 20 * time.Second // To answer one.

	// A page is dropped if a write to it takes writeTime, or if maxReplies are waiting for it.
	writeTime  = 5 * time.Second
	maxReplies = messageBurst
	sendBuffer = 32 << 10 // Left alone, the system would keep megabytes for a page that does not read.
)

// A topic is a kind of message in which each says all there is, so that only the newest need be sent.
type topic int

// The topics, in the order in which they are sent. Replies follow them, so that
// a page has the board that an action made before it hears that the action is done.
const (
	welcomeTopic topic = iota
	puzzleTopic
	gameTopic
	reopeningsTopic
	raceTopic
	linkTopic
	peopleTopic
	pulseTopic
	numTopics
)

// A socket is the connection to one page. Sending never blocks, and keeps little:
// the newest message of each topic, and a few replies.
type socket struct {
	conn      *websocket.Conn
	allowed   *rate.Limiter
	writeTime time.Duration

	mu      sync.Mutex
	latest  [numTopics][]byte
	replies [][]byte
	writing bool // A goroutine is sending what waits. An idle socket has none.
	closed  bool
}

func newSocket(conn *websocket.Conn) *socket {
	if tcp, ok := conn.NetConn().(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // Only a request to the system.
	}
	conn.SetReadLimit(maxMessage)
	_ = conn.SetReadDeadline(time.Now().Add(helloTime)) // A fault here shows in the next read.
	return &socket{conn: conn, allowed: rate.NewLimiter(messageRate, messageBurst), writeTime: writeTime}
}

// expectPongs keeps the socket open for as long as the page answers pulses.
func (s *socket) expectPongs() error {
	extend := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(pulseGap + pongTime)) }
	s.conn.SetPongHandler(extend)
	return extend("")
}

// read returns the page's next message. It fails with a [closing] if the page is at fault.
func (s *socket) read() (*incoming, error) {
	_, data, err := s.conn.ReadMessage()
	if err != nil {
		return nil, err
	}
	if !s.allowed.Allow() {
		return nil, errTooFast
	}
	var m incoming
	if json.Unmarshal(data, &m) != nil || !m.valid() {
		return nil, errUnreadable
	}
	return &m, nil
}

// send sends a message, in place of any of its topic that is still waiting.
func (s *socket) send(t topic, message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.latest[t] = message
		s.startWriting()
	}
}

// reply sends a message after all that wait.
func (s *socket) reply(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closed:
	case len(s.replies) >= maxReplies:
		s.drop()
	default:
		s.replies = append(s.replies, message)
		s.startWriting()
	}
}

// close tells the page why it is turned away, sends it nothing else, and ends the connection.
func (s *socket) close(why closing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.closed, s.latest = true, [numTopics][]byte{}
		s.replies = [][]byte{encode(object{"type": "closed", "reason": why.Reason, "final": why.Final})}
		s.startWriting()
	}
}

// drop ends the connection at once, and with it any read or write.
func (s *socket) drop() { _ = s.conn.Close() }

func (s *socket) startWriting() {
	if !s.writing {
		s.writing = true
		go s.write()
	}
}

// write sends messages until none waits.
func (s *socket) write() {
	for {
		message, t, closed := s.next()
		deadline := time.Now().Add(s.writeTime)
		if message == nil {
			if closed {
				_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.ClosePolicyViolation, ""), deadline)
				// Closing with input unread resets the connection, which could lose the reason on its way.
				time.AfterFunc(time.Second, s.drop)
			}
			return
		}
		_ = s.conn.SetWriteDeadline(deadline)
		err := s.conn.WriteMessage(websocket.TextMessage, message)
		if err == nil && t == pulseTopic {
			err = s.conn.WriteControl(websocket.PingMessage, nil, deadline)
		}
		if err != nil {
			s.drop()
			return
		}
	}
}

// next takes the message to send next, with its topic or, for a reply, numTopics.
// With none left it returns nil, and the writer must end.
func (s *socket) next() (message []byte, t topic, closed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for t := range numTopics {
		if message := s.latest[t]; message != nil {
			s.latest[t] = nil
			return message, t, s.closed
		}
	}
	if len(s.replies) > 0 {
		message, s.replies = s.replies[0], s.replies[1:]
	}
	s.writing = message != nil
	return message, numTopics, s.closed
}
