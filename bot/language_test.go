package bot_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
)

var (
	// notProse is what stays the same in every language.
	notProse    = regexp.MustCompile("(?s)```.*?```|`[^`]*`|UTC|English|Player")
	englishWord = regexp.MustCompile(`[A-Za-z]{3,}`)
	// Common characters that belong to only one of the two scripts.
	onlyIn = map[locale.Language]string{locale.SimplifiedChinese: "数独开这个题时还设为", locale.TraditionalChinese: "數獨開這個題時還設為"}
)

// speaks fails the test unless a message and its buttons are wholly in one kind of Chinese.
func speaks(t *testing.T, l locale.Language, m sandbox.Message) {
	t.Helper()
	text := notProse.ReplaceAllString(m.Content, "") + "\n" + strings.Join(m.Labels(), " ")
	foreign := englishWord.MatchString(text)
	for other, characters := range onlyIn {
		foreign = foreign || other != l && strings.ContainsAny(text, characters)
	}
	if foreign || !strings.ContainsAny(text, onlyIn[l]) {
		t.Errorf("want only %s in:\n%s", l, text)
	}
}

func TestPrivateMessagesFollowThePlayerAndPublicOnesTheServer(t *testing.T) {
	for own, server := range map[locale.Language]locale.Language{
		locale.SimplifiedChinese: locale.TraditionalChinese, locale.TraditionalChinese: locale.SimplifiedChinese,
	} {
		t.Run(string(own), func(t *testing.T) {
			w := newWorld(t)
			w.server.SetLocale(string(server))
			p := w.player("Player 1", sandbox.ManageServer)
			p.User.SetLocale(string(own))
			board := p.Run("/sudoku new").Message
			speaks(t, server, board)
			for _, line := range []string{"play", "hint", "check", "solution", "help", "move Z9", "undo", "stats", "forget-me"} {
				speaks(t, own, p.Run("/sudoku "+line).Message)
			}
			speaks(t, own, p.Press(p.Run("/sudoku hint").Message, own.Say("button.why")).Message)
			speaks(t, own, p.In(p.User.DM()).Run("/sudoku new").Message)

			w.clock.Advance(time.Minute)
			fill := func(pad sandbox.Message, n int) sandbox.Message {
				puzzle := gridOf(pad)
				cells := blanks(puzzle)
				return p.Submit(p.Press(p.Press(pad, own.Say("button.more")).Message, own.Say("button.type")).Modal, movesFor(solve(t, puzzle), cells[:min(n, len(cells))]...)).Message
			}
			speaks(t, own, fill(p.Run("/sudoku play").Message, 1))
			speaks(t, server, w.awaitPublic(w.general, 1, p.User.Name()))
			for _, private := range []sandbox.Message{fill(p.Run("/sudoku daily").Message, 81), p.Run("/sudoku leaderboard").Message} {
				speaks(t, own, private)
				speaks(t, server, p.Press(private, own.Say("button.share")).Message)
			}
			lobby := p.Run("/sudoku race").Message
			speaks(t, server, lobby)
			speaks(t, own, p.Press(lobby, server.Say("button.start")).Message)

			daily := p.In(w.server.NewChannel("daily"))
			speaks(t, own, postHere(daily, "hour:13"))
			w.clock.Advance(time.Hour)
			speaks(t, server, w.awaitPublic(daily.Channel, 1, "2050-06-15"))

			// The managers' choice goes before Discord's, and leaves private messages alone.
			speaks(t, own, p.Run("/sudoku-admin settings language:en").Message)
			says(t, p.Run("/sudoku board").Message, "cells left")
			p.Run("/sudoku-admin settings language:auto")
			speaks(t, server, p.Run("/sudoku board").Message)
			p.User.SetLocale("de")
			says(t, p.Run("/sudoku stats").Message, "Games solved")
		})
	}
}

func TestEveryCommandIsDescribedInBothKindsOfChinese(t *testing.T) {
	w := newWorld(t)
	han := regexp.MustCompile(`\p{Han}`)
	var walk func(path string, n sandbox.Naming, options []sandbox.Option)
	walk = func(path string, n sandbox.Naming, options []sandbox.Option) {
		path += " " + n.Name
		for l := range onlyIn {
			if text := n.Descriptions[string(l)]; !han.MatchString(text) {
				t.Errorf("%s is described in %s as %q", path, l, text)
			}
			for _, o := range options {
				for _, c := range o.Choices {
					if c.Names[string(l)] == "" {
						t.Errorf("%s: the choice %s has no name in %s", path, c.Name, l)
					}
				}
			}
		}
		for _, o := range options {
			walk(path, o.Naming, o.Options)
		}
	}
	if len(w.Commands()) != 3 {
		t.Fatalf("%d commands are registered, want 3", len(w.Commands()))
	}
	for _, c := range w.Commands() {
		if c.Name == solveThis { // A message command has only a name.
			c.Descriptions = c.Names
		}
		walk("", c.Naming, c.Options)
	}
}

// Discord says en-US for every server that is no Community.
func TestWithoutAServersLanguageAGameSpeaksItsStarters(t *testing.T) {
	w := newWorld(t)
	starter, guest := w.player("Player 1"), w.player("Player 2", sandbox.ManageServer)
	starter.User.SetLocale("zh-TW")
	g := startTapGame(w, starter)
	speaks(t, locale.TraditionalChinese, guest.Run("/sudoku move A2 8").Message)
	g.expect("A2 8")
	g.openPad(guest).fill()
	speaks(t, locale.TraditionalChinese, guest.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) == g.want }))

	question := starter.Run("/sudoku new").Message
	starter.Press(question, question.Labels()[0])
	request := guest.Await(func(m sandbox.Message) bool { return !m.Private() && gridOf(m) != g.want })
	speaks(t, locale.TraditionalChinese, request)
	says(t, guest.Press(request, request.Labels()[1]).Message, "本局照常進行")

	guest.Run("/sudoku-admin settings language:en")
	says(t, starter.Run("/sudoku board").Message, "cells left")
}

func TestHelpNamesTheButtonsAsTheBoardShowsThem(t *testing.T) {
	w := newWorld(t)
	reader, starter := w.player("Player 1"), w.player("Player 2", sandbox.ManageServer)
	reader.User.SetLocale("zh-CN")
	speaks(t, locale.SimplifiedChinese, reader.Run("/sudoku help").Message)
	for _, command := range []string{"/sudoku new", "/sudoku-admin settings language:zh-TW"} {
		starter.Run(command)
		labels := starter.Run("/sudoku board").Labels()
		says(t, reader.Run("/sudoku help").Message, "全频道", "`"+labels[0]+"`", "`"+labels[1]+"`")
	}
}
