package sandbox

import (
	"time"

	"github.com/gorilla/websocket"
)

// maxQueued is how far a bot may fall behind before its link is cut.
const maxQueued = 1 << 15

// A link is one WebSocket. Frames queue for it, so that nobody waits on the bot.
type link struct {
	conn *websocket.Conn
	wake chan struct{}

	queue       [][]byte
	closing     int      // the close code to send once the queue is empty
	session     *session // nil before an identify or a resume, and once it is told to go
	served      *session // stays set once the link has had a session
	frozen      bool     // nothing passes either way, though the socket is open
	atResumeURL bool
	number      int // counts the identifies and resumes up to this one

	window   time.Time // when the present minute of the send limit began
	inWindow int
}

func (l *link) send(frame []byte) {
	switch {
	case l.closing != 0, l.frozen:
	case len(l.queue) >= maxQueued:
		l.cut()
	default:
		l.queue = append(l.queue, frame)
		l.signal()
	}
}

func (l *link) sendOp(op opcode, data any) { l.send(encode(object{"op": op, "d": data})) }

func (l *link) signal() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// detach stops events from reaching the link. Its session can be resumed.
func (l *link) detach() {
	if l.session != nil {
		l.session.link, l.session = nil, nil
	}
}

// close ends the link in good order.
func (l *link) close(code int) {
	l.detach()
	if l.closing == 0 {
		l.closing = code
		l.signal()
	}
}

// cut ends the link as a failed network would.
func (l *link) cut() {
	l.detach()
	l.closing = websocket.CloseAbnormalClosure
	_ = l.conn.Close()
}

// writeQueue writes the queue until the link closes or done does.
func (s *Sandbox) writeQueue(l *link, done <-chan struct{}) {
	for {
		select {
		case <-l.wake:
		case <-done:
			return
		}
		s.mu.Lock()
		frames, code := l.queue, l.closing
		l.queue = nil
		s.mu.Unlock()
		for _, frame := range frames {
			if l.conn.WriteMessage(websocket.TextMessage, frame) != nil {
				return // The reader fails too, and tidies up.
			}
		}
		if code != 0 {
			// Closing at once could reset the connection before the code is read.
			_ = l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReasons[code]))
			time.AfterFunc(s.opts.AnswerWithin, func() { _ = l.conn.Close() })
			return
		}
	}
}
