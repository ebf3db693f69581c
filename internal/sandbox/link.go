package sandbox

import (
	"time"

	"github.com/gorilla/websocket"
)

// maxQueued is how far a bot may fall behind before its link is cut.
const maxQueued = 1 << 15

// A link is one WebSocket.
type link struct {
	conn        *websocket.Conn
	writes      chan func() // They queue, so that nobody waits on the bot.
	atResumeURL bool

	greeted bool     // it has sent its identify or its resume
	session *session // the one that this gave it, if any
	muted   bool     // nothing more passes either way, though the socket may be open
}

func (l *link) write(kind int, data []byte) {
	if l.muted {
		return
	}
	select {
	case l.writes <- func() { _ = l.conn.WriteMessage(kind, data) }: // If it fails, so does the reader, which tidies up.
	default:
		l.cut()
	}
}

func (l *link) send(op opcode, data any) {
	l.write(websocket.TextMessage, encode(object{"op": op, "d": data}))
}

// attached reports whether a session's events reach the link.
func (l *link) attached() bool { return l.session != nil && l.session.link == l }

// detach stops events from reaching the link. Its session can be resumed.
func (l *link) detach() {
	if l.attached() {
		l.session.link = nil
	}
}

func (l *link) mute() {
	l.detach()
	l.muted = true
}

// close ends the link in good order.
func (l *link) close(code int) {
	l.write(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	l.mute()
	time.AfterFunc(3*time.Second, func() { _ = l.conn.Close() }) // At once, it could reset the connection before the code is read.
}

// cut ends the link as a failed network would.
func (l *link) cut() {
	l.mute()
	_ = l.conn.Close()
}
