package sandbox

// A Server is a guild. Every user is a member of it.
type Server struct {
	sb   *Sandbox
	id   ID
	name string

	locale      string
	large       bool
	permissions map[*User]Permissions
	nicknames   map[*User]string
	grants      map[grant]bool
	botAbsent   bool // the bot's user is no member
	uninstalled bool // the app's commands are gone too
	unavailable bool
}

// NewServer adds a server, in US English, with the bot in it.
func (s *Sandbox) NewServer(name string) *Server { return s.addServer(&Server{name: name}) }

// NewServerWithoutBot adds a server that took the app's commands but not its user,
// as the portal's default link does. Interactions and their tokens work there. The
// gateway and the list of servers never name it, and the channel routes are refused.
func (s *Sandbox) NewServerWithoutBot(name string) *Server {
	return s.addServer(&Server{name: name, botAbsent: true})
}

func (s *Sandbox) addServer(g *Server) *Server {
	g.permissions, g.nicknames, g.grants = map[*User]Permissions{}, map[*User]string{}, map[grant]bool{}
	s.write(func() {
		g.sb, g.id, g.locale = s, s.newID(), "en-US"
		s.servers = append(s.servers, g)
		g.announce("GUILD_CREATE", g.wire())
	})
	return g
}

// ID returns the server's ID.
func (g *Server) ID() ID { return g.id }

// Name returns the server's name.
func (g *Server) Name() string { return g.name }

// SetLocale makes the server a Community with a preferred locale, such as "zh-CN".
// Any other server's guild_locale is "en-US", whatever its members speak.
func (g *Server) SetLocale(locale string) { g.sb.write(func() { g.locale = locale }) }

// Enlarge gives the server as many roles and emoji as a large one has, which
// takes its next GUILD_CREATE past 90 KB.
func (g *Server) Enlarge() { g.sb.write(func() { g.large = true }) }

// SetNickname gives u a name for this server alone.
func (g *Server) SetNickname(u *User, nickname string) {
	g.sb.write(func() { g.nicknames[u] = nickname })
}

// RemoveBot takes the bot and its commands out of the server. The gateway
// tells of that only if the bot's user was a member.
func (g *Server) RemoveBot() {
	g.sb.write(func() {
		g.announce("GUILD_DELETE", object{"id": g.id})
		g.botAbsent, g.uninstalled = true, true
	})
}

// StartOutage makes the server unavailable. The gateway sends the same event as
// for a removal, but marked, and the server stays in the bot's list.
func (g *Server) StartOutage() {
	g.sb.write(func() {
		g.unavailable = true
		g.announce("GUILD_DELETE", object{"id": g.id, "unavailable": true})
	})
}

// Restore ends an outage, and brings in the bot if it is absent.
func (g *Server) Restore() {
	g.sb.write(func() {
		g.botAbsent, g.uninstalled, g.unavailable = false, false, false
		g.announce("GUILD_CREATE", g.wire())
	})
}

// announce sends an event of the Guilds intent.
func (g *Server) announce(event string, data any) {
	if !g.botAbsent {
		g.sb.gateway.dispatch(intentGuilds, event, encode(data))
	}
}
