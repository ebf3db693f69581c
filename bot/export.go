package bot

import "context"

func (b *bot) export(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	// Inline code wraps on a phone and is copied by a tap; a fence would do neither.
	return r.next(message(r.Say("export", "Givens", "`"+g.Givens.String()+"`", "Progress", "`"+g.Board().String()+"`"))), nil
}
