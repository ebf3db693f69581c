// Package discord talks to Discord: a supervised gateway, the HTTP
// endpoint for interactions, and REST calls with deadlines and bounded retries.
//
// discordgo logs in to the gateway and sends its heartbeats, behind the guards in discordgo.go, and none
// of its types leave this package. The REST client is our own, because the library's
// never frees an interaction's bucket, retries without bound and prints tokens in its errors.
package discord

import (
	"bytes"
	"net/url"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// An ID is a snowflake in decimal. The zero value means none.
type ID string

// Before reports whether id was made before other. The empty ID precedes all others.
func (id ID) Before(other ID) bool { return id.number() < other.number() }

func (id ID) number() uint64 {
	n, _ := strconv.ParseUint(string(id), 10, 64) // The empty ID is 0.
	return n
}

func (id ID) inPath() string { return url.PathEscape(string(id)) }

// Permissions is a set of things that a user or the bot may do.
type Permissions uint64

// The permissions that the bot asks for or looks at.
const (
	Administrator  Permissions = discordgo.PermissionAdministrator
	ManageServer   Permissions = discordgo.PermissionManageServer
	ViewChannel    Permissions = discordgo.PermissionViewChannel
	SendMessages   Permissions = discordgo.PermissionSendMessages
	ManageMessages Permissions = discordgo.PermissionManageMessages
	EmbedLinks     Permissions = discordgo.PermissionEmbedLinks
	AttachFiles    Permissions = discordgo.PermissionAttachFiles
	SendInThreads  Permissions = discordgo.PermissionSendMessagesInThreads

	useExternalApps Permissions = 1 << 50 // discordgo does not know it.

	// Needed is what the invite link asks for.
	Needed = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
)

// UnmarshalJSON reads a number or a string of digits. Anything else is no permission at all.
func (p *Permissions) UnmarshalJSON(data []byte) error {
	bits, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64)
	if err != nil {
		bits = 0 // On overflow it is all ones, which would grant everything.
	}
	*p = Permissions(bits)
	return nil
}

// Has reports whether p includes all of want. [Administrator] includes everything.
func (p Permissions) Has(want Permissions) bool { return p&Administrator != 0 || p&want == want }
