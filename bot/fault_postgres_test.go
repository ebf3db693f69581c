package bot_test

import (
	"net/http"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestAPostgreSQLThatIsSilentAtStartIsTriedAgain(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	proxy := storetest.NewProxy(t, storetest.Postgres(t))
	w := newStage(t, unhurried)
	resume := proxy.Silence()
	p := startProcess(t, w.Sandbox, "DATABASE_URL="+proxy.URL)
	p.Await("could not open the database yet.*did not answer in time")
	resume()
	w.must(w.WaitReady())
	player := w.player("Player 1")
	w.fillOne(player, player.Run("/sudoku new").Message)
}

func TestConnectionsThatFallSilentAreGivenUp(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	proxy := storetest.NewProxy(t, storetest.Postgres(t))
	m := newMelee(t, proxy.URL)
	p := m.spawn("HTTP_ADDR=" + anyPort)
	ready := siteOf(t, &p.Log, "HTTP_ADDR") + "/readyz"
	m.begin()

	var resume func()
	m.round(30, func() {
		resume = proxy.Silence()
		awaitPage(t, ready, http.StatusServiceUnavailable)
	})
	if m.apologies == 0 {
		t.Error("no player was told of the fault")
	}
	p.Await("could not look for stale boards.*did not answer in time") // Background work is not frozen.
	resume()
	awaitPage(t, ready, http.StatusOK)
	m.audit()
	m.calm()
	m.must(p.Stop())
}

func TestPlayGoesThroughPgBouncerInTransactionMode(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	m := newMelee(t, storetest.PgBouncer(t, storetest.Postgres(t)))
	p := m.spawn()
	m.begin()
	m.calm()
	m.replay()
	m.calm()
	if m.apologies > 0 {
		t.Errorf("%d moves failed", m.apologies)
	}
	m.must(p.Stop())
}
