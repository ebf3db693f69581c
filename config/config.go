// Package config reads the bot's settings from the environment and a .env file.
//
// The environment wins over the file, a missing file is normal, and an empty
// value counts as unset. The file has a NAME=value on each line, which godotenv
// parses. A value is taken as written, less its quotes or a trailing comment: neither
// variables nor backslashes are expanded, so passwords and Windows paths survive.
// A line that godotenv cannot read, or could misread, is refused by its number.
//
// No error from this package quotes a value or a line, since either may be a secret.
package config

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
)

// Config holds the settings. It prints and logs without its secrets.
type Config struct {
	Token           string            `json:"-"` // DISCORD_TOKEN, without "Bot "
	APIURL          string            // DISCORD_API_URL, without a version or a final slash
	DatabaseURL     string            `json:"-"` // DATABASE_URL: a SQLite file, or postgres://...
	OperatorContact string            // OPERATOR_CONTACT: where players report problems
	SudokuPadURL    string            // SUDOKUPAD_URL: where short links are fetched, without a final slash; empty for nowhere
	HTTPAddr        string            // HTTP_ADDR: serves health checks, and what PublicURL and PublicKey turn on
	PublicURL       string            // PUBLIC_URL: where players' browsers reach HTTPAddr, without a final slash
	PublicKey       ed25519.PublicKey // DISCORD_PUBLIC_KEY: take interactions over HTTP, not the gateway
	MetricsAddr     string            // METRICS_ADDR: serves metrics
	LogLevel        slog.Level        // LOG_LEVEL
	LogFormat       string            // LOG_FORMAT: "text" or "json"
}

// Load returns the settings from the environment and the file at path, with
// defaults for those unset. Only the token is required. The error lists every
// setting that is wrong, with where it was set and what to do.
func Load(path string) (Config, error) {
	c, err := load(path, settings...)
	switch {
	case err != nil:
		return Config{}, err
	case c.Token == "":
		return Config{}, missingToken(path)
	case c.PublicKey != nil && c.HTTPAddr == "":
		return Config{}, errors.New("DISCORD_PUBLIC_KEY is set, so interactions come over HTTP: " +
			"set HTTP_ADDR too, as in HTTP_ADDR=:8080, or unset the key to use the gateway")
	case c.PublicURL != "" && c.HTTPAddr == "":
		return Config{}, errors.New("PUBLIC_URL is set, but nothing listens behind it: " +
			"set HTTP_ADDR too, as in HTTP_ADDR=:8080, or unset PUBLIC_URL to do without the touch board")
	case c.HTTPAddr != "" && c.HTTPAddr == c.MetricsAddr && !strings.HasSuffix(c.HTTPAddr, ":0"):
		return Config{}, errors.New("METRICS_ADDR is the same as HTTP_ADDR: give the metrics a port of their own")
	}
	return c, nil
}

// LoadDatabaseURL returns the DatabaseURL that [Load] would, and needs no other setting.
func LoadDatabaseURL(path string) (string, error) {
	c, err := load(path, database)
	return c.DatabaseURL, err
}

func load(path string, wanted ...setting) (Config, error) {
	file, err := readFile(path)
	if err != nil {
		return Config{}, err
	}
	var c Config
	var faults []error
	for _, s := range wanted {
		value, origin := fromEnvironment(s.name), "the environment"
		if e, ok := file[s.name]; ok && value == "" {
			value, origin = e.value, fmt.Sprintf("%s, line %d", path, e.line)
		}
		if err := s.apply(&c, value); err != nil {
			faults = append(faults, fmt.Errorf("%s: %s %w", origin, s.name, err))
		}
	}
	if len(faults) > 0 {
		return Config{}, errors.Join(faults...)
	}
	return c, nil
}

// fromEnvironment drops the quotes that "docker run --env-file" and Windows' "set" leave on a value.
func fromEnvironment(name string) string {
	value := strings.TrimSpace(os.Getenv(name))
	if inQuotes(value, `"'`) {
		value = strings.TrimSpace(value[1 : len(value)-1])
	}
	return value
}

// inQuotes reports whether a value begins and ends with one of the marks, and has none in between.
func inQuotes(value, marks string) bool {
	runes := []rune(value)
	last := len(runes) - 1
	return last > 0 && strings.ContainsRune(marks, runes[0]) && strings.ContainsRune(marks, runes[last]) &&
		!strings.ContainsAny(string(runes[1:last]), string([]rune{runes[0], runes[last]}))
}

func missingToken(path string) error {
	if _, err := os.Stat(path + ".txt"); err == nil {
		return fmt.Errorf("DISCORD_TOKEN is not set, but there is a file %[1]s.txt: rename it to %[1]s", path)
	}
	return fmt.Errorf("DISCORD_TOKEN is not set: open https://discord.com/developers/applications, choose the application, "+
		"then Bot, then Reset Token, and put the line DISCORD_TOKEN=your-token in %s, or set it in the environment", path)
}

// Logger returns a logger that writes to w at the configured level and in the configured format.
func (c Config) Logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// LogValue returns the settings without the token, and with no part of a database server's URL.
func (c Config) LogValue() slog.Value {
	if strings.Contains(c.DatabaseURL, "://") {
		c.DatabaseURL = "postgres://..."
	}
	type plain Config // It has none of these methods.
	c.Token = ""
	return slog.AnyValue(plain(c))
}

// Format prints what [Config.LogValue] holds, whatever the verb.
func (c Config) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "%+v", c.LogValue().Any()) }
