package bot_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A melee is several players in several channels, all moving as fast as they
// may, with an exact account of what each game must therefore hold.
type melee struct {
	*world
	tables []*meleeTable

	mu                                      sync.Mutex
	acknowledged, apologies, doubted, saved int
}

// A meleeTable is one channel's game. Each move adds one to its revision.
type meleeTable struct {
	channel         *sandbox.Channel
	board, solution sudoku.Grid
	revision        int
	movers          []*mover
}

// A mover fills and erases, by turns, a cell that nobody else touches.
type mover struct {
	sandbox.Client
	cell    sudoku.Cell
	inDoubt bool                    // A move was sent, and not acknowledged.
	latest  [2]*sandbox.Interaction // Of those acknowledged.
}

func newMelee(t *testing.T, database string) *melee {
	m := &melee{world: newStage(t, sandbox.Options{Patience: time.Minute})}
	m.cfg.DatabaseURL = database
	t.Cleanup(func() {
		for _, v := range m.TakeViolations() {
			if v.Code != sandbox.UnknownInteraction { // On a loaded machine an answer is late, and its move in doubt.
				t.Error(v)
			}
		}
	})
	return m
}

func (m *melee) begin() {
	for i := range 3 {
		tb := &meleeTable{channel: m.server.NewChannel(fmt.Sprint("table-", i))}
		m.tables = append(m.tables, tb)
		tb.board = gridOf(m.player("Host").In(tb.channel).Run("/sudoku new").Message)
		tb.solution = solve(m.t, tb.board)
		tb.revision = m.stored(tb).Revision
		for j := range 4 {
			user := m.NewUser(fmt.Sprint("Player ", 4*i+j))
			tb.movers = append(tb.movers, &mover{Client: user.In(tb.channel), cell: blanks(tb.board)[j]})
		}
	}
}

// round plays until the given number of moves are acknowledged, then plays on
// until the disaster is over. A player whose move is left in doubt sits out the rest.
func (m *melee) round(moves int, disaster func()) {
	var (
		playing sync.WaitGroup
		over    atomic.Bool
		left    atomic.Int64
		due     = make(chan struct{})
		strike  = sync.OnceFunc(func() { close(due) })
	)
	left.Store(int64(moves))
	for _, tb := range m.tables {
		for _, p := range tb.movers {
			playing.Go(func() {
				for !over.Load() && !p.inDoubt {
					if m.move(tb, p) && left.Add(-1) == 0 {
						strike()
					}
				}
			})
		}
	}
	go func() { playing.Wait(); strike() }()
	<-due
	defer playing.Wait()
	defer over.Store(true)
	disaster()
}

// move reports whether p's next move was acknowledged.
func (m *melee) move(tb *meleeTable, p *mover) bool {
	m.mu.Lock()
	cell := p.cell
	line, want := "/sudoku move "+movesFor(tb.solution, cell), tb.solution[cell]
	if tb.board[cell] != 0 {
		line, want = "/sudoku erase "+cell.String(), 0
	}
	m.mu.Unlock()
	answer, err := p.Do(sandbox.Slash(line))
	if strings.Contains(answer.Content, "Slow down") {
		time.Sleep(50 * time.Millisecond)
		return false
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case err != nil:
	case !answer.Private() && gridOf(answer.Message)[cell] == want:
		m.acknowledged++
		p.latest = [2]*sandbox.Interaction{p.latest[1], answer.Interaction}
		tb.advance(p)
		return true
	case answer.Private() && strings.Contains(answer.Content, "try again"):
		m.apologies++
	default:
		m.t.Errorf("%s was answered with:\n%s", line, answer.Content)
	}
	p.inDoubt = true
	return false
}

// advance enters p's next move in the account.
func (tb *meleeTable) advance(p *mover) {
	tb.board[p.cell] = tb.solution[p.cell] - tb.board[p.cell]
	tb.revision++
}

// audit checks that each game holds every acknowledged move, once, and that its
// channel comes to show it. A move in doubt may be there or not.
func (m *melee) audit() {
	m.t.Helper()
	for _, tb := range m.tables {
		g := m.stored(tb)
		var board sudoku.Grid
		for c := range sudoku.NumCells {
			board[c] = max(g.Givens[c], g.Squares[c].Digit)
		}
		for _, p := range tb.movers {
			if !p.inDoubt {
				continue
			}
			m.doubted++
			if p.inDoubt = false; board[p.cell] != tb.board[p.cell] {
				m.saved++
				tb.advance(p)
			}
		}
		if board != tb.board || g.Revision != tb.revision {
			m.t.Fatalf("%s holds\n%v at revision %d, want\n%v at %d", tb.channel.Name(), board, g.Revision, tb.board, tb.revision)
		}
		m.settled(tb.channel, board)
	}
}

// stored opens the database only for a moment, so that recovering it is left to the bot.
func (m *melee) stored(tb *meleeTable) game.Game {
	m.t.Helper()
	db, err := store.Open(m.t.Context(), m.cfg.DatabaseURL)
	m.must(err)
	defer db.Close()
	g, err := db.Present(m.t.Context(), game.ChannelKey(tb.channel.ID().String()))
	m.must(err)
	return g
}

// replay delivers each player's latest moves again. One of the two has since
// been reversed, so it would apply, and the next audit would show it.
func (m *melee) replay() {
	for _, tb := range m.tables {
		for _, p := range tb.movers {
			for _, it := range p.latest {
				if it != nil {
					it.Replay()
				}
			}
		}
	}
}

// calm checks that play goes on.
func (m *melee) calm() {
	m.t.Helper()
	const moves = 30
	before := m.acknowledged
	m.round(moves, func() {})
	if m.audit(); m.acknowledged-before < moves {
		m.t.Fatalf("only %d moves of %d were acknowledged", m.acknowledged-before, moves)
	}
}
