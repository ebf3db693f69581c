package sandbox

import "slices"

// A Role is a group of a server's members. It carries no permission bits, and
// serves only to be granted commands.
type Role struct {
	id      ID
	members []*User
}

// NewRole adds a role with the given members.
func (g *Server) NewRole(members ...*User) *Role {
	r := &Role{members: slices.Clone(members)}
	g.sb.write(func() { r.id, g.roles = g.sb.newID(), append(g.roles, r) })
	return r
}

// ID returns the role's ID.
func (r *Role) ID() ID { return r.id }

func (g *Server) rolesOf(u *User) (ids []ID) {
	for _, r := range g.roles {
		if slices.Contains(r.members, u) {
			ids = append(ids, r.id)
		}
	}
	return ids
}

// A grant names a command and a user or role.
type grant struct {
	command string
	holder  ID
}

// SetCommandPermission allows or denies a command, such as "sudoku-admin", to a
// user or a role, as Server Settings > Integrations does. The server's own ID
// means @everyone. It overrides the command's default_member_permissions, and
// leaves no trace in an interaction.
func (g *Server) SetCommandPermission(command string, holder ID, allow bool) {
	g.sb.write(func() {
		if g.grants == nil {
			g.grants = map[grant]bool{}
		}
		g.grants[grant{command, holder}] = allow
	})
}

// commandPermission returns what the server has set for u: a user's own setting
// comes first, then any role that allows, any that denies, and @everyone's.
func (g *Server) commandPermission(command string, u *User) (allowed, set bool) {
	if allowed, set = g.grants[grant{command, u.id}]; set {
		return allowed, true
	}
	for _, role := range g.rolesOf(u) {
		allows, ok := g.grants[grant{command, role}]
		allowed, set = allowed || allows, set || ok
	}
	if !set {
		allowed, set = g.grants[grant{command, g.id}]
	}
	return allowed, set
}
