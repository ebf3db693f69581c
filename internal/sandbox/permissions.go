package sandbox

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the sandbox acts on or that a bot may ask about.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	ManageMessages  Permissions = 1 << 13
	EmbedLinks      Permissions = 1 << 14
	AttachFiles     Permissions = 1 << 15
	ManageThreads   Permissions = 1 << 34
	SendInThreads   Permissions = 1 << 38
	UseExternalApps Permissions = 1 << 50

	// Usual is what the bot and every user have at first.
	Usual = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads | UseExternalApps

	everything Permissions = 1<<53 - 1
)

// Has reports whether p includes all of want.
func (p Permissions) Has(want Permissions) bool { return p&want == want }

// MarshalText writes the bits as an ID is written, so that JSON has them as a string.
func (p Permissions) MarshalText() ([]byte, error) { return ID(p).MarshalText() }

// UnmarshalJSON reads a string or a number, as Discord does.
func (p *Permissions) UnmarshalJSON(data []byte) error { return (*ID)(p).UnmarshalJSON(data) }

// SetPermissions replaces what u, who may be the bot, can do in the server.
func (g *Server) SetPermissions(u *User, p Permissions) {
	g.sb.write(func() { g.permissions[u] = p })
}

// SetPermissions replaces what u, who may be the bot, can do in the channel
// and its threads, whatever the server allows.
func (c *Channel) SetPermissions(u *User, p Permissions) {
	c.sb.write(func() { c.permissions[u] = p })
}

// allows returns what u can do in c, after Discord's implicit denials.
func (c *Channel) allows(u *User) Permissions {
	switch p := c.granted(u); {
	case p.Has(Administrator):
		return everything
	case !p.Has(ViewChannel):
		return 0
	case !p.Has(c.sendPermission()):
		return p &^ (EmbedLinks | AttachFiles)
	default:
		return p
	}
}

func (c *Channel) granted(u *User) Permissions {
	if p, ok := c.permissions[u]; ok {
		return p
	}
	switch {
	case c.parent != nil:
		return c.parent.granted(u)
	case c.server != nil:
		return c.server.granted(u)
	case u == c.recipient || u == c.sb.bot || c.kind == groupChat:
		return Usual
	}
	return 0
}

func (g *Server) granted(u *User) Permissions {
	if p, ok := g.permissions[u]; ok {
		return p
	}
	return Usual
}

func (c *Channel) sendPermission() Permissions {
	if c.parent != nil {
		return SendInThreads
	}
	return SendMessages
}
