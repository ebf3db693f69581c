package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A setting is one variable. An error from set continues a sentence that begins with the name.
type setting struct {
	name, fallback string
	set            func(c *Config, value string) error
}

var (
	database = setting{"DATABASE_URL", "sudoku.db", setDatabaseURL}

	settings = []setting{
		{"DISCORD_TOKEN", "", setToken},
		{"DISCORD_API_URL", "https://discord.com/api", setAPIURL},
		database,
		{"OPERATOR_CONTACT", "", func(c *Config, v string) error { c.OperatorContact = v; return nil }},
		{"SUDOKUPAD_URL", "", setSudokuPadURL},
		{"HTTP_ADDR", "", func(c *Config, v string) error { c.HTTPAddr = v; return checkAddr(v) }},
		{"PUBLIC_URL", "", setPublicURL},
		{"DISCORD_PUBLIC_KEY", "", setPublicKey},
		{"METRICS_ADDR", "", func(c *Config, v string) error { c.MetricsAddr = v; return checkAddr(v) }},
		{"LOG_LEVEL", "info", setLogLevel},
		{"LOG_FORMAT", "text", setLogFormat},
	}
)

func (s setting) apply(c *Config, value string) error {
	value = cmp.Or(strings.TrimFunc(value, invisible), s.fallback)
	switch {
	case value == "":
		return nil
	case strings.ContainsRune(value, utf8.RuneError):
		return errors.New("has characters in an encoding other than UTF-8: save it as UTF-8")
	case inQuotes(value, "“”„‘’`"):
		return errors.New("is in curly quotes or backticks: use straight quotes, or none")
	default:
		return s.set(c, value)
	}
}

var botPrefix = regexp.MustCompile(`^(?i:bot(\s+|$))+`)

// setToken takes any token that could be sent, since only Discord, or its stand-in, can judge one.
func setToken(c *Config, value string) error {
	c.Token = botPrefix.ReplaceAllString(visible(value), "")
	if strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("\"'`<>", r) }) {
		return errors.New("has a space, a quote or another character that no token has: copy it again from the portal's Bot page")
	}
	return nil
}

func invisible(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// visible undoes what copying from a web page adds: characters of no width, and odd spaces.
func visible(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		default:
			return r
		}
	}, s)
}

var apiVersion = regexp.MustCompile(`(/v\d+)?/*$`)

// parseWebURL accepts an http or https address that has no password, query or fragment.
func parseWebURL(value string) (u *url.URL, ok bool) {
	u, err := url.Parse(value)
	return u, err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(value, "@?# ")
}

func setAPIURL(c *Config, value string) error {
	u, ok := parseWebURL(value)
	if !ok {
		return errors.New("must be a plain http or https address, such as https://discord.com/api, with no password or query")
	}
	c.APIURL = u.Scheme + "://" + u.Host + apiVersion.ReplaceAllString(u.EscapedPath(), "")
	return nil
}

func setSudokuPadURL(c *Config, value string) error {
	u, ok := parseWebURL(value)
	if !ok {
		return errors.New("must be a plain http or https address, such as https://sudokupad.app, with no password or query")
	}
	c.SudokuPadURL = strings.TrimRight(u.String(), "/")
	return nil
}

// setPublicURL allows plain http only on this machine, since a board's link lets its holder play.
func setPublicURL(c *Config, value string) error {
	u, ok := parseWebURL(visible(value))
	if !ok {
		return errors.New("must be the address at which browsers reach HTTP_ADDR, such as https://sudoku.example.com, with no password or query")
	}
	if strings.EqualFold(u.Hostname(), "localhost") { // Discord refuses a button that links to that name.
		u.Host = "127.0.0.1" + u.Host[len("localhost"):]
	}
	if u.Scheme == "http" && !net.ParseIP(u.Hostname()).IsLoopback() {
		return errors.New("must begin with https://, since players' links are secret: http:// is only for localhost, 127.0.0.1 and [::1]")
	}
	c.PublicURL = u.Scheme + "://" + strings.ToLower(u.Host) + strings.TrimRight(u.EscapedPath(), "/")
	return nil
}

// serverLike matches what was meant for a database server. Taken as a file's
// name, it would start an empty database and put a password in the log.
var serverLike = regexp.MustCompile(`(?i)://|^postgres(ql)?:|:[^\\/].*@|(^|\s)(host|password|dbname)\s*=`)

func setDatabaseURL(c *Config, value string) error {
	c.DatabaseURL = value
	switch {
	case strings.HasPrefix(value, "postgres://"), strings.HasPrefix(value, "postgresql://"):
		if _, err := url.Parse(value); err != nil || strings.Contains(value, "#") {
			return errors.New("is not a valid URL: in its password, write / ? # % and space as %2F %3F %23 %25 and %20")
		}
	case serverLike.MatchString(value):
		return errors.New("must be a SQLite file's path, such as sudoku.db, or postgres://user:password@host/database")
	}
	return nil
}

func checkAddr(value string) error {
	_, port, err := net.SplitHostPort(value)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil || strings.ContainsAny(value, "/@ ") {
		return errors.New("must be a host and a port, such as 127.0.0.1:8080, or :8080 for every interface")
	}
	return nil
}

func setPublicKey(c *Config, value string) error {
	key, err := hex.DecodeString(visible(value))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("must be 64 hexadecimal digits: copy Public Key from the portal's General Information page")
	}
	c.PublicKey = key
	return nil
}

func setLogLevel(c *Config, value string) error {
	if strings.EqualFold(value, "warning") {
		value = "warn"
	}
	if err := c.LogLevel.UnmarshalText([]byte(value)); err != nil {
		return errors.New("must be debug, info, warn or error")
	}
	return nil
}

func setLogFormat(c *Config, value string) error {
	c.LogFormat = strings.ToLower(value)
	if c.LogFormat != "text" && c.LogFormat != "json" {
		return errors.New("must be text or json")
	}
	return nil
}
