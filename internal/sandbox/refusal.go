package sandbox

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// A Code is one of Discord's JSON error codes.
type Code int

// The codes that the sandbox gives by itself or through a [Fault].
const (
	UnknownChannel      Code = 10003
	UnknownMessage      Code = 10008
	UnknownWebhook      Code = 10015
	UnknownInteraction  Code = 10062
	TooManyCreates      Code = 30034
	TooManyOldEdits     Code = 30046
	TooLarge            Code = 40005
	AlreadyAnswered     Code = 40060
	TooManyFollowUps    Code = 40094
	MissingAccess       Code = 50001
	NotOwnMessage       Code = 50005
	EmptyMessage        Code = 50006
	MissingPermissions  Code = 50013
	InvalidWebhookToken Code = 50027
	InvalidBody         Code = 50035
	ThreadArchived      Code = 50083
	InvalidJSON         Code = 50109
	EntryPointOmitted   Code = 50240
	ThreadLocked        Code = 160005
	BlockedByAutoMod    Code = 200000
)

var codes = map[Code]struct {
	status  int
	message string
}{
	UnknownChannel:      {404, "Unknown Channel"},
	UnknownMessage:      {404, "Unknown Message"},
	UnknownWebhook:      {404, "Unknown Webhook"},
	UnknownInteraction:  {404, "Unknown interaction"},
	TooManyCreates:      {400, "Max number of daily application command creates has been reached (200)"},
	TooManyOldEdits:     {429, "Maximum number of edits to messages older than 1 hour reached."},
	TooLarge:            {413, "Request entity too large"},
	AlreadyAnswered:     {400, "Interaction has already been acknowledged."},
	TooManyFollowUps:    {400, "This interaction has hit the maximum number of follow up messages"},
	MissingAccess:       {403, "Missing Access"},
	NotOwnMessage:       {403, "Cannot edit a message authored by another user"},
	EmptyMessage:        {400, "Cannot send an empty message"},
	MissingPermissions:  {403, "Missing Permissions"},
	InvalidWebhookToken: {401, "Invalid Webhook Token"},
	InvalidBody:         {400, "Invalid Form Body"},
	ThreadArchived:      {400, "Thread is archived"},
	InvalidJSON:         {400, "The request body contains invalid JSON."},
	EntryPointOmitted:   {400, "You cannot remove this app's Entry Point command in a bulk update operation."},
	ThreadLocked:        {403, "Thread is locked"},
	BlockedByAutoMod:    {400, "Message was blocked by automatic moderation"},
}

// A refusal is an error response.
type refusal struct {
	status    int
	code      Code
	violation string // why it is the bot's fault; empty if it is not

	field, fieldCode string // of an invalid body; field is a dotted path

	retryAfter time.Duration // of a 429
	global     bool
	blocked    bool // the 429 comes from Cloudflare
}

func refuse(code Code) *refusal {
	return &refusal{status: cmp.Or(codes[code].status, http.StatusBadRequest), code: code}
}

// asViolation makes the refusal a violation.
func (r *refusal) asViolation(format string, args ...any) *refusal {
	r.violation = fmt.Sprintf(format, args...)
	return r
}

func invalid(field, fieldCode, format string, args ...any) *refusal {
	r := refuse(InvalidBody).asViolation(format, args...)
	r.field, r.fieldCode = field, fieldCode
	return r
}

// within moves an invalid field under parent. Any other refusal stays as it is.
func (r *refusal) within(parent string) *refusal {
	if r != nil && r.fieldCode != "" {
		r.field = strings.TrimSuffix(parent+"."+r.field, ".")
	}
	return r
}

func length(field, text string, least, most int) *refusal {
	n := utf8.RuneCountInString(text)
	if least > 0 && strings.TrimSpace(text) == "" {
		return invalid(field, "BASE_TYPE_REQUIRED", "This field is required")
	}
	return count(field, n, least, most)
}

func count(field string, n, least, most int) *refusal {
	switch {
	case n >= least && n <= most:
		return nil
	case least == 0:
		return invalid(field, "BASE_TYPE_MAX_LENGTH", "Must be %d or fewer in length.", most)
	}
	return invalid(field, "BASE_TYPE_BAD_LENGTH", "Must be between %d and %d in length.", least, most)
}

func between(field string, n, least, most int) *refusal {
	switch {
	case n < least:
		return invalid(field, "NUMBER_TYPE_MIN", "int value should be greater than or equal to %d.", least)
	case n > most:
		return invalid(field, "NUMBER_TYPE_MAX", "int value should be less than or equal to %d.", most)
	}
	return nil
}

// each checks a list's length, then its items.
func each[T any](field string, items []T, least, most int, check func(T) *refusal) *refusal {
	if r := count(field, len(items), least, most); r != nil {
		return r
	}
	for i, item := range items {
		if r := check(item); r != nil {
			return r.within(strings.TrimPrefix(field+"."+strconv.Itoa(i), "."))
		}
	}
	return nil
}

func (r *refusal) send(w http.ResponseWriter) {
	if r.status > http.StatusInternalServerError { // These come from a proxy, so not as JSON.
		http.Error(w, "upstream connect error or disconnect/reset before headers", r.status)
		return
	}
	if r.blocked {
		w.Header().Set("Retry-After", wholeSeconds(r.retryAfter))
		http.Error(w, "error code: 1015", r.status)
		return
	}
	body := object{"code": r.code, "message": cmp.Or(codes[r.code].message, fmt.Sprintf("%d: %s", r.status, http.StatusText(r.status)))}
	if r.fieldCode != "" {
		tree := object{"_errors": []object{{"code": r.fieldCode, "message": r.violation}}}
		for _, name := range slices.Backward(strings.FieldsFunc(r.field, func(c rune) bool { return c == '.' })) {
			tree = object{name: tree}
		}
		body["errors"] = tree
	}
	if r.status == http.StatusTooManyRequests {
		r.describeLimit(w.Header(), body)
	}
	sendJSON(w, r.status, body)
}

func (r *refusal) describeLimit(h http.Header, body object) {
	if r.code == 0 {
		body["message"] = "You are being rate limited."
		delete(body, "code")
	}
	body["retry_after"], body["global"] = r.retryAfter.Seconds(), r.global
	h.Set("Retry-After", wholeSeconds(r.retryAfter))
	if r.global {
		h.Set("X-RateLimit-Global", "true")
		h.Set("X-RateLimit-Scope", "global")
		return
	}
	h.Set("X-RateLimit-Scope", "user")
	if h.Get("X-RateLimit-Limit") == "" { // An injected fault has no bucket behind it.
		describeBucket(h, 5, 0, r.retryAfter)
	}
}
