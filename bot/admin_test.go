package bot_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestAdminCommandsNeedManageServerOrTheServersGrant(t *testing.T) {
	w := newWorld(t)
	manager, moderator := w.player("Manager", sandbox.ManageServer), w.player("Moderator", sandbox.ManageMessages)
	before := manager.Run("/sudoku-admin settings").Content
	values := map[string]string{"channel": w.general.ID().String(), "player": manager.User.ID().String(), "hour": "9", "level": "hard"}
	tried := 0
	for _, u := range manager.Usages() {
		if !strings.HasPrefix(u.Path, "sudoku-admin") {
			continue
		}
		var args []sandbox.Arg
		for _, o := range u.Params {
			if v, ok := values[o.Name]; ok {
				args = append(args, sandbox.Arg{Name: o.Name, Value: v})
			}
		}
		tried++
		if _, err := moderator.Do(sandbox.Slash("/"+u.Path, args...)); !errors.Is(err, sandbox.ErrNotSent) {
			t.Errorf("a moderator's /%s: %v", u.Path, err)
		}
	}
	if after := manager.Run("/sudoku-admin settings").Content; tried == 0 || after != before {
		t.Errorf("after %d refused commands the settings are:\n%s", tried, after)
	}

	w.server.AllowCommand("sudoku-admin", moderator.User)
	whispers(t, moderator.Run("/sudoku-admin settings level:hard").Message, "level: Hard")
	question := moderator.Run("/sudoku-admin strike player:Manager").Message
	whispers(t, moderator.Press(question, "Yes, strike them").Message, "struck")
	whispers(t, manager.In(manager.User.DM()).Must(sandbox.Slash("/sudoku-admin settings").Unchecked()).Message, "in a server")
}

func TestAServersDefaultsShapeItsOwnGamesOnly(t *testing.T) {
	w := newWorld(t)
	manager := w.player("Manager", sandbox.ManageServer)
	whispers(t, manager.Run("/sudoku-admin settings").Message, "Channels: all", "level: Easy", "Checking: clashes", "style: text", "Blocked: nobody", "post: off")
	manager.Run("/sudoku-admin settings level:medium checking:instant")
	manager.Run("/sudoku-admin settings style:picture")
	w.restart()
	says(t, manager.Run("/sudoku-admin settings").Message, "level: Medium", "Checking: instant", "style: picture")

	board, daily := manager.Run("/sudoku new").Message, manager.Run("/sudoku daily").Message
	says(t, board, "Medium", "instant checking")
	says(t, daily, "Medium")
	leavesOut(t, daily, "instant checking")
	says(t, manager.Run("/sudoku race").Message, "Medium")
	if len(board.Attachments) != 1 || len(daily.Attachments) != 1 {
		t.Error("the board and the daily should be pictures")
	}
	chosen := manager.Run("/sudoku new level:easy checking:clashes").Message
	says(t, chosen, "Easy")
	leavesOut(t, chosen, "instant checking")
	says(t, manager.Run("/sudoku board style:text").Message, "```")

	elsewhere := manager.In(w.NewServer("Other").NewChannel("general")).Run("/sudoku new").Message
	says(t, elsewhere, "Easy", "```")
	leavesOut(t, elsewhere, "instant checking")
}

func TestOnlyAllowedChannelsAndTheirThreadsPlay(t *testing.T) {
	w := newWorld(t)
	manager, p := w.managerOf(w.server, "games"), w.player("Player 1")
	games := manager.Channel
	board := p.Run("/sudoku new").Message
	whispers(t, manager.Run("/sudoku-admin disallow-channel channel:general").Message, "First add")
	says(t, manager.Run("/sudoku-admin allow-channel channel:games").Message, fmt.Sprintf("Channels: <#%v>\n", games.ID()))

	goThere := fmt.Sprintf("Try <#%v>.", games.ID())
	whispers(t, p.Run("/sudoku board").Message, goThere)
	whispers(t, p.Press(board, "Play").Message, goThere)
	whispers(t, p.In(w.general.NewThread("aside")).Run("/sudoku new").Message, goThere)
	for _, c := range []*sandbox.Channel{games, games.NewThread("table"), p.User.DM()} {
		says(t, p.In(c).Run("/sudoku new").Message, "cells left")
	}
	says(t, p.Run("/sudoku help").Message, "solves together")
	says(t, p.Run("/sudoku forget-me").Message, "Remove your ID")

	whispers(t, manager.In(w.general).Run("/sudoku-admin disallow-channel channel:games").Message, "at least one channel")
	manager.Run("/sudoku-admin allow-channel channel:general")
	manager.Run("/sudoku-admin disallow-channel channel:games")
	whispers(t, p.In(games).Run("/sudoku board").Message, "not played in this channel")
	if got := gridOf(p.Run("/sudoku board").Message); got != gridOf(board) {
		t.Errorf("the channel's game is now %v, want %v", got, gridOf(board))
	}
	says(t, manager.Run("/sudoku-admin allow-all-channels").Message, "Channels: all")
	says(t, p.In(games).Run("/sudoku board").Message, "cells left")
}

func TestABlockStopsCommandsButtonsAndForms(t *testing.T) {
	w := newWorld(t)
	manager, p := w.player("Manager", sandbox.ManageServer), w.player("Rowdy")
	board, lobby := manager.Run("/sudoku new").Message, manager.Run("/sudoku race").Message
	puzzle := gridOf(board)
	move := movesFor(solve(t, puzzle), blanks(puzzle)[0])
	pad := p.Press(board, "Play").Message
	more := p.Press(pad, "More").Message
	form := p.Press(more, "Type").Modal

	whispers(t, manager.Run("/sudoku-admin block player:Rowdy").Message, "can no longer play")
	says(t, manager.Run("/sudoku-admin settings").Message, "Blocked: "+p.User.Mention())
	for _, a := range []sandbox.Action{
		sandbox.Slash("/sudoku move " + move), sandbox.Slash("/sudoku daily"), sandbox.Submit(form, move),
		sandbox.Press(board, "Undo"), sandbox.Press(more, "Type"), sandbox.Press(lobby, "Join"),
	} {
		whispers(t, p.Must(a).Message, "blocked you")
	}
	says(t, p.In(w.NewServer("Other").NewChannel("general")).Run("/sudoku new").Message, "cells left")

	// Being forgotten is allowed, and is no way out of a block.
	says(t, p.Press(p.Run("/sudoku forget-me").Message, "Yes, forget me").Message, "Done")
	whispers(t, p.Run("/sudoku board").Message, "blocked you")
	says(t, manager.Run("/sudoku-admin settings").Message, "Blocked: a former player")
	w.settled(w.general, puzzle)

	manager.Run("/sudoku-admin unblock player:Rowdy")
	says(t, manager.Run("/sudoku-admin settings").Message, "Blocked: nobody")
	says(t, p.Run("/sudoku move "+move).Message, "placed")
}

func TestStrikingRemovesOnePlayersResultsInOneServer(t *testing.T) {
	w := newWorld(t)
	manager, cheat := w.player("Manager", sandbox.ManageServer), w.player("Cheat")
	abroad := cheat.In(w.NewServer("Other").NewChannel("general"))
	w.playDaily(manager, time.Minute)
	w.playDaily(cheat, time.Minute)
	w.finishInAMinute(abroad, abroad.Run("/sudoku daily level:medium").Message)

	manager.Press(manager.Run("/sudoku-admin strike player:Cheat").Message, "Cancel")
	says(t, manager.Run("/sudoku leaderboard").Message, cheat.User.Name())
	whispers(t, manager.Press(manager.Run("/sudoku-admin strike player:Cheat").Message, "Yes, strike them").Message, "struck")
	for _, period := range []string{"today", "week", "all"} {
		standings := manager.Run("/sudoku leaderboard period:" + period).Message
		says(t, standings, manager.User.Name())
		leavesOut(t, standings, cheat.User.Name())
	}
	says(t, cheat.Run("/sudoku stats").Message, "Games solved: 0")
	says(t, abroad.Run("/sudoku leaderboard").Message, cheat.User.Name())
}

func TestTheLongestSettingsFitInOneMessage(t *testing.T) {
	w := newWorld(t)
	manager := w.managerOf(w.server, "office")
	postHere(manager, "hour:23 timezone:America/Argentina/ComodRivadavia")
	allow := func(c *sandbox.Channel) sandbox.Message {
		w.breathe()
		return manager.Run("/sudoku-admin allow-channel channel:" + c.ID().String()).Message
	}
	for i := range 20 {
		w.breathe()
		manager.Run("/sudoku-admin block player:" + w.NewUser(fmt.Sprint("Player ", i)).ID().String())
	}
	for i := range 39 {
		allow(w.server.NewChannel(fmt.Sprint("room-", i)))
	}
	allow(manager.Channel)
	says(t, allow(w.general), "at most 40")
	says(t, allow(manager.Channel), "and 5 more", "next at")
	whispers(t, manager.In(w.general).Run("/sudoku new").Message, "not played in this channel")
}

func TestTheNextGameTakesTheServersCheckingUnlessAPlayerChose(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1", sandbox.ManageServer)
	next := func(board sandbox.Message) sandbox.Message {
		return p.tap(p.finish(gridOf(board)), "Next game")
	}
	board := p.run("new")
	p.Run("/sudoku-admin settings checking:instant")
	says(t, next(board), "instant")
	leavesOut(t, next(p.run("new checking:clashes")), "instant")
}
