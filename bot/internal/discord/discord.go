// Package discord is the link to Discord: a supervised gateway, the HTTP
// endpoint for interactions, and REST calls with deadlines and bounded retries.
//
// discordgo speaks the gateway protocol, and none of its types leave this
// package. The REST client is our own, because the library's keeps a bucket for
// every interaction, retries without bound and prints tokens in its errors.
package discord

// An ID is a snowflake in decimal. The zero value means none.
type ID string

// Before reports whether id was made before other. The empty ID precedes all others.
func (id ID) Before(other ID) bool {
	if len(id) != len(other) {
		return len(id) < len(other)
	}
	return id < other
}

// Permissions is a set of things that a user or the bot may do.
type Permissions uint64

// The permissions that the bot asks for or looks at.
const (
	Administrator  Permissions = 1 << 3
	ManageServer   Permissions = 1 << 5
	ViewChannel    Permissions = 1 << 10
	SendMessages   Permissions = 1 << 11
	ManageMessages Permissions = 1 << 13
	EmbedLinks     Permissions = 1 << 14
	AttachFiles    Permissions = 1 << 15
	SendInThreads  Permissions = 1 << 38
)

// Has reports whether p includes all of want. [Administrator] includes everything.
func (p Permissions) Has(want Permissions) bool { return p&Administrator != 0 || p&want == want }
