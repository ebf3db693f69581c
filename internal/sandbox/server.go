package sandbox

// A Server is a guild. Every user is a member of it.
type Server struct {
	sb   *Sandbox
	id   ID
	name string

	locale      string
	channels    []*Channel
	permissions map[*User]Permissions
	botRemoved  bool
	unavailable bool
}

// NewServer adds a server, in US English, with the bot in it.
func (s *Sandbox) NewServer(name string) *Server {
	s.mu.Lock()
	defer s.unlock()
	g := &Server{sb: s, id: s.newID(), name: name, locale: "en-US", permissions: map[*User]Permissions{}}
	s.servers = append(s.servers, g)
	g.announce("GUILD_CREATE", g.wire())
	return g
}

// ID returns the server's ID.
func (g *Server) ID() ID { return g.id }

// Name returns the server's name.
func (g *Server) Name() string { return g.name }

// SetLocale sets the server's preferred locale, such as "zh-CN".
func (g *Server) SetLocale(locale string) { g.sb.write(func() { g.locale = locale }) }

// RemoveBot takes the bot out of the server, and tells it so on the gateway.
func (g *Server) RemoveBot() {
	g.sb.write(func() {
		g.announce("GUILD_DELETE", wireGuildStub{ID: g.id})
		g.botRemoved = true
	})
}

// StartOutage makes the server unavailable. The gateway sends the same event as
// for a removal, but marked, and the server stays in the bot's list.
func (g *Server) StartOutage() {
	g.sb.write(func() {
		g.unavailable = true
		g.announce("GUILD_DELETE", wireGuildStub{ID: g.id, Unavailable: true})
	})
}

// Restore ends an outage, and brings back the bot if it was removed.
func (g *Server) Restore() {
	g.sb.write(func() {
		g.botRemoved, g.unavailable = false, false
		g.announce("GUILD_CREATE", g.wire())
	})
}

// announce sends an event of the Guilds intent.
func (g *Server) announce(event string, data any) {
	if !g.botRemoved {
		g.sb.gateway.dispatch(intentGuilds, event, encode(data))
	}
}
