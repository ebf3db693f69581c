package warm

import (
	"sync"
	"testing"
)

func TestNoFunctionWaitsForAnother(t *testing.T) {
	t.Parallel()
	for range 3 { // Later rounds find idle goroutines.
		var started, finished sync.WaitGroup
		const n = 50
		started.Add(n)
		finished.Add(n)
		for range n {
			Go(func() {
				defer finished.Done()
				started.Done()
				started.Wait()
			})
		}
		finished.Wait()
	}
}
