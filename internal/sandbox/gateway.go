package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opPresence       opcode = 3
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

const (
	closeUnknownOpcode = 4001
	closeUndecodable   = 4002
	closeUnidentified  = 4003
	closeBadToken      = 4004
	closeIdentified    = 4005
	closeBadSequence   = 4007
	closeRateLimited   = 4008
	closeTimedOut      = 4009
	closeBadVersion    = 4012
	closeBadIntents    = 4014
)

var closeReasons = map[int]string{
	4000: "Unknown error.", 4001: "Unknown opcode.", 4002: "Error while decoding payload.",
	4003: "Not authenticated.", 4004: "Authentication failed.", 4005: "Already authenticated.",
	4007: "Invalid seq.", 4008: "Rate limited.", 4009: "Session timed out.", 4010: "Invalid shard.",
	4011: "Sharding required.", 4012: "Invalid API version.", 4013: "Invalid intent(s).", 4014: "Disallowed intent(s).",
}

const (
	intentGuilds      = 1
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	maxIdentifies     = 1000
	sendsPerMinute    = 120
	maxFrameBytes     = 4096
	resumePath        = "/resume"
)

// A frame is what the bot sends, with the data of an identify or a resume.
type frame struct {
	Op   opcode          `json:"op"`
	Data json.RawMessage `json:"d"`
}

type credentials struct {
	Token     string `json:"token"`
	Intents   int    `json:"intents"`
	SessionID string `json:"session_id"`
	Seq       int    `json:"seq"`
}

func (s *Sandbox) serveGateway(w http.ResponseWriter, r *http.Request) {
	refused := false
	s.write(func() {
		refused = s.gateway.refuseDials > 0
		s.gateway.refuseDials = max(s.gateway.refuseDials-1, 0)
	})
	if refused {
		(&refusal{status: http.StatusBadGateway}).send(w)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	conn.SetReadLimit(maxFrameBytes)
	l := &link{conn: conn, wake: make(chan struct{}, 1), atResumeURL: strings.HasPrefix(r.URL.Path, resumePath)}
	s.write(func() {
		s.gateway.links[l] = true
		if v := r.URL.Query().Get("v"); v != "9" && v != "10" {
			s.closeForViolation(l, closeBadVersion)
		}
		l.sendOp(opHello, object{"heartbeat_interval": s.opts.Heartbeat.Milliseconds()})
	})
	done := make(chan struct{})
	defer close(done)
	go s.writeQueue(l, done)

	for err == nil {
		var data []byte
		if _, data, err = conn.ReadMessage(); err == nil {
			s.write(func() { s.receive(l, data) })
		}
	}
	s.write(func() {
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			s.gateway.forget(l.served)
		}
		l.cut()
		delete(s.gateway.links, l)
	})
}

// closeForViolation closes a link for a fault of the bot's.
func (s *Sandbox) closeForViolation(l *link, code int) {
	s.violate(Violation{Route: "gateway", Reason: closeReasons[code]})
	l.close(code)
}

func (s *Sandbox) receive(l *link, data []byte) {
	if now := time.Now(); now.Sub(l.window) >= time.Minute {
		l.window, l.inWindow = now, 0
	}
	var f frame
	err := json.Unmarshal(data, &f)
	if f.Op != opHeartbeat { // A test may ask for heartbeats faster than the limit allows.
		l.inWindow++
	}
	switch {
	case l.closing != 0, l.frozen:
	case err != nil:
		s.closeForViolation(l, closeUndecodable)
	case l.inWindow > sendsPerMinute:
		s.closeForViolation(l, closeRateLimited)
	case f.Op == opHeartbeat:
		l.sendOp(opHeartbeatAck, nil)
	case f.Op == opIdentify, f.Op == opResume:
		s.authenticate(l, f)
	case f.Op != opPresence:
		s.closeForViolation(l, closeUnknownOpcode)
	case l.number == 0:
		s.closeForViolation(l, closeUnidentified)
	}
}

func (s *Sandbox) authenticate(l *link, f frame) {
	g := &s.gateway
	if f.Op == opIdentify {
		g.identifies++
	}
	var c credentials
	switch err := json.Unmarshal(f.Data, &c); {
	case err != nil:
		s.closeForViolation(l, closeUndecodable)
	case l.session != nil:
		s.closeForViolation(l, closeIdentified)
	case strings.TrimPrefix(c.Token, "Bot ") != s.token, s.traffic.revoked:
		l.close(closeBadToken)
	case g.identifies > maxIdentifies:
		s.traffic.revoked = true
		s.violate(Violation{Route: "gateway", Reason: "over 1,000 identifies, so the token is reset"})
		l.close(closeBadToken)
	case g.refuseWith != 0:
		l.close(g.refuseWith)
	case f.Op == opResume:
		s.resume(l, c)
	case c.Intents&privilegedIntents != 0:
		s.closeForViolation(l, closeBadIntents)
	default:
		s.identify(l, c)
	}
}

func (s *Sandbox) identify(l *link, c credentials) {
	ses := &session{id: rand.Text(), intents: c.Intents}
	s.gateway.open(ses)
	s.gateway.attach(ses, l)
	joined := slices.DeleteFunc(slices.Clone(s.servers), func(g *Server) bool { return g.botAbsent })
	stubs := []wireGuildStub{}
	for _, g := range joined {
		stubs = append(stubs, wireGuildStub{g.id, true})
	}
	ses.dispatch("READY", encode(object{
		"v": 9, "user": s.bot.wire(), "guilds": stubs, "session_id": ses.id,
		"resume_gateway_url": "ws://" + s.addr + resumePath, "application": object{"id": s.bot.id, "flags": 0},
	}))
	for _, g := range joined {
		if !g.unavailable && c.Intents&intentGuilds != 0 {
			ses.dispatch("GUILD_CREATE", encode(g.wire()))
		}
	}
}

func (s *Sandbox) resume(l *link, c credentials) {
	i := slices.IndexFunc(s.gateway.sessions, func(ses *session) bool { return ses.id == c.SessionID })
	if i < 0 {
		l.sendOp(opInvalidSession, false)
		return
	}
	ses := s.gateway.sessions[i]
	switch missed := ses.seq - c.Seq; {
	case missed < 0:
		s.closeForViolation(l, closeBadSequence)
	case missed > len(ses.backlog):
		l.sendOp(opInvalidSession, false)
	default:
		s.gateway.attach(ses, l)
		if l.atResumeURL {
			s.gateway.resumes++
		}
		for _, frame := range ses.backlog[len(ses.backlog)-missed:] {
			l.send(frame)
		}
		ses.dispatch("RESUMED", []byte("{}"))
	}
}
