package bot_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

var kills = flag.Int("kills", 2, "how many times to kill the bot in TestKillsLoseNoMove")

func TestKillsLoseNoMove(t *testing.T) {
	t.Parallel()
	m := newMelee(t, storetest.SQLite(t))
	p := m.spawn()
	m.begin()
	for range *kills {
		m.round(30+rand.N(70), func() {
			p.Kill()
			p = m.spawn()
		})
		m.audit()
		m.replay()
	}
	m.calm()
	m.must(p.Stop())
	m.audit()
	t.Logf("%d kills: %d moves acknowledged, %d in doubt, of which %d were saved", *kills, m.acknowledged, m.doubted, m.saved)
}

// This test does not run beside others, since it takes their database away.
func TestPlayOutlastsARestartOfPostgreSQL(t *testing.T) {
	restart := os.Getenv("SUDOKU_TEST_POSTGRES_RESTART")
	if restart == "" {
		t.Skip("set SUDOKU_TEST_POSTGRES_RESTART to a shell command that restarts the server of SUDOKU_TEST_POSTGRES")
	}
	m := newMelee(t, storetest.Postgres(t))
	p := m.spawn("HTTP_ADDR=" + anyPort)
	m.begin()
	m.round(30, func() {
		if out, err := exec.Command("sh", "-c", restart).CombinedOutput(); err != nil {
			t.Errorf("restart: %v\n%s", err, out)
		}
	})
	if m.apologies == 0 {
		t.Error("no player was told of the fault")
	}
	awaitPage(t, siteOf(t, &p.Log, "HTTP_ADDR")+"/readyz", http.StatusOK)
	m.audit()
	m.calm()
	m.must(p.Stop())
}

func TestReplicasShareGamesAndOutliveEachOther(t *testing.T) {
	database := storetest.Postgres(t)
	t.Parallel()
	m := newMelee(t, database)
	var replicas []*process
	for range 2 { // Both migrate the empty database at once.
		replicas = append(replicas, startProcess(t, m.Sandbox, "DATABASE_URL="+database, "HTTP_ADDR="+anyPort,
			"METRICS_ADDR="+anyPort, "DISCORD_PUBLIC_KEY="+m.PublicKey()))
	}
	endpoint := func(p *process) string { return siteOf(t, &p.Log, "HTTP_ADDR") + "/interactions" }
	m.must(m.SetEndpoints(endpoint(replicas[0]), endpoint(replicas[1])))
	m.must(m.WaitReady())
	m.begin()
	m.calm()
	m.replay() // Some go to the replica that has not seen them.
	for _, p := range replicas {
		awaitPage(t, siteOf(t, &p.Log, "METRICS_ADDR")+"/metrics", http.StatusOK, fmt.Sprintf("outcome=%q,route=%q", "ok", "/sudoku move"))
	}

	m.round(1+rand.N(40), replicas[0].Kill)
	m.audit()
	m.calm()
	m.must(replicas[1].Stop())
}
