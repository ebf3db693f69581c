package bot_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// asBot is the variable that makes the test binary be the bot.
const asBot = "SUDOKU_TEST_AS_BOT"

func TestMain(m *testing.M) {
	if os.Getenv(asBot) == "" {
		sandboxtest.RunSideBySide(m)
	} else if err := beTheBot(); err != nil {
		fmt.Fprintln(os.Stderr, "sudokubot:", err)
		os.Exit(1)
	}
}

// beTheBot also stops when its input closes, so that it cannot outlive a test that is itself killed.
func beTheBot() error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	go func() {
		io.Copy(io.Discard, os.Stdin)
		stop()
	}()
	cfg, err := config.Load(".env")
	if err != nil {
		return err
	}
	debug.SetGCPercent(225) // As the run command sets these.
	debug.SetMemoryLimit(300 << 20)
	return bot.Run(ctx, cfg, cfg.Logger(os.Stderr))
}

// A process is the real bot in a process of its own.
type process struct {
	PID int
	Log logBuffer

	tb     testing.TB
	cmd    *exec.Cmd
	input  io.Closer
	exited chan struct{}
	err    error
}

// startProcess starts a bot against sb, and does not wait for it to be ready.
// Its settings are the defaults and env, each as NAME=value. It runs in an empty
// folder, so a database that is to outlast it needs a DATABASE_URL.
func startProcess(tb testing.TB, sb *sandbox.Sandbox, env ...string) *process {
	tb.Helper()
	self, err := os.Executable()
	sandboxtest.Must(tb, err)
	return startProgram(tb, self, sb, env...)
}

// startProgram is [startProcess] for any build of the bot.
func startProgram(tb testing.TB, program string, sb *sandbox.Sandbox, env ...string) *process {
	tb.Helper()
	var err error
	p := &process{tb: tb, cmd: exec.Command(program), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stderr = tb.TempDir(), &p.Log
	p.cmd.Env = append([]string{
		asBot + "=1", "GORACE=atexit_sleep_ms=0", "DISCORD_API_URL=" + sb.URL(), "DISCORD_TOKEN=" + sb.Token(),
	}, env...)
	p.input, err = p.cmd.StdinPipe()
	sandboxtest.Must(tb, err)
	sandboxtest.Must(tb, p.cmd.Start())
	p.PID = p.cmd.Process.Pid
	go func() {
		p.err = p.cmd.Wait()
		close(p.exited)
	}()
	tb.Cleanup(func() {
		p.Kill()
		log := p.Log.String()
		if strings.Contains(log, sb.Token()) || strings.Contains(log, "panic") || strings.Contains(log, "DATA RACE") {
			tb.Error("the log holds the token, a panic or a data race")
		}
		if tb.Failed() {
			tb.Logf("log of process %d:\n%.8000s", p.PID, log)
		}
	})
	return p
}

// Kill ends the process as kill -9 does.
func (p *process) Kill() {
	p.cmd.Process.Kill()
	<-p.exited
}

// Terminate asks the process to stop, with SIGTERM where there is one.
func (p *process) Terminate() {
	if runtime.GOOS == "windows" {
		p.input.Close()
	} else {
		p.cmd.Process.Signal(syscall.SIGTERM)
	}
}

// Stop is Terminate and then Wait.
func (p *process) Stop() error {
	p.tb.Helper()
	p.Terminate()
	return p.Wait()
}

// Wait waits for the process to end, and returns an error unless its status is 0.
func (p *process) Wait() error {
	p.tb.Helper()
	select {
	case <-p.exited:
	case <-time.After(time.Minute):
		p.tb.Fatal("the bot did not exit")
	}
	return p.err
}

// Await waits for a pattern to appear in the log, and returns its last group.
func (p *process) Await(pattern string) string {
	p.tb.Helper()
	return awaitLog(p.tb, &p.Log, pattern)
}

func awaitLog(tb testing.TB, log *logBuffer, pattern string) string {
	tb.Helper()
	re := regexp.MustCompile(pattern)
	var groups []string
	pollUntil(tb, "the log has "+pattern, func() bool {
		groups = re.FindStringSubmatch(log.String())
		return groups != nil
	})
	return groups[len(groups)-1]
}

// pollUntil waits for a condition that the sandbox cannot see.
func pollUntil(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting until %s", what)
		}
	}
}
