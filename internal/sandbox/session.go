package sandbox

import (
	"fmt"
	"slices"
)

const (
	maxBacklog = 256 // events that a resume can catch up on
	maxIdle    = 4   // sessions that wait for one
)

// gateway is the state of every link and session.
type gateway struct {
	links       map[*link]bool
	sessions    []*session
	identifies  int
	connections int // identifies and resumes that succeeded
	resumes     int // those that succeeded at resume_gateway_url
	refuseDials int
	shards      int
	refuseWith  int
}

// A session is a numbered stream of events, which may outlive its link.
type session struct {
	id          string
	intents     int
	link        *link
	interrupted bool // a fault took its link away, and interactions wait for the resume
	seq         int
	backlog     [][]byte
}

func (ses *session) dispatch(event string, data []byte) {
	ses.seq++
	frame := fmt.Appendf(make([]byte, 0, len(data)+64), `{"op":0,"t":%q,"s":%d,"d":%s}`, event, ses.seq, data)
	ses.backlog = append(ses.backlog[max(len(ses.backlog)+1-maxBacklog, 0):], frame)
	if ses.link != nil {
		ses.link.send(frame)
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

func (g *gateway) open(ses *session) {
	for _, old := range g.sessions {
		old.interrupted = false // The bot has given up on it.
	}
	if len(g.sessions)-g.live() >= maxIdle {
		g.forget(g.sessions[slices.IndexFunc(g.sessions, func(old *session) bool { return old.link == nil })])
	}
	g.sessions = append(g.sessions, ses)
}

func (g *gateway) attach(ses *session, l *link) {
	if ses.link != nil {
		ses.link.cut()
	}
	g.connections++
	ses.link, ses.interrupted = l, false
	l.session, l.served, l.number = ses, ses, g.connections
}

func (g *gateway) forget(ses *session) {
	g.sessions = slices.DeleteFunc(g.sessions, func(other *session) bool { return other == ses })
}

func (g *gateway) live() (n int) {
	for _, ses := range g.sessions {
		if ses.link != nil {
			n++
		}
	}
	return n
}

func (g *gateway) awaitsResume() bool {
	return slices.ContainsFunc(g.sessions, func(ses *session) bool { return ses.interrupted })
}

// newest returns the number of the latest connection that is live, or 0.
func (g *gateway) newest() (number int) {
	for _, ses := range g.sessions {
		if ses.link != nil {
			number = max(number, ses.link.number)
		}
	}
	return number
}

// Connected returns how many gateway connections would get an interaction now.
// As on Discord, each of them gets every one.
func (s *Sandbox) Connected() int { return read(s, s.gateway.live) }

// Identifies returns how often the bot has asked for a new gateway session.
func (s *Sandbox) Identifies() int { return read(s, func() int { return s.gateway.identifies }) }

// Resumes returns how often the bot has resumed a session at its resume_gateway_url.
func (s *Sandbox) Resumes() int { return read(s, func() int { return s.gateway.resumes }) }

// RefuseDials answers the next n tries to reach the gateway with a 502.
func (s *Sandbox) RefuseDials(n int) { s.write(func() { s.gateway.refuseDials = n }) }

// SetShards sets the number of shards that GET /gateway/bot recommends. To
// demand them, also call [Sandbox.RefuseSessions] with 4011.
func (s *Sandbox) SetShards(n int) { s.write(func() { s.gateway.shards = n }) }

// RefuseSessions answers each identify and resume with a close code, until it is
// called with 0.
func (s *Sandbox) RefuseSessions(code int) { s.write(func() { s.gateway.refuseWith = code }) }

// DropGateway cuts every connection without a word. After this and each of the
// faults below, [Sandbox.WaitReady] waits for the bot to come back. Interactions
// that are sent meanwhile reach it only if it resumes.
func (s *Sandbox) DropGateway() { s.eachLink((*link).cut) }

// CloseGateway closes every connection with a code such as 4000 or 4014.
func (s *Sandbox) CloseGateway(code int) {
	s.eachLink(func(l *link) {
		if code == closeBadSequence || code == closeTimedOut {
			s.gateway.forget(l.session)
		}
		l.close(code)
	})
}

// RequestReconnect sends op 7, which asks the bot to reconnect and resume.
func (s *Sandbox) RequestReconnect() {
	s.eachLink(func(l *link) {
		if l.session != nil {
			l.detach()
			l.sendOp(opReconnect, nil)
		}
	})
}

// FreezeGateway leaves every connection open, but lets nothing through.
func (s *Sandbox) FreezeGateway() {
	s.eachLink(func(l *link) {
		l.detach()
		l.frozen = true
	})
}

// SuspendSession sends op 9 with true, after which the bot may resume.
func (s *Sandbox) SuspendSession() {
	s.eachLink(func(l *link) {
		if l.session != nil {
			l.detach()
			l.sendOp(opInvalidSession, true)
		}
	})
}

// InvalidateSession sends op 9, after which the bot must identify anew.
func (s *Sandbox) InvalidateSession() {
	s.eachLink(func(l *link) {
		if l.session != nil {
			s.gateway.forget(l.session)
			l.detach()
			l.sendOp(opInvalidSession, false)
		}
	})
}

func (s *Sandbox) eachLink(do func(*link)) {
	s.write(func() {
		for l := range s.gateway.links {
			if l.session != nil {
				l.session.interrupted = true
			}
			do(l)
		}
	})
}
