// Package play holds every use case and every policy: who may play where and how
// fast, what help costs, and how games are found, changed and saved.
//
// A front end calls [Service.Admit] for each request, passes the [Caller] to one
// use case, and shows the result. It learns of changes through [Service.Watch].
// The package knows nothing of Discord and writes no sentences.
package play

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A Service runs the use cases. It is safe for concurrent use.
type Service struct {
	Records
	// Fetch, if set before first use, returns the puzzle that a short link names.
	Fetch func(ctx context.Context, name string) (string, error)

	store       *store.Store
	now         func() time.Time
	stock       stock
	limits      limits
	fetchLimits limits
	moves       atomic.Int32 // How many calls of Act are under way.
	replaying   sync.Map     // The users for whom a long history is being read.
	watchers    []func(Change)
	revocations chan struct{}
	// Hints on a game's own puzzle have a pool apart from searches on pasted
	// ones, which anyone can make take their whole deadline.
	// Looking for a typo is quick, and does not wait behind those.
	hints, searches, typos *pool
	decisions              *pool // Solves pasted variants, soon enough for a game to start on one without a deferred answer.
	// One picture or long text, and one short text, are read at a time, which bounds both the memory and the cores that they take from moves.
	files, scans, texts *pool
}

// Records are the parts of the store that front ends use as they are, since no policy stands in between. See [store.Store] for each.
type Records interface {
	Preferences(ctx context.Context, user string) (game.Preferences, error)
	SetPreferences(ctx context.Context, user string, p game.Preferences) error
	Draft(ctx context.Context, user string) (string, error)
	SetDraft(ctx context.Context, user, typed string) error
	BlockedUsers(ctx context.Context, server string) ([]game.User, error)
	PostsDue(ctx context.Context) ([]string, error)
	StandingPasses(ctx context.Context, ids []int64) (map[int64]bool, error)
	Revisions(ctx context.Context, keys []game.Key) (map[game.Key]int, error)
	Relay(ctx context.Context, message []byte) error
}

// New returns a service on st, with st's clock. [Service.Restock] must run for it to have puzzles ready.
func New(st *store.Store) *Service {
	half := max(1, runtime.GOMAXPROCS(0)/2)
	s := &Service{Records: st, store: st, now: st.Now, hints: newPool(half, nil)}
	s.stock = newStock(&s.moves)
	s.revocations = make(chan struct{}, 1)
	s.searches, s.typos = newPool(half, &s.moves), newPool(1, &s.moves)
	s.files, s.scans, s.texts = newPool(openFiles, nil), newPool(1, &s.moves), newPool(1, &s.moves)
	s.decisions = newPool(half, &s.moves)
	s.files.deadline, s.scans.deadline, s.decisions.deadline = fileTime, scanTime, time.Second
	return s
}

// A Denial is a refusal that comes from outside a game's rules.
// Its text names a message under "refusal" in the catalogues.
type Denial string

// The denials that any use case may return. Others stand beside their use case.
const (
	ErrNoGame   Denial = "no_game"
	ErrOldGame  Denial = "old_game"
	ErrBusy     Denial = "busy"
	ErrComplete Denial = "complete"
)

func (d Denial) Error() string { return "denied: " + string(d) }

// ErrRepeated is returned for a request that has been applied before. It changed nothing this time.
var ErrRepeated = store.ErrRepeated

// ErrRefusedBefore is the [ErrRepeated] of a request that was refused the first time.
var ErrRefusedBefore = store.ErrRefusedBefore
