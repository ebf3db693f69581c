package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The faults that only the operator can mend.
var (
	ErrBadToken = errors.New("the token was rejected by Discord: open https://discord.com/developers/applications, " +
		"choose the application, then Bot, then Reset Token, and put the new token in DISCORD_TOKEN")
	ErrShardingRequired = errors.New("the bot is in too many servers for one gateway connection, and Discord demands sharding: " +
		"take interactions over HTTP by setting DISCORD_PUBLIC_KEY and HTTP_ADDR, then the portal's Interactions Endpoint URL")
)

// An Error is a call that Discord refused or did not answer. Its text holds no token.
type Error struct {
	Op         string        // what the call was for, as in "edit a message"
	Status     int           // the HTTP status, or 0 where no answer came
	Code       int           // Discord's own code, or 0
	Detail     string        // Discord's explanation, or the network's
	RetryAfter time.Duration // how long Discord asked us to wait

	cause      error
	unsent     bool // the request never left
	unanswered bool // this try or an earlier one was sent, and got no answer
}

func (e *Error) Error() string {
	switch {
	case e.Status == 0:
		return fmt.Sprintf("%s: no answer from Discord: %s", e.Op, e.Detail)
	case e.Code == 0:
		return fmt.Sprintf("%s: HTTP %d: %s", e.Op, e.Status, e.Detail)
	default:
		return fmt.Sprintf("%s: HTTP %d, code %d: %s", e.Op, e.Status, e.Code, e.Detail)
	}
}

// Is matches [ErrBadToken] and the context's errors. There is no Unwrap,
// because the text of a network error may hold a token.
func (e *Error) Is(target error) bool { return errors.Is(e.cause, target) }

// asError returns the [Error] in err, or else the zero one.
func asError(err error) *Error {
	e, _ := errors.AsType[*Error](err)
	return cmp.Or(e, &Error{})
}

// RetryAfter returns how long Discord asked us to wait, or 0.
func RetryAfter(err error) time.Duration { return asError(err).RetryAfter }

func hasCode(err error, codes ...int) bool { return slices.Contains(codes, asError(err).Code) }

// IsGone reports whether the message does not exist.
func IsGone(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownMessage) }

// IsUnknownChannel reports whether the channel does not exist.
func IsUnknownChannel(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownChannel) }

// IsTokenDead reports whether an interaction's token has expired or is unknown,
// which is also the fate of one that was answered late.
func IsTokenDead(err error) bool {
	if asError(err).Status == http.StatusUnauthorized {
		return !errors.Is(err, ErrBadToken)
	}
	return hasCode(err, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

// IsForbidden reports whether the bot lacks access or a permission.
func IsForbidden(err error) bool {
	return hasCode(err, discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions)
}

// IsNoAccess reports whether the bot cannot see the channel at all, which is one case of [IsForbidden].
func IsNoAccess(err error) bool { return hasCode(err, discordgo.ErrCodeMissingAccess) }

// IsArchived reports whether the thread is archived or locked.
func IsArchived(err error) bool {
	return hasCode(err, discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked)
}

// IsUnanswered reports whether some try at the call was sent and got no HTTP answer.
func IsUnanswered(err error) bool { return asError(err).unanswered }

// IsTransient reports whether the same call may succeed later: it was cut short,
// got no answer, was rate limited, or met a fault on Discord's side.
func IsTransient(err error) bool {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError ||
			e.Code == discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached // This limit lasts a few seconds.
	}
	return errors.Is(err, context.DeadlineExceeded)
}
