package sandbox

import (
	"fmt"
	"slices"

	"github.com/gorilla/websocket"
)

// maxBacklog is how many events a resume can catch up on.
const maxBacklog = 256

// gateway is the state of every socket and session.
type gateway struct {
	sockets     map[*socket]bool
	sessions    []*session
	identifies  int
	connections int // identifies and resumes that succeeded
	resumes     int // those that succeeded at resume_gateway_url
	refuseDials int
	refusalCode int // closes each socket that identifies or resumes, unless it is 0
}

// A session is a numbered stream of events, which may outlive its socket.
type session struct {
	id          string
	intents     int
	socket      *socket
	connection  int  // the number of the one that gave it its socket
	interrupted bool // a fault took its socket away, and interactions wait for the resume
	seq         int
	backlog     [][]byte
}

func (ses *session) dispatch(event string, data []byte) {
	ses.seq++
	frame := fmt.Appendf(make([]byte, 0, len(data)+64), `{"op":0,"t":%q,"s":%d,"d":%s}`, event, ses.seq, data)
	ses.backlog = append(ses.backlog[max(len(ses.backlog)+1-maxBacklog, 0):], frame)
	if ses.socket != nil {
		ses.socket.write(websocket.TextMessage, frame)
	}
}

// dispatch sends an event to each session that has the intent.
func (g *gateway) dispatch(intent int, event string, data []byte) {
	for _, ses := range g.sessions {
		if ses.intents&intent == intent {
			ses.dispatch(event, data)
		}
	}
}

func (g *gateway) attach(ses *session, sock *socket) {
	if ses.socket != nil {
		ses.socket.cut()
	}
	g.connections++
	sock.session, ses.socket, ses.connection, ses.interrupted = ses, sock, g.connections, false
}

func (g *gateway) forget(ses *session) {
	g.sessions = slices.DeleteFunc(g.sessions, func(other *session) bool { return other == ses })
}

// live counts the sessions that have a socket, from a connection later than the given one.
func (g *gateway) live(after int) (n int) {
	for _, ses := range g.sessions {
		if ses.socket != nil && ses.connection > after {
			n++
		}
	}
	return n
}

func (g *gateway) awaitsResume() bool {
	return slices.ContainsFunc(g.sessions, func(ses *session) bool { return ses.interrupted })
}

// Connected returns how many gateway connections would get an interaction now.
// As on Discord, each of them gets every one.
func (s *Sandbox) Connected() int { return read(s, func() int { return s.gateway.live(0) }) }

// Identifies returns how often the bot has asked for a new gateway session.
func (s *Sandbox) Identifies() int { return read(s, func() int { return s.gateway.identifies }) }

// Resumes returns how often the bot has resumed a session at its resume_gateway_url.
func (s *Sandbox) Resumes() int { return read(s, func() int { return s.gateway.resumes }) }

// RefuseDials answers the next n tries to reach the gateway with a 502.
func (s *Sandbox) RefuseDials(n int) { s.write(func() { s.gateway.refuseDials = n }) }

// RefuseSessions answers each identify and resume with a close code, until it is
// called with 0.
func (s *Sandbox) RefuseSessions(code int) { s.write(func() { s.gateway.refusalCode = code }) }

// DropGateway cuts every connection without a word. After this and each of the
// faults below, [Sandbox.WaitReady] waits for the bot to come back. Interactions
// that are sent meanwhile reach it only if it resumes.
func (s *Sandbox) DropGateway() { s.eachSocket((*socket).cut) }

// CloseGateway closes every connection with a code such as 4000 or 4014.
func (s *Sandbox) CloseGateway(code int) {
	s.eachSocket(func(sock *socket) {
		if code == closeBadSequence || code == closeTimedOut {
			s.gateway.forget(sock.session)
		}
		sock.close(code)
	})
}

// FreezeGateway leaves every connection open, but lets nothing through.
func (s *Sandbox) FreezeGateway() { s.eachSocket((*socket).mute) }

// RequestReconnect sends op 7, which asks the bot to reconnect and resume.
func (s *Sandbox) RequestReconnect() { s.dismiss(opReconnect, nil) }

// SuspendSession sends op 9 with true, after which the bot may resume.
func (s *Sandbox) SuspendSession() { s.dismiss(opInvalidSession, true) }

// InvalidateSession sends op 9 with false, after which the bot must identify anew.
func (s *Sandbox) InvalidateSession() { s.dismiss(opInvalidSession, false) }

// dismiss tells every socket that has a session to go. Data that is false ends the session too.
func (s *Sandbox) dismiss(op opcode, data any) {
	s.eachSocket(func(sock *socket) {
		if sock.attached() {
			sock.detach()
			sock.send(op, data)
		}
		if data == false {
			s.gateway.forget(sock.session)
		}
	})
}

func (s *Sandbox) eachSocket(do func(*socket)) {
	s.write(func() {
		for sock := range s.gateway.sockets {
			if sock.attached() {
				sock.session.interrupted = true
			}
			do(sock)
		}
	})
}
