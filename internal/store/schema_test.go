package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// fill stores a little of everything.
func fill(f *fixture) {
	f.beginShared("10", "1") // To be replaced.
	state := game.New(game.Shared, puzzle, noon)
	state.Checking, state.Pasted, state.Choices.Level = game.Instant, true, logic.Hard
	playing := game.ChannelKey("10")
	f.begin(playing, "1", state)
	f.do(playing, "user-a", game.Enter{Moves: answers[:2]})
	f.do(playing, "user-a", game.Ending{Verb: game.Restarted, Confirmed: true})
	f.do(playing, "user-a", game.Enter{Moves: answers[:3]})
	f.now = noon.Add(time.Minute)
	for _, a := range []game.Action{
		game.TakeHint{}, game.GiveAway{Cells: []sudoku.Cell{answers[3].Cell}}, game.Check{}, game.Enter{Moves: answers[3:4]},
		game.Note{{Cell: answers[20].Cell, Toggle: sudoku.DigitsOf(1, 4)}},
	} {
		f.do(playing, "user-b", a)
	}
	f.try(playing, "mistake", "user-b", game.Enter{Moves: []game.Move{{Cell: answers[4].Cell, Digit: 2}}})
	f.do(playing, "user-b", game.SeeSolution{})
	f.try(playing, "request", "user-b", game.Ending{Verb: game.GaveUp, Confirmed: true})
	f.must(f.try(playing, "board", "user-b", game.Show{Style: game.Picture}, sampleMessage))

	finished, _ := f.beginShared("11", "1")
	f.do(finished, "user-a", game.Enter{Moves: answers[:40]})
	f.do(finished, "user-b", game.Enter{Moves: answers[40:]})

	day := game.DayOf(noon)
	daily := game.Round{Day: day, Name: "easy"}.Key("user-a")
	f.begin(daily, "1", game.Round{Day: day}.Board(puzzle, game.Zone("").Closes(day), noon))
	f.do(daily, "user-a", game.Enter{Moves: answers})
	got(f.Daily(f.ctx, game.Round{Day: day, Name: "easy"}, func() (game.Puzzle, error) { return puzzle, nil }))

	f.begin(game.LobbyKey("10"), "1", game.NewLobby(puzzle, noon))
	solved := got(f.Present(f.ctx, daily)).State
	solved.Players = []game.Player{{Hints: 1}}
	f.now = f.now.Add(-game.Countdown) // The samples' races had none.
	for _, a := range []game.Action{game.Join{}, game.Start{}, game.Report{Board: &solved}} {
		f.do(game.LobbyKey("10"), "user-b", a)
	}
	f.now = f.now.Add(game.Countdown)

	got(f.UpdateSettings(f.ctx, "1", func(s *game.Settings) { *s = sampleSettings }))
	f.must(f.Block(f.ctx, "2", game.User{ID: "user-a"}, true))
}

const sampleMessage = "20 10 21 0  0 1772625600000 0 dead"

var sampleSettings = game.Settings{
	Channels: []string{"10", "11"}, Level: logic.Expert, Checking: game.Instant, Style: game.Picture, Language: "zh-TW",
	Post: game.Post{Channel: "11", Hour: 9, Zone: "Asia/Taipei", Locale: "en-GB", Due: noon, Last: "2026-03-03", Sending: noon, Problem: "gone"},
}

// wantWhole checks that a store has all that fill stored, as far as its first schema could hold it.
func wantWhole(t *testing.T, f *fixture, schema int) {
	t.Helper()
	lobby := got(f.Present(f.ctx, game.LobbyKey("10")))
	if want := (game.Lane{Racing: true, Filled: 51, Finished: true, Time: time.Minute, Assisted: true}); lobby.Player(1).Lane != want ||
		lobby.Status != game.Closed || lobby.Deadline != noon.Add(61*time.Minute) {
		t.Errorf("the race is %q until %v, with %+v", lobby.Status, lobby.Deadline, lobby.Players)
	}
	if daily := got(f.Present(f.ctx, game.Round{Day: game.DayOf(noon), Name: "easy"}.Key("user-a"))); daily.Day != game.DayOf(noon) || daily.Mode != game.Daily {
		t.Errorf("the daily is a %s of %v", daily.Mode, daily.Day)
	}
	g := got(f.Present(f.ctx, game.ChannelKey("10")))
	if g.Givens != puzzle.Givens || g.Solution != puzzle.Solution || !slices.Equal(game.MovesOf(g.Entries()), answers[:4]) ||
		g.Notes()[answers[20].Cell] != sudoku.DigitsOf(1, 4) || g.User(g.Squares[answers[3].Cell].By).ID != "user-b" ||
		!g.Told(2, answers[3].Cell) || g.Player(2).Mistakes != 1 || g.Played != time.Minute || g.Cleared == 0 {
		t.Errorf("the game in play has %v and %+v", g.Board(), g.Players)
	}
	if g.Level != logic.Easy || !g.Pasted || g.Checking != game.Instant || g.Choices != (game.Choices{Level: logic.Hard, Style: game.Picture}) ||
		g.Began != noon || g.Revision < 7 || len(g.Log) != 3 || g.Log[2].Verb != game.Noted {
		t.Errorf("the game in play is %v, %v, %+v, at revision %d after %+v", g.Level, g.Checking, g.Choices, g.Revision, g.Log)
	}
	f.do(g.Key, "user-a", game.Undo{})
	if g = got(f.Present(f.ctx, g.Key)); g.Entries().Filled() != 1 {
		t.Errorf("undo left %v", g.Entries())
	}
	want := []Message{{Game: int64(g.ID), Shown: g.Revision - 1, Latest: g.Revision, Due: dueAtOnce, Text: sampleMessage}}
	if messages := got(f.Messages(f.ctx, g.Key)); !slices.Equal(messages, want) {
		t.Errorf("the messages are %+v, want %+v", messages, want)
	}
	if n := len(got(f.Earlier(f.ctx, g.Key, "", noon))); n != 1 {
		t.Errorf("%d games can be brought back, want 1", n)
	}
	day := game.DayOf(noon)
	for _, p := range []game.Period{{}, game.DayPeriod(day), game.WeekPeriod(day)} {
		if have, want := got(f.Standings(f.ctx, "1", p, 10)), []game.Standing{{User: game.User{ID: "user-a"}, Points: 91, Games: 2, Place: 1}, {User: game.User{ID: "user-b"}, Points: 11, Games: 1, Place: 2}}; !slices.Equal(have, want) {
			t.Errorf("standings for %v: %v, want %v", p, have, want)
		}
	}
	if daily := got(f.RoundResults(f.ctx, "1", game.Round{Day: day, Name: "easy"}, 10)); len(daily) != 1 || daily[0].Time != time.Minute {
		t.Errorf("the daily's results are %+v", daily)
	}
	if schema < 2 {
		return
	}
	if set, _, err := f.Settings(f.ctx, "1", ""); !reflect.DeepEqual(set, sampleSettings) {
		t.Errorf("the settings are %+v (%v)", set, err)
	}
	if _, blocked, err := f.Settings(f.ctx, "2", "user-a"); !blocked || f.rows("dailies") != 1 {
		t.Errorf("the block or the daily is gone (%v)", err)
	}
}

// Each sample holds what fill stored at the time. Add one for each release that changes the schema or the snapshot.
func TestADatabaseOfEachReleaseOpensWhole(t *testing.T) {
	t.Parallel()
	for sample, schema := range map[string]int{"schema-1.db": 1, "schema-2.db": 2, "39ca386.db": 2} {
		t.Run(sample, func(t *testing.T) {
			path := storetest.SQLite(t)
			os.WriteFile(path, got(os.ReadFile(filepath.Join("testdata", sample))), 0o600)
			wantWhole(t, open(t, path), schema)
		})
	}
}

// The samples are SQLite's, so each is copied to PostgreSQL as it was released, and then upgraded on both.
func TestPostgreSQLUpgradesEachReleaseAsSQLiteDoes(t *testing.T) {
	t.Parallel()
	for _, release := range []string{"39ca386", "40fab07"} {
		t.Run(release, func(t *testing.T) {
			url, path := storetest.Postgres(t), storetest.SQLite(t)
			os.WriteFile(path, got(os.ReadFile(filepath.Join("..", "..", "bot", "testdata", release+".db"))), 0o600)
			schema := got(Inspect(t.Context(), path)).Schema
			lite, pg := got(sql.Open("sqlite", path)), got(sql.Open("pgx", url))
			got(got(migrator(goose.DialectPostgres, pg)).UpTo(t.Context(), schema))
			from, to := &conn{run: runOn(t.Context(), lite)}, &conn{run: runOn(t.Context(), pg)}
			for _, table := range listTables(from) {
				copyTable(from, to, table)
			}
			if err := errors.Join(from.err, to.err, lite.Close(), pg.Close()); err != nil {
				t.Fatal(err)
			}
			from, to = open(t, path).db.reader(t.Context()), open(t, url).db.reader(t.Context())
			for _, table := range listTables(from) {
				if want, have := scanTable(from, table, func([]any) {}), scanTable(to, table, func([]any) {}); have.Cmp(want) != 0 {
					t.Errorf("the table %s differs", table)
				}
			}
			if err := errors.Join(from.err, to.err); err != nil || len(loadGames(to, `ended = 0`)) == 0 {
				t.Errorf("no game can be read: %v", errors.Join(err, to.err))
			}
		})
	}
}

var writeSample = flag.Bool("write-sample", false, "write the sample of designs and taking back, until its format is released")

func TestASampleOfDesignsAndTakingBackOpensWhole(t *testing.T) {
	t.Parallel()
	const sample = "testdata/snapshot-4.db"
	key, want := game.ChannelKey("12"), titled("A title")
	want.Kind, want.BySetter = generate.Kind{Size: 9, Variant: "killer"}, true
	next := game.Order{Level: logic.Hard, Kind: generate.Kind{Size: 6, Variant: "thermo"}, Pasted: true, Former: 7}
	next.Paste = game.Paste{Position: 5, Givens: puzzle.Givens, Entries: sudoku.Grid{2: 4}}
	path := storetest.SQLite(t)
	if *writeSample {
		source := storetest.SQLite(t)
		f := open(t, source)
		f.begin(key, "1", game.New(game.Shared, want, noon))
		f.do(key, "user-a", game.Enter{Moves: answers[:2]})
		f.do(key, "vandal", game.Enter{Moves: answers[2:9]})
		f.do(key, "user-a", game.TakeBack{Seat: 2})
		f.try(key, "request", "user-b", game.Ending{Verb: game.Replaced, Order: next, Confirmed: true})
		os.Remove(sample)
		f.must(Backup(f.ctx, source, sample))
		db := got(sql.Open("sqlite", sample))
		got(db.Exec(`PRAGMA page_size = 512; VACUUM`))
		f.must(db.Close())
	}
	os.WriteFile(path, got(os.ReadFile(sample)), 0o600)
	f := open(t, path)
	g := got(f.Present(f.ctx, key))
	if asked := g.Player(3).Proposal; g.Puzzle != want || g.Player(2).LockedOut != 3 || asked.Order != next || !slices.Equal(asked.Removes, answers[:2]) {
		t.Errorf("the game has %+v and %+v", g.Design, g.Players)
	}
	f.do(key, "moderator", game.ByModerator{Action: game.PutBack{Seat: 2}})
	if have := f.entries(key); !slices.Equal(have, answers[:9]) {
		t.Errorf("putting back gave %v", have)
	}
}

func TestReleasedBoardsBecomeMessages(t *testing.T) {
	t.Parallel()
	for dialect, database := range map[goose.Dialect]func(testing.TB) string{goose.DialectSQLite3: storetest.SQLite, goose.DialectPostgres: storetest.Postgres} {
		t.Run(string(dialect), func(t *testing.T) {
			url := database(t)
			db := got(sql.Open(map[bool]string{false: "sqlite", true: "pgx"}[IsPostgres(url)], url))
			got(got(migrator(dialect, db)).UpTo(t.Context(), 2))
			got(db.Exec(`INSERT INTO games VALUES (1, 'busy', '', 'channel', 0, 1, 9, 0, ''), (2, 'busy', '', 'channel', 1, 0, 11, 0, ''),
					(3, 'quiet', '', 'channel', 1, 0, 4, 0, ''), (4, 'bare', '', 'channel', 1, 0, 1, 0, '');
				INSERT INTO boards VALUES ('10', 'busy', 1, '5', '100', 'a-b_c.d', 1, 'zh-TW', 1, 8, 9, 1, 1000, 2000),
					('11', 'busy', 2, '5', '', 'token', 1, 'en-US', 0, 11, 11, 0, 3000, 0),
					('12', 'quiet', 3, '6', '120', '', 0, 'en-US', 0, 4, 4, 0, 4000, 0)`))
			db.Close()
			f := open(t, url)
			for key, want := range map[game.Key][]Message{
				"busy": {
					{Game: 1, Shown: 8, Latest: 9, Final: true, Due: dueAtOnce, Text: "10 5 100 1 zh-TW 1 1000 2000 a-b_c.d"},
					{Game: 2, Shown: 11, Latest: 11, Due: dueAtOnce, Text: "11 5  1 en-US 0 3000 0 token"},
				},
				"quiet": {{Game: 3, Shown: 4, Latest: 4, Text: "12 6 120 0 en-US 0 4000 0 "}},
				"bare":  nil,
			} {
				have := slices.SortedFunc(slices.Values(got(f.Messages(f.ctx, key))), func(a, b Message) int { return a.Shown - b.Shown })
				if !slices.Equal(have, want) {
					t.Errorf("%s has %+v, want %+v", key, have, want)
				}
			}
			if due := got(f.Due(f.ctx)); !slices.Equal(due, []game.Key{"busy"}) {
				t.Errorf("the keys due are %v", due)
			}
		})
	}
}

func TestABackupOfALiveDatabaseRestoresWhole(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.SQLite(t))
	fill(f)
	backup := storetest.SQLite(t)
	f.must(Backup(f.ctx, f.url, backup))
	wantError(t, Backup(f.ctx, f.url, backup), "already exists")
	wantError(t, Backup(f.ctx, storetest.SQLite(t), storetest.SQLite(t)), "no database")
	wantWhole(t, open(t, backup), 2)
}

func TestMigrateCopiesEverythingOnce(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.SQLite(t))
	fill(f)
	f.must(f.write(f.ctx, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) INSERT INTO interactions SELECT i, i FROM n`))
	to := storetest.Postgres(t)
	f.must(Backup(f.ctx, f.url, f.url+".copy"))
	if rows := got(Migrate(f.ctx, f.url+".copy", to)); rows < 1200 {
		t.Errorf("copied %d rows, want over 1,200", rows)
	}
	_, err := Migrate(f.ctx, f.url+".copy", to)
	wantError(t, err, "already holds data")
	wantWhole(t, open(t, to), 2)
}

func TestMigrateRefusesADatabaseThatIsInUse(t *testing.T) {
	t.Parallel()
	path := storetest.SQLite(t)
	bot := got(Open(t.Context(), path))
	const nowhere = "postgres://127.0.0.1:port/db" // It cannot be read, so nothing is dialled.
	_, err := Migrate(t.Context(), path, nowhere)
	wantError(t, errors.Join(err, bot.Once(t.Context(), "a move"), bot.Close()), "stop the bot")
	if rows := got(Migrate(t.Context(), path, storetest.Postgres(t))); rows != 1 {
		t.Errorf("copied %d rows once the bot had stopped, want its one", rows)
	}
}

func TestProcessesThatUpgradeOneFileTogetherAllStart(t *testing.T) {
	t.Parallel()
	for _, before := range [][]byte{nil, got(os.ReadFile(filepath.Join("testdata", "schema-1.db")))} {
		for range 3 {
			path := storetest.SQLite(t)
			if before != nil {
				if err := os.WriteFile(path, before, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			var starts errgroup.Group
			for range 3 {
				starts.Go(func() error {
					s, err := OpenRetrying(t.Context(), path, slog.New(slog.DiscardHandler))
					if err != nil {
						return err
					}
					return errors.Join(s.Once(t.Context(), rand.Text()), s.Close())
				})
			}
			if err := starts.Wait(); err != nil {
				t.Fatal(err)
			}
		}
	}
}
