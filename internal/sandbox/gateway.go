package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

// The close codes that mean more than the end of a socket.
const (
	closeBadToken    = 4004
	closeBadSequence = 4007
	closeTimedOut    = 4009
)

const (
	intentGuilds      = 1
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	maxIdentifies     = 1000
	maxFrameBytes     = 4096
	gatewayPath       = "/gateway/"
	resumePath        = gatewayPath + "resume/"
)

// credentials are the data of an identify or a resume.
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
		refuseWith(http.StatusBadGateway).send(w)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	conn.SetReadLimit(maxFrameBytes)
	sock := &socket{conn: conn, writes: make(chan func(), maxQueued), atResumeURL: r.URL.Path == resumePath}
	defer close(sock.writes)
	go func() {
		for write := range sock.writes {
			write()
		}
	}()
	s.write(func() {
		s.gateway.sockets[sock] = true
		if v := r.URL.Query().Get("v"); v != "9" && v != "10" {
			s.closeForViolation(sock, 4012, "Invalid API version.")
		}
		sock.send(opHello, object{"heartbeat_interval": s.opts.Heartbeat.Milliseconds()})
	})

	for err == nil {
		var data []byte
		if _, data, err = conn.ReadMessage(); err == nil {
			s.write(func() { s.receive(sock, data) })
		}
	}
	s.write(func() {
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			s.gateway.forget(sock.session)
		}
		sock.cut()
		delete(s.gateway.sockets, sock)
	})
}

// closeForViolation closes a socket for a fault of the bot's.
func (s *Sandbox) closeForViolation(sock *socket, code int, reason string) {
	s.violate(Violation{Route: "gateway", Reason: reason})
	sock.close(code)
}

// receive takes heartbeats, and one identify or resume. So no bot that passes can reach the limit of 120 other frames a minute.
func (s *Sandbox) receive(sock *socket, data []byte) {
	var f struct {
		Op   opcode          `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var c credentials
	switch err := json.Unmarshal(data, &f); {
	case sock.muted:
	case err != nil, (f.Op == opIdentify || f.Op == opResume) && json.Unmarshal(f.Data, &c) != nil:
		s.closeForViolation(sock, 4002, "Error while decoding payload.")
	case f.Op == opHeartbeat:
		sock.send(opHeartbeatAck, nil)
	case f.Op != opIdentify && f.Op != opResume:
		s.closeForViolation(sock, 4001, "Unknown opcode.")
	case sock.greeted:
		s.closeForViolation(sock, 4005, "Already authenticated.")
	default:
		sock.greeted = true
		s.authenticate(sock, f.Op, c)
	}
}

func (s *Sandbox) authenticate(sock *socket, op opcode, c credentials) {
	g := &s.gateway
	if op == opIdentify {
		g.identifies++
	}
	switch {
	case strings.TrimPrefix(c.Token, "Bot ") != s.token, s.traffic.revoked:
		sock.close(closeBadToken)
	case g.identifies > maxIdentifies:
		s.traffic.revoked = true
		s.closeForViolation(sock, closeBadToken, "over 1,000 identifies, so the token is reset")
	case g.refusalCode != 0:
		sock.close(g.refusalCode)
	case op == opResume:
		s.resume(sock, c)
	case c.Intents&privilegedIntents != 0:
		s.closeForViolation(sock, 4014, "Disallowed intent(s).")
	default:
		s.identify(sock, c)
	}
}

func (s *Sandbox) identify(sock *socket, c credentials) {
	g, ses := &s.gateway, &session{id: rand.Text(), intents: c.Intents}
	g.sessions = slices.DeleteFunc(g.sessions, func(old *session) bool { return old.socket == nil }) // The bot has given up on those.
	g.sessions = append(g.sessions, ses)
	g.attach(ses, sock)
	joined := slices.DeleteFunc(slices.Clone(s.servers), func(g *Server) bool { return g.botAbsent })
	stubs := []object{}
	for _, g := range joined {
		stubs = append(stubs, object{"id": g.id, "unavailable": true})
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

func (s *Sandbox) resume(sock *socket, c credentials) {
	i := slices.IndexFunc(s.gateway.sessions, func(ses *session) bool { return ses.id == c.SessionID })
	if i < 0 {
		sock.send(opInvalidSession, false)
		return
	}
	ses := s.gateway.sessions[i]
	switch missed := ses.seq - c.Seq; {
	case missed < 0:
		s.closeForViolation(sock, closeBadSequence, "Invalid seq.")
	case missed > len(ses.backlog):
		sock.send(opInvalidSession, false)
	default:
		s.gateway.attach(ses, sock)
		if sock.atResumeURL {
			s.gateway.resumes++
		}
		for _, frame := range ses.backlog[len(ses.backlog)-missed:] {
			sock.write(websocket.TextMessage, frame)
		}
		ses.dispatch("RESUMED", []byte("{}"))
	}
}
