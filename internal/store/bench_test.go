package store

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// BenchmarkMove does all that the store does for a move by slash command, in many half-played games at once.
func BenchmarkMove(b *testing.B) {
	f := open(b, storetest.SQLite(b))
	var serial atomic.Int64
	keys := make(chan game.Key, 64)
	for i := range cap(keys) {
		key, _ := f.beginShared(fmt.Sprint(i), "s")
		for j := range 25 {
			f.do(key, fmt.Sprint("user", j%3), game.Enter{Moves: answers[j : j+1]})
		}
		keys <- key
	}
	b.SetParallelism(8)
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			key, id := <-keys, fmt.Sprintf("%019d", serial.Add(1))
			f.Settings(f.ctx, "s", "user0")
			err := f.Update(f.ctx, key, id, func(s *Slot) error {
				m := answers[30]
				m.Digit -= s.Game.Squares[m.Cell].Digit
				g, err := s.Game.Apply(game.User{ID: "user0"}, noon, game.Enter{Moves: []game.Move{m}})
				s.Put(g)
				s.Show(strings.Repeat("t", 300))
				return err
			})
			if err != nil {
				b.Error(err)
			}
			f.Messages(f.ctx, key)
			f.UpdateMessages(f.ctx, key, func(messages []Message) []Message {
				messages[len(messages)-1].Due = noon.UnixMilli()
				return messages[len(messages)-1:]
			})
			keys <- key
		}
	})
}

// BenchmarkLeaderboard reads each page of a leaderboard, in a server that has 1,000,000 results from
// 20,000 players over 50 days. The asker is last, whose place takes the longest to count.
func BenchmarkLeaderboard(b *testing.B) {
	f := open(b, storetest.SQLite(b))
	today := game.DayOf(noon)
	f.must(f.write(f.ctx, `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
		INSERT INTO results SELECT printf('%019d', i / 50), i, 's', 'daily', 1 + i / 50 % 5, $1 - i % 50, 20 + i * 7919 % 37, 1, i % 7 = 0, i * 104729 % 900000, 0, 0,
			CASE i / 50 % 5 WHEN 0 THEN 'easy' WHEN 1 THEN 'medium' WHEN 2 THEN 'hard' WHEN 3 THEN 'expert' ELSE 'master' END, 9, 'classic' FROM n`, int(today)))
	for days, first := range map[int]string{0: "0 * day", 1: "day", 7: "day - (day + 3) % 7"} {
		f.must(f.write(f.ctx, `INSERT INTO standings SELECT server, $1, `+first+` AS first, player, SUM(cells * level), COUNT(*) FROM results GROUP BY player, first`, days))
	}
	for name, p := range map[string]game.Period{"today": game.DayPeriod(today), "week": game.WeekPeriod(today), "all": {}} {
		last := got(f.Standings(f.ctx, "s", p, 20000))[19999]
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if top, own := got(f.Standings(f.ctx, "s", p, 10)), got(f.Standing(f.ctx, "s", p, last.User.ID)); len(top) != 10 || own != last {
					b.Fatalf("read %d lines and %+v, want ten and %+v", len(top), own, last)
				}
				if p.Days != 1 {
					continue
				}
				for _, level := range logic.Levels() {
					got(f.RoundResults(f.ctx, "s", game.Round{Day: today, Name: level.String()}, 4))
				}
				got(f.ResultsOn(f.ctx, last.User.ID, "s", today))
			}
		})
	}
}
