package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/web"
)

// checkTouchBoard goes the way of a player's browser, through any proxy or tunnel, to the running bot.
func (d *doctor) checkTouchBoard(ctx context.Context) finding {
	if d.cfg.PublicURL == "" {
		return statusOK.because("it is off; HTTP_ADDR and PUBLIC_URL switch it on")
	}
	switch identity, err := web.Probe(ctx, d.cfg.PublicURL); {
	case err != nil:
		return statusFailed.because("PUBLIC_URL does not reach this bot (%v): start the bot with these settings, "+
			"and have the proxy or tunnel pass %s on to HTTP_ADDR, WebSockets too", err, web.Path)
	case identity != string(d.portal.ID):
		return statusFailed.because("PUBLIC_URL reaches another bot: point it at this one's HTTP_ADDR")
	}
	return statusOK.because("%s reaches this bot", d.cfg.PublicURL)
}
