package sandbox

import (
	"strings"
	"time"
)

const (
	tokenLife   = 15 * time.Minute
	maxReceipts = 100_000
	maxDeadUses = 10
)

// A receipt is what Discord remembers of an interaction for its token's sake.
// It is small, since it outlives the [Interaction].
type receipt struct {
	id             ID
	kind           interactionType
	client         Client
	command        string
	appPermissions Permissions  // as the interaction gave them
	clicked        ID           // the message of the component, or of the one that opened the modal
	original       ID           // what @original names
	open           *Interaction // until it has its answer, or has failed
	answered       bool         // it has had its first response
	mayAnswerBadly bool         // a fault or a second delivery explains a late or repeated response
	deadUses       int
	installer      ID // the user whose install of the app is behind it, if any
	followUps      int
}

// refuseDeadToken refuses a token that will never work again. The bot may have to try it
// to learn that, but must then let go.
func (t *receipt) refuseDeadToken(code Code) *refusal {
	if t.deadUses++; t.deadUses > maxDeadUses {
		return refuse(code).asViolation("a dead token was tried over %d times", maxDeadUses)
	}
	return refuse(code)
}

// refuseCallback refuses a callback that came at the wrong time. That is a violation, unless a fault explains it.
func (t *receipt) refuseCallback(code Code, reason string) *refusal {
	if t.mayAnswerBadly {
		return refuse(code)
	}
	return refuse(code).asViolation("%s", reason)
}

// receipts holds the latest interactions. An older one's token counts as
// expired, which bounds memory under any load.
type receipts struct {
	secret string // ends every token, and makes it as long as a real one
	byID   map[ID]*receipt
	order  []ID
}

// tokenPrefix starts real tokens too: it is "interaction:" in base 64.
const tokenPrefix = "aW50ZXJhY3Rpb246"

func (ts *receipts) add(t *receipt) (token string) {
	if len(ts.order) == maxReceipts {
		delete(ts.byID, ts.order[0])
		ts.order = ts.order[1:]
	}
	ts.byID[t.id], ts.order = t, append(ts.order, t.id)
	return tokenPrefix + t.id.String() + ts.secret
}

func (ts *receipts) find(token string) *receipt {
	rest, prefixed := strings.CutPrefix(token, tokenPrefix)
	id, suffixed := strings.CutSuffix(rest, ts.secret)
	if !prefixed || !suffixed {
		return nil
	}
	return ts.byID[parseID(id)]
}
