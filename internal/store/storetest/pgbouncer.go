package storetest

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// PgBouncer starts pgbouncer on loopback, in transaction mode, in front of a database from [Postgres].
// It returns the URL that leads through it. Without that program it skips the test.
func PgBouncer(tb testing.TB, database string) string {
	tb.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // Where Debian puts it.
	}
	if err != nil {
		tb.Skip("install pgbouncer to run this test")
	}
	u, listener := parse(tb, database), listen(tb)
	address := listener.Addr().(*net.TCPAddr)
	listener.Close()
	target := fmt.Sprintf("host=%s port=%s dbname=%s user=%s connect_query='SET search_path = %s'",
		u.Hostname(), cmp.Or(u.Port(), "5432"), strings.TrimPrefix(u.Path, "/"), u.User.Username(), u.Query().Get("search_path"))
	if password, ok := u.User.Password(); ok {
		target += " password=" + password
	}
	// With few sessions, handed out in turn, a client seldom meets the same one twice.
	settings := fmt.Sprintf("[databases]\nsudoku = %s\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\n"+
		"auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n", target, address.Port)
	if os.Geteuid() == 0 { // It refuses to run as root.
		settings += "user = nobody\n"
	}
	file := filepath.Join(tb.TempDir(), "pgbouncer.ini")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		tb.Fatal(err)
	}
	runUntilLogged(tb, exec.Command(program, file), "process up")
	return fmt.Sprintf("postgres://bot@%s/sudoku?sslmode=disable", address)
}

// runUntilLogged starts a program that lasts for the test, and waits until it logs a text.
func runUntilLogged(tb testing.TB, cmd *exec.Cmd, text string) {
	tb.Helper()
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	var last string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		last = lines.Text()
		if strings.Contains(last, text) {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return
		}
	}
	tb.Fatalf("%s has ended: %s", cmd.Path, last)
}
