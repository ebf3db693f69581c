package batch

import (
	"strings"
	"testing"
	"time"
)

func TestTheBarShowsWhatIsKnown(t *testing.T) {
	for total, want := range map[int64]string{0: " 5\x1b[K", 20: "  25% |█████               | 5/20\x1b[K", 4: " 100% |████████████████████| 4/4\x1b[K"} {
		var screen strings.Builder
		p := progress{screen: &screen, start: time.Now().Add(-longWork), done: 5}
		p.total.Store(total)
		p.draw()
		p.clear()
		if !strings.HasSuffix(screen.String(), want+"\r\x1b[K") {
			t.Errorf("5 of %d: got %q, want %q and then an empty line", total, &screen, want)
		}
	}
}
