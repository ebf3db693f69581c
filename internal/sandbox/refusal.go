package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A Code is one of Discord's JSON error codes, with the status and the message that it comes with.
type Code struct {
	Number  int
	status  int
	message string
}

// The codes that the sandbox gives by itself or through a [Fault].
var (
	UnknownChannel      = Code{10003, 404, "Unknown Channel"}
	UnknownMessage      = Code{10008, 404, "Unknown Message"}
	UnknownWebhook      = Code{10015, 404, "Unknown Webhook"}
	UnknownInteraction  = Code{10062, 404, "Unknown interaction"}
	TooManyOldEdits     = Code{30046, 429, "Maximum number of edits to messages older than 1 hour reached."}
	TooLarge            = Code{40005, 413, "Request entity too large"}
	AlreadyAnswered     = Code{40060, 400, "Interaction has already been acknowledged."}
	TooManyFollowUps    = Code{40094, 400, "This interaction has hit the maximum number of follow up messages"}
	MissingAccess       = Code{50001, 403, "Missing Access"}
	NotOwnMessage       = Code{50005, 403, "Cannot edit a message authored by another user"}
	EmptyMessage        = Code{50006, 400, "Cannot send an empty message"}
	MissingPermissions  = Code{50013, 403, "Missing Permissions"}
	InvalidWebhookToken = Code{50027, 401, "Invalid Webhook Token"}
	InvalidBody         = Code{50035, 400, "Invalid Form Body"}
	ThreadArchived      = Code{50083, 400, "Thread is archived"}
	InvalidJSON         = Code{50109, 400, "The request body contains invalid JSON."}
	EntryPointOmitted   = Code{50240, 400, "You cannot remove this app's Entry Point command in a bulk update operation."}
	ThreadLocked        = Code{160005, 403, "Thread is locked"}
	BlockedByAutoMod    = Code{200000, 400, "Message was blocked by automatic moderation"}
)

// A refusal is an error response.
type refusal struct {
	Code
	violation string // why it is the bot's fault; empty if it is not
	field     string // of an invalid body, as a dotted path

	retryAfter time.Duration // of a 429
	global     bool
}

func refuse(code Code) *refusal { return &refusal{Code: code} }

// refuseWith returns a refusal that has an HTTP status, and no code of Discord's.
func refuseWith(status int) *refusal { return refuse(Code{status: status}) }

// asViolation makes the refusal a violation.
func (r *refusal) asViolation(format string, args ...any) *refusal {
	r.violation = fmt.Sprintf(format, args...)
	return r
}

func (r *refusal) send(w http.ResponseWriter) {
	if r.status > http.StatusInternalServerError { // These come from a proxy, so not as JSON.
		http.Error(w, "upstream connect error or disconnect/reset before headers", r.status)
		return
	}
	body := object{"code": r.Number, "message": cmp.Or(r.message, fmt.Sprintf("%d: %s", r.status, http.StatusText(r.status)))}
	if r.Code == InvalidBody {
		tree := object{"_errors": []object{{"code": "INVALID", "message": r.violation}}}
		for _, name := range slices.Backward(strings.FieldsFunc(r.field, func(c rune) bool { return c == '.' })) {
			tree = object{name: tree}
		}
		body["errors"] = tree
	}
	if r.status == http.StatusTooManyRequests {
		body["retry_after"], body["global"] = r.retryAfter.Seconds(), r.global
		w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(r.retryAfter.Seconds())))
		w.Header().Set("X-RateLimit-Scope", "user")
		if r.global {
			w.Header().Set("X-RateLimit-Scope", "global")
		}
	}
	sendJSON(w, r.status, body)
}
