package sandbox

import (
	"time"

	"github.com/gorilla/websocket"
)

// maxQueued is how far a bot may fall behind before its socket is cut.
const maxQueued = 1 << 15

// A socket is one WebSocket.
type socket struct {
	conn        *websocket.Conn
	writes      chan func() // They queue, so that nobody waits on the bot.
	atResumeURL bool

	greeted bool     // it has sent its identify or its resume
	session *session // the one that this gave it, if any
	muted   bool     // nothing more passes either way, though it may be open
}

func (sock *socket) write(kind int, data []byte) {
	if sock.muted {
		return
	}
	select {
	case sock.writes <- func() { _ = sock.conn.WriteMessage(kind, data) }: // If it fails, so does the reader, which tidies up.
	default:
		sock.cut()
	}
}

func (sock *socket) send(op opcode, data any) {
	sock.write(websocket.TextMessage, encode(object{"op": op, "d": data}))
}

// attached reports whether a session's events reach the socket.
func (sock *socket) attached() bool { return sock.session != nil && sock.session.socket == sock }

// detach stops events from reaching the socket. Its session can be resumed.
func (sock *socket) detach() {
	if sock.attached() {
		sock.session.socket = nil
	}
}

func (sock *socket) mute() {
	sock.detach()
	sock.muted = true
}

// close ends the socket in good order.
func (sock *socket) close(code int) {
	sock.write(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	sock.mute()
	time.AfterFunc(3*time.Second, func() { _ = sock.conn.Close() }) // At once, it could reset the connection before the code is read.
}

// cut ends the socket as a failed network would.
func (sock *socket) cut() {
	sock.mute()
	_ = sock.conn.Close()
}
