package bot

import (
	"bytes"
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

const trialText = "A test by `sudokubot doctor`, which deletes it at once."

func (d *doctor) checkTextBoard(ctx context.Context) finding {
	return d.tryBoard(ctx, "Send Messages (in a thread, Send Messages in Threads)", func(v render.View) discord.Message {
		return discord.Message{Content: "```\n" + render.Text(v) + "\n```\n" + trialText}
	})
}

func (d *doctor) checkPicture(ctx context.Context) finding {
	if d.cannotPost {
		return statusSkipped.because("it needs a text board to work first, and Attach Files as well")
	}
	return d.tryBoard(ctx, "Attach Files", func(v render.View) discord.Message {
		var picture bytes.Buffer
		_ = render.PNG(&picture, v) // A buffer takes every write.
		return discord.Message{Content: trialText, File: &discord.File{Name: "board.png", Description: "A sudoku board", Data: picture.Bytes()}}
	})
}

// tryBoard posts a board, edits it and deletes it. If Discord finds a permission missing, it is the one named.
func (d *doctor) tryBoard(ctx context.Context, permission string, draw func(render.View) discord.Message) finding {
	ctx = context.WithoutCancel(ctx) // An interrupt must not leave the board behind. Each call has its own deadline.
	board := draw(render.View{})
	board.Silent = true
	id, err := d.discord.Post(ctx, d.channel, board, "")
	d.cannotPost = err != nil
	if err == nil {
		posted := discord.Address{Channel: d.channel, Message: id}
		err = d.discord.Edit(ctx, posted, draw(render.View{Entries: sudoku.Grid{5}}))
		if undeleted := d.discord.Delete(ctx, posted); undeleted != nil && !discord.IsGone(undeleted) {
			return statusFailed.because("%v; delete the test message by hand", cmp.Or(err, undeleted))
		}
	}
	switch {
	case err == nil:
		return statusOK.because("posted, edited and deleted in channel %s", d.channel)
	case discord.IsUnknownChannel(err):
		return statusFailed.because("there is no channel %s: turn on Developer Mode in Discord, then use Copy Channel ID", d.channel)
	case discord.IsNoAccess(err):
		return statusFailed.because("the bot lacks View Channel there, or is not in that server: allow it, or open the invite link")
	case discord.IsForbidden(err):
		return statusFailed.because("the bot lacks %s: allow it under Edit Channel, Permissions", permission)
	case discord.IsArchived(err):
		return statusFailed.because("the thread is locked or archived: reopen it")
	}
	return requestFailed(err)
}
