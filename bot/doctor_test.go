package bot_test

import (
	"bytes"
	"database/sql"
	"encoding/hex"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// onRealTime is a setup for a world that the doctor visits, since it compares Discord's clock with the machine's.
func onRealTime(w *world) { w.clock.Set(time.Now()) }

// doctor runs the checks with #general, and wants a line of the report to match the pattern.
// The result must be a failure just if a line says so, and no secret may show.
func (w *world) doctor(pattern string) (report string) {
	w.t.Helper()
	var out bytes.Buffer
	err := bot.Doctor(w.t.Context(), w.cfg, w.general.ID().String(), &out)
	report = out.String()
	failed := strings.Contains(report, "FAIL")
	if failed != errors.Is(err, bot.ErrUnhealthy) || !failed && err != nil || failed != strings.HasPrefix(pattern, "FAIL") {
		w.t.Errorf("got %v for:\n%s", err, report)
	}
	if !regexp.MustCompile("(?m)^"+pattern).MatchString(report) || strings.Count(report, "\n") < 10 {
		w.t.Errorf("want %q in:\n%s", pattern, report)
	}
	if strings.Contains(report, w.cfg.Token) || strings.Contains(report, "hunter2") {
		w.t.Errorf("a secret shows in:\n%s", report)
	}
	return report
}

func TestANewApplicationOnlyGetsAWarning(t *testing.T) {
	newWorld(t, onRealTime).doctor("warning +install link .*scope bot")
}

func TestAnEntryPointCommandIsCarriedOver(t *testing.T) {
	w := newWorld(t, onRealTime, func(w *world) { w.EnableActivities() })
	w.player("Player 1").Run("/sudoku new")
	w.doctor("ok +commands")
}

func TestDoctorPassesASoundSetUpAndDisturbsNothing(t *testing.T) {
	w := newWorld(t, onRealTime)
	install := object{"scopes": []string{"applications.commands", "bot"}, "permissions": sandbox.Usual}
	w.SetApplication("integration_types_config", object{"0": object{"oauth2_install_params": install}})
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message
	report := w.doctor("ok +picture +posted, edited and deleted")
	for line := range strings.Lines(report) {
		if !strings.HasPrefix(line, "ok ") {
			t.Errorf("not ok: %s", line)
		}
	}
	if n := len(w.general.Messages()); n != 1 || w.Identifies() != 1 || w.Requests(sandbox.PutCommands) != 1 || w.Requests(sandbox.EditInChannel) != 2 {
		t.Errorf("%d messages are left; %d logins, %d registrations", n, w.Identifies(), w.Requests(sandbox.PutCommands))
	}
	w.fillOne(player, board)
}

func TestDoctorCreatesNoDatabase(t *testing.T) {
	t.Parallel()
	w := newStage(t, sandbox.Options{})
	report := w.doctor("FAIL +commands +not registered: sudoku")
	if files, _ := os.ReadDir(filepath.Dir(w.cfg.DatabaseURL)); len(files) > 0 || !strings.Contains(report, "not set up yet") {
		t.Errorf("made %v, and said:\n%s", files, report)
	}
}

func TestDoctorNamesEachFault(t *testing.T) {
	portal := func(field string, value any) func(*world) { return func(w *world) { w.SetApplication(field, value) } }
	install := func(permissions string, scopes ...string) func(*world) {
		return portal("integration_types_config", object{"0": object{"oauth2_install_params": object{"scopes": scopes, "permissions": permissions}}})
	}
	without := func(p sandbox.Permissions) func(*world) {
		return func(w *world) { w.general.SetPermissions(w.Bot(), sandbox.Usual&^p) }
	}
	overHTTP := func(w *world) { w.cfg.PublicKey, _ = hex.DecodeString(w.PublicKey()) }
	refuse := func(route sandbox.Route, code sandbox.Code) func(*world) {
		return func(w *world) { w.Inject(sandbox.Fault{Routes: []sandbox.Route{route}, Code: code}) }
	}
	for pattern, fault := range map[string]func(*world){
		"FAIL +token .*Reset Token.*\nok +database.*\nskipped": func(w *world) { w.cfg.Token += "x" },
		"FAIL +token .*HTTP 502.*discordstatus": func(w *world) {
			w.Inject(sandbox.Fault{Times: sandbox.Always, Status: http.StatusBadGateway})
		},
		"FAIL +database .*DATABASE_URL": func(w *world) {
			w.cfg.DatabaseURL += "-text"
			w.must(os.WriteFile(w.cfg.DatabaseURL, []byte(strings.Repeat("not a database ", 99)), 0o600))
		},
		"FAIL +database .*check DATABASE_URL": func(w *world) { w.cfg.DatabaseURL = "postgres://me:hunter2@127.0.0.1:port/db" },
		"FAIL +database .*version 999.*upgrade": func(w *world) {
			w.must(w.stop())
			db, err := sql.Open("sqlite", w.cfg.DatabaseURL)
			w.must(err)
			_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
			w.must(errors.Join(err, db.Close()))
		},
		"FAIL +commands .*sudoku-admin.*; out of date: sudoku; not this bot's: old": func(w *world) {
			c := discord.NewClient(discord.Options{Token: w.Token(), APIURL: w.URL()})
			_, err := c.Identify(w.t.Context())
			w.must(errors.Join(err, c.Register(w.t.Context(), []discord.Command{{Name: "sudoku", Description: "D"}, {Name: "old", Description: "D"}})))
		},
		"FAIL +endpoint .*clear it":            portal("interactions_endpoint_url", "https://bot.invalid/hunter2"),
		"FAIL +endpoint .*/interactions":       overHTTP,
		"FAIL +endpoint .*another application": func(w *world) { w.cfg.PublicKey = make([]byte, 32) },
		"ok +endpoint .*is set":                func(w *world) { overHTTP(w); w.SetApplication("interactions_endpoint_url", "https://bot.invalid/") },
		"unknown +endpoint":                    portal("interactions_endpoint_url", sandbox.Omitted),

		"FAIL +install link .*tick Guild":                                     portal("integration_types_config", object{"1": object{}}),
		"FAIL +install link .*Code Grant":                                     portal("bot_require_code_grant", true),
		"warning +install link .*for Attach Files, Send Messages in Threads:": install("19456", "bot"),
		"unknown +install link .*custom":                                      portal("custom_install_url", "https://bot.invalid/"),
		"unknown +install link .*scopes": func(w *world) {
			w.SetApplication("install_params", sandbox.Omitted)
			w.SetApplication("integration_types_config", sandbox.Omitted)
		},
		"FAIL +clock .*behind":      func(w *world) { w.clock.Advance(time.Hour) },
		"warning +clock .*ahead of": func(w *world) { w.clock.Advance(-30 * time.Second) },

		"FAIL +text board .*View Channel":              without(sandbox.ViewChannel),
		"FAIL +text board .*Send Messages.*\nskipped":  without(sandbox.SendMessages),
		"FAIL +picture .*Attach Files":                 without(sandbox.AttachFiles),
		"FAIL +text board .*not in that server":        func(w *world) { w.general = w.NewServerWithoutBot("Bare").NewChannel("general") },
		"FAIL +text board .*no channel":                func(w *world) { w.general.Delete() },
		"FAIL +text board .*locked":                    func(w *world) { w.general = w.general.NewThread("old"); w.general.Lock() },
		"FAIL +text board +edit a message.*moderation": refuse(sandbox.EditInChannel, sandbox.BlockedByAutoMod),
		"FAIL +text board .*by hand":                   refuse(sandbox.DeleteInChannel, sandbox.MissingAccess),
	} {
		t.Run(strings.Join(regexp.MustCompile(`\w+`).FindAllString(pattern, 4), " "), func(t *testing.T) {
			if testing.Short() && !strings.Contains(pattern, "Attach Files") {
				t.Skip("each case starts a bot")
			}
			w := newWorld(t, onRealTime)
			fault(w)
			w.doctor(pattern)
			if left := len(w.general.Messages()); (left > 0) != strings.Contains(pattern, "by hand") {
				t.Errorf("%d messages are left", left)
			}
		})
	}
}
