package bot_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// linkIn returns the link to the touch board that a private message carries.
func linkIn(t *testing.T, m sandbox.Message) string {
	t.Helper()
	for _, button := range m.Components() {
		if button.URL != "" && m.Private() {
			return button.URL
		}
	}
	t.Fatalf("want a private message with a link, got %q under:\n%s", m.Labels(), m.Content)
	return ""
}

func TestEveryAnswerThatOpensAGameCarriesItsLink(t *testing.T) {
	w := newWorld(t, withTouchBoard, withoutFiles)
	p, other := w.player("Ada"), w.player("Ben")
	opens := func(m sandbox.Message, mode string) {
		t.Helper()
		if g := enter(t, linkIn(t, m)).game; g.Mode != mode || g.grid() != gridOf(m) {
			t.Errorf("the link opens the %s game %v, want the %s game %v", g.Mode, g.grid(), mode, gridOf(m))
		}
	}
	opens(p.Press(p.Run("/sudoku new").Message, "Play").Message, "channel")
	opens(p.Run("/sudoku play").Message, "channel")
	opens(p.Run("/sudoku daily").Message, "daily")
	opens(p.Run("/sudoku practice x-wing").Message, "practice")
	lobby := p.Run("/sudoku race").Message
	joined := other.Press(lobby, "Join").Message
	pad := w.startRace(p, lobby)
	opens(pad, "race")
	if got := enter(t, linkIn(t, joined)).game.grid(); got != gridOf(pad) {
		t.Errorf("the link given on joining opens %v, want %v", got, gridOf(pad))
	}
}

func TestACardOffersTheLinkFirstAndStartsNoClock(t *testing.T) {
	for _, game := range []struct{ command, card string }{{"/sudoku daily", "Daily"}, {"/sudoku race hours:2", "contest"}} {
		t.Run(game.card, func(t *testing.T) {
			w := newWorld(t, withTouchBoard)
			w.player("First").Run(game.command)
			card := w.awaitPublic(w.general, 1, game.card)
			onPage, onPad := w.player("Page"), w.player("Pad")
			offer, padOffer := onPage.Press(card, card.Labels()[0]).Message, onPad.Press(card, card.Labels()[0]).Message
			if spoilsNothing(t, offer); offer.Components()[0].URL != linkIn(t, offer) {
				t.Errorf("the link is not the first of %q", offer.Labels())
			}
			w.clock.Advance(30 * time.Minute)

			page, pad := enter(t, linkIn(t, offer)), onPad.Press(padOffer, "Use the pad").Message
			showsGrid(t, pad, page.game.grid())
			w.awaitPublic(w.general, 1, "Playing: Pad, Page")
			says(t, w.finishInAMinute(onPad, pad), "Solved in **1:")
			again := onPage.Press(onPage.Press(card, card.Labels()[0]).Message, "Use the pad").Message
			says(t, w.finishInAMinute(onPage, again), "Solved in **2:")
			says(t, onPad.Press(card, card.Labels()[0]).Message, "Place 1 of 2")
		})
	}
}

func TestTheCardStandsAboveTheFirstBoardAndInTheThreadsChannel(t *testing.T) {
	w := newWorld(t)
	pad := w.player("First").In(w.general.NewThread("talk")).Run("/sudoku daily").Message
	if card := w.awaitPublic(w.general, 1, "Playing: First"); card.ID > pad.ID {
		t.Error("the card came after the board, and so pushed it up the screen")
	}

	closed := w.NewServer("Other").NewChannel("closed")
	closed.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.SendMessages)
	thread := closed.NewThread("talk")
	w.player("Second").In(thread).Run("/sudoku daily")
	w.awaitPublic(thread, 1, "Playing: Second")
}
