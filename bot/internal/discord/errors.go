package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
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

	cause   error
	global  bool // RetryAfter holds for every route
	unsent  bool // the request never left
	inDoubt bool // an earlier attempt at this call may have taken effect
	silent  bool // this attempt or an earlier one was sent, and got no answer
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

// mayHaveLanded reports whether the failed attempt could have taken effect all the same.
func (e *Error) mayHaveLanded() bool {
	return e.Status == 0 && !e.unsent || e.Status >= http.StatusInternalServerError
}

// Discord's own error codes.
const (
	codeUnknownChannel     = 10003
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeTooManyOldEdits    = 30046
	codeAnswered           = 40060
	codeMissingAccess      = 50001
	codeMissingPermissions = 50013
	codeInvalidToken       = 50027
	codeThreadArchived     = 50083
	codeThreadLocked       = 160005
)

func hasCode(err error, codes ...int) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(codes, e.Code)
}

// repeatsOurOwn reports whether err has the given code because an earlier
// attempt at the same call, whose answer was lost, did the work.
func repeatsOurOwn(err error, code int) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.inDoubt && e.Code == code
}

// IsGone reports whether the message does not exist.
func IsGone(err error) bool { return hasCode(err, codeUnknownMessage) }

// IsUnknownChannel reports whether the channel does not exist.
func IsUnknownChannel(err error) bool { return hasCode(err, codeUnknownChannel) }

// IsTokenDead reports whether an interaction's token has expired or is unknown,
// which is also the fate of one that was answered late.
func IsTokenDead(err error) bool {
	if e, ok := errors.AsType[*Error](err); ok && e.Status == http.StatusUnauthorized {
		return !errors.Is(e, ErrBadToken)
	}
	return hasCode(err, codeUnknownWebhook, codeUnknownInteraction, codeInvalidToken)
}

// IsForbidden reports whether the bot lacks access or a permission.
func IsForbidden(err error) bool { return hasCode(err, codeMissingAccess, codeMissingPermissions) }

// IsArchived reports whether the thread is archived or locked.
func IsArchived(err error) bool { return hasCode(err, codeThreadArchived, codeThreadLocked) }

// IsUnanswered reports whether some attempt at the call was sent and got no HTTP answer.
func IsUnanswered(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.silent
}

// IsTransient reports whether the same call may succeed later: it was cut short,
// got no answer, was rate limited, or met a fault on Discord's side.
func IsTransient(err error) bool {
	if e, ok := errors.AsType[*Error](err); ok {
		limited := e.Status == http.StatusTooManyRequests && e.Code != codeTooManyOldEdits // That one calls for a new message.
		return e.Status == 0 || limited || e.Status >= http.StatusInternalServerError
	}
	return errors.Is(err, context.DeadlineExceeded)
}
