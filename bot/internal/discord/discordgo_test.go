package discord

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Each pipe is cut as a heartbeat falls due, so the library's reader and its heartbeat
// both close the session. They race, which is why many sessions are tried.
func TestAPipeThatIsCutDuringAHeartbeatDoesNotTakeTheNextWithIt(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	var sessions sync.WaitGroup
	for range 100 {
		sessions.Go(func() {
			l := newLibrary(botToken)
			cut, err := openPipe(t.Context(), l, time.Second)
			if err != nil {
				t.Error(err)
				return
			}
			cut.ReadMessage() // The second heartbeat.
			cut.Close()
			next, err := openPipe(t.Context(), l, time.Second)
			if err == nil {
				var heartbeat struct{ Op opcode }
				err = next.ReadJSON(&heartbeat)
			}
			if err != nil {
				t.Errorf("the next pipe was closed too: %v", err)
			}
		})
	}
	sessions.Wait()
}

// openPipe connects the library, and returns once it has sent its first heartbeat.
func openPipe(ctx context.Context, l *library, interval time.Duration) (*websocket.Conn, error) {
	pipe, err := l.connect(ctx)
	if err != nil {
		return nil, err
	}
	hello := fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, interval.Milliseconds())
	for _, frame := range [][]byte{hello, readyWithoutData(1, "s")} {
		if err := pipe.WriteMessage(websocket.TextMessage, frame); err != nil {
			return nil, err
		}
		if _, _, err := pipe.ReadMessage(); err != nil {
			return nil, err
		}
	}
	return pipe, nil
}
