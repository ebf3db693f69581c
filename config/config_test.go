package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const secret = "hunter2"

// envFile writes a file of settings, and clears those of the environment.
func envFile(t *testing.T, content string) string {
	t.Helper()
	for _, s := range settings {
		t.Setenv(s.name, "")
	}
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustLoad(t *testing.T, path string) Config {
	t.Helper()
	c, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestATokenIsEnough(t *testing.T) {
	path := envFile(t, "") + ".missing"
	t.Setenv("DISCORD_TOKEN", "test-token")
	want := Config{Token: "test-token", APIURL: "https://discord.com/api", DatabaseURL: "sudoku.db", LogFormat: "text"}
	if got := mustLoad(t, path); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEverySettingIsRead(t *testing.T) {
	got := mustLoad(t, envFile(t, `
DISCORD_TOKEN=abc
DISCORD_API_URL=http://127.0.0.1:1234/api/v10/
DATABASE_URL=postgres://u:p@one:5432,two:5432/db?sslmode=disable
OPERATOR_CONTACT="ask in #help"
SUDOKUPAD_URL=http://127.0.0.1:4321/
HTTP_ADDR=:8080
PUBLIC_URL=HTTPS://Example.com/sudoku/
DISCORD_PUBLIC_KEY=`+strings.Repeat("aB", 32)+`
METRICS_ADDR=[::1]:9090
LOG_LEVEL=Warning
LOG_FORMAT=JSON
POSTGRES_PASSWORD=${FOR_ANOTHER_PROGRAM}`))
	want := Config{
		Token: "abc", APIURL: "http://127.0.0.1:1234/api", DatabaseURL: "postgres://u:p@one:5432,two:5432/db?sslmode=disable",
		OperatorContact: "ask in #help", HTTPAddr: ":8080", PublicKey: bytes.Repeat([]byte{0xAB}, 32),
		MetricsAddr: "[::1]:9090", LogLevel: slog.LevelWarn, LogFormat: "json", PublicURL: "https://example.com/sudoku",
		SudokuPadURL: "http://127.0.0.1:4321",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPublicURLMayBePlainOnLoopback(t *testing.T) {
	for url, want := range map[string]string{
		"http://LocalHost:8080": "http://127.0.0.1:8080", "http://127.0.0.1:8080": "http://127.0.0.1:8080", "http://[::1]": "http://[::1]",
	} {
		if c := mustLoad(t, envFile(t, "DISCORD_TOKEN=abc\nHTTP_ADDR=:8080\nPUBLIC_URL="+url+"/")); c.PublicURL != want {
			t.Errorf("got %q, want %q", c.PublicURL, want)
		}
	}
}

func TestTheEnvironmentWinsUnlessEmpty(t *testing.T) {
	path := envFile(t, "DISCORD_TOKEN=file\nDATABASE_URL=file.db\nLOG_LEVEL=nonsense")
	t.Setenv("DISCORD_TOKEN", "\"Bot environment\"\r")
	t.Setenv("DATABASE_URL", " ")
	t.Setenv("LOG_LEVEL", "debug")
	if c := mustLoad(t, path); c.Token != "environment" || c.DatabaseURL != "file.db" || c.LogLevel != slog.LevelDebug {
		t.Errorf("got token %q in %v", c.Token, c)
	}
	t.Setenv("LOG_LEVEL", "loud")
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "the environment: LOG_LEVEL") {
		t.Errorf("got %v, want an error that blames the environment", err)
	}
}

func TestErrorsNameTheCauseAndNoSecret(t *testing.T) {
	const token = "DISCORD_TOKEN=" + secret + "\n"
	for _, tt := range []struct{ file, want string }{
		{"", "DISCORD_TOKEN is not set"},
		{"DISCORD_TOKEN=Bot ", "DISCORD_TOKEN is not set"},
		{"DISCORD_TOKEN= # " + secret, "line 1: a # here"},
		{"TOKEN=" + secret, "DISCORD_TOKEN is not set"},
		{secret, ".env, line 1: write each setting"},
		{"DISCORD_TOKEN=\r\n" + secret, ".env, line 2: write each setting"},
		{"stray words\n" + token, ".env, line 1: write each setting"},
		{`DISCORD_TOKEN="` + secret, "line 1: write each setting"},
		{`DISCORD_TOKEN="a"` + secret, "line 1: write each setting"},
		{"DISCORD_TOKEN=" + secret + `"`, "line 1: DISCORD_TOKEN has a space, a quote"},
		{"DISCORD_TOKEN=a " + secret, "line 1: DISCORD_TOKEN has a space"},
		{"DISCORD_TOKEN=<" + secret + ">", "line 1: DISCORD_TOKEN has"},
		{`DISCORD_TOKEN="a" ` + secret + "!", "line 1: write each setting"},
		{token + "A!=" + secret, "line 2: write each setting"},
		{token + "PUBLIC_URL=https://example.com", "set HTTP_ADDR too"},
		{token + "PUBLIC_URL=example.com", "line 2: PUBLIC_URL must be the address"},
		{token + "PUBLIC_URL=https://u:" + secret + "@example.com", "line 2: PUBLIC_URL must be the address"},
		{token + "PUBLIC_URL=http://example.com", "line 2: PUBLIC_URL must begin with https"},
		{token + "PUBLIC_URL=http://localhost.example.com", "line 2: PUBLIC_URL must begin with https"},
		{token + "OPERATOR_CONTACT=Jos\xe9", "line 2: OPERATOR_CONTACT has characters in an encoding"},
		{token + "DATABASE_URL=postgres://u:${" + secret + "}@h/d", "line 2: ${...} is not expanded"},
		{token + "DATABASE_URL=postgres://u:" + secret + "/x@h/d", "line 2: DATABASE_URL is not a valid URL"},
		{token + "DATABASE_URL=postgres://u:12#" + secret + "@h/d", "line 2: DATABASE_URL is not a valid URL"},
		{token + "DATABASE_URL=mysql://u:" + secret + "@h/d", "line 2: DATABASE_URL must be"},
		{token + "DATABASE_URL=postgres:/u:" + secret + "@h/d", "line 2: DATABASE_URL must be"},
		{token + "DATABASE_URL=u:" + secret + "@h/d", "line 2: DATABASE_URL must be"},
		{token + "DATABASE_URL=user=u password=" + secret, "line 2: DATABASE_URL must be"},
		{token + "DISCORD_API_URL=discord.com/api", "line 2: DISCORD_API_URL must be"},
		{token + "DISCORD_API_URL=http://u:" + secret + "@proxy", "line 2: DISCORD_API_URL must be"},
		{token + "SUDOKUPAD_URL=yes", "line 2: SUDOKUPAD_URL must be"},
		{token + "HTTP_ADDR=8080", "line 2: HTTP_ADDR must be"},
		{token + "HTTP_ADDR=http://localhost:8080", "line 2: HTTP_ADDR must be"},
		{token + "METRICS_ADDR=:65536", "line 2: METRICS_ADDR must be"},
		{token + "HTTP_ADDR=:80\nMETRICS_ADDR=:80", "a port of their own"},
		{token + "DISCORD_PUBLIC_KEY=" + secret, "line 2: DISCORD_PUBLIC_KEY must be"},
		{token + "DISCORD_PUBLIC_KEY=abcd", "line 2: DISCORD_PUBLIC_KEY must be"},
		{token + "DISCORD_PUBLIC_KEY=" + strings.Repeat("0", 64), "set HTTP_ADDR too"},
		{token + "LOG_LEVEL=" + secret + "\nLOG_FORMAT=" + secret, "line 2: LOG_LEVEL must be"},
		{token + "LOG_LEVEL=" + secret + "\nLOG_FORMAT=" + secret, "line 3: LOG_FORMAT must be"},
	} {
		_, err := Load(envFile(t, tt.file))
		if err == nil || !strings.Contains(err.Error(), tt.want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%q: got %v, want %q and no secret", tt.file, err, tt.want)
		}
	}
}

func TestAMisplacedFileIsPointedOut(t *testing.T) {
	path := envFile(t, "DISCORD_TOKEN=abc")
	if _, err := Load(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), "must be in a file") {
		t.Errorf("a folder: got %v", err)
	}
	if err := os.Rename(path, path+".txt"); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), ".env.txt: rename it") {
		t.Errorf("Notepad's extension: got %v", err)
	}
}

func TestLoadDatabaseURLNeedsNothingElse(t *testing.T) {
	for file, want := range map[string]string{
		"": "sudoku.db",
		"LOG_LEVEL=nonsense\nDATABASE_URL=a b.db": "a b.db",
		`DATABASE_URL="C:\new\me@home\data.db"`:   `C:\new\me@home\data.db`,
	} {
		if got, err := LoadDatabaseURL(envFile(t, file)); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", file, got, err, want)
		}
	}
}

func TestAConfigPrintsNoSecret(t *testing.T) {
	c := Config{Token: secret, DatabaseURL: "postgres://u:" + secret + "@h/d?password=" + secret, HTTPAddr: ":8080"}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v %s %q %d %v\n", c, c, c, c, c, c, &c)
	c.Logger(&out).Info("text", "config", c)
	c.LogFormat = "json"
	c.Logger(&out).Info("json", "config", &c, "nested", []Config{c})
	if strings.Contains(out.String(), secret) || strings.Count(out.String(), ":8080") != 10 {
		t.Errorf("printed %s", &out)
	}
}

func TestLoggerFollowsTheSettings(t *testing.T) {
	var out bytes.Buffer
	log := Config{LogLevel: slog.LevelWarn, LogFormat: "json"}.Logger(&out)
	log.Info("hidden")
	log.Warn("shown")
	var line struct{ Msg string }
	if err := json.Unmarshal(out.Bytes(), &line); err != nil || line.Msg != "shown" {
		t.Errorf("logged %s", &out)
	}
}

func TestTheExampleListsEverySettingWithItsDefault(t *testing.T) {
	data, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	example := strings.ReplaceAll(string(data), "\r", "")
	for _, s := range settings {
		want := "\n" + s.name + "=\n"
		if s.fallback != "" {
			want = "\n# Default: " + s.fallback + want
		}
		if !strings.Contains(example, want) {
			t.Errorf(".env.example lacks %q", want)
		}
	}
	if listed, fields := strings.Count(example, "=\n"), reflect.TypeFor[Config]().NumField(); listed != len(settings) || listed != fields {
		t.Errorf(".env.example has %d settings, the table %d and Config %d", listed, len(settings), fields)
	}
	if c := mustLoad(t, envFile(t, "DISCORD_TOKEN=abc\n"+example)); c.Token != "abc" {
		t.Errorf("a token above the example's empty line was read as %q", c.Token)
	}
}

func TestComposePassesEverySetting(t *testing.T) {
	data, err := os.ReadFile("../deploy/compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range settings {
		want := " " + s.name + ": ${" + s.name + ":"
		if s.name == "DATABASE_URL" || strings.HasSuffix(s.name, "_ADDR") { // These follow from its services and ports.
			want = " " + s.name + ": "
		}
		if !strings.Contains(string(data), want) {
			t.Errorf("compose.yaml lacks %q", want)
		}
	}
}
