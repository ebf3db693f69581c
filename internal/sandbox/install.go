package sandbox

import "slices"

// The integration types.
const (
	serverInstall = 0
	userInstall   = 1
)

// maxGuestFollowUps is how many follow-ups an interaction allows where only a user has installed the app.
const maxGuestFollowUps = 5

// AllowUserInstall ticks User Install in the portal. Until then, a command that offers it is refused.
func (s *Sandbox) AllowUserInstall() { s.write(func() { s.userInstall = true }) }

// InstallApp adds the app to the user's account. They can then run, anywhere, the commands that offer user install.
func (u *User) InstallApp() { u.sb.write(func() { u.hasApp = true }) }

// NewServerWithoutApp adds a server that has never added the app. Only a user's own install works there.
func (s *Sandbox) NewServerWithoutApp(name string) *Server {
	return s.addServer(&Server{name: name, botAbsent: true, uninstalled: true})
}

// NewGroup adds a group chat, which no bot can join. Every user is a member of it.
func (s *Sandbox) NewGroup(name string) *Channel { return s.add(&Channel{name: name, kind: groupChat}) }

// lacksApp reports whether the app can be in c only as a user's guest.
func (c *Channel) lacksApp() bool {
	return c.kind == groupChat || c.server != nil && c.server.uninstalled
}

// installer returns the user whose install lets an action through, or 0.
// Anyone may use the components of a message that another's install has made.
func (c Client) installer(in preparedAction) ID {
	switch {
	case in.from != nil && in.from.installer != 0:
		return in.from.installer
	case c.User.hasApp:
		return c.User.id
	}
	return 0
}

// installed reports whether the place or the user has the app in a way that cmd allows.
func (c Client) installed(cmd *Command) bool {
	byPlace := !c.Channel.lacksApp() && (cmd.IntegrationTypes == nil || slices.Contains(cmd.IntegrationTypes, serverInstall))
	return byPlace || c.User.hasApp && slices.Contains(cmd.IntegrationTypes, userInstall)
}

// forcesPrivate reports whether every answer to the user is private, as it is for a guest that they may not show.
func (c Client) forcesPrivate() bool {
	return c.Channel.lacksApp() && !c.Channel.allows(c.User).Has(UseExternalApps|c.Channel.sendPermission())
}
