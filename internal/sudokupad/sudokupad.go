// Package sudokupad asks SudokuPad for the puzzle behind a short link.
package sudokupad

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
)

// maxBytes is the limit on an answer.
const maxBytes = 1 << 20

// deadline is the limit on one request. Tests shorten it.
var deadline = 5 * time.Second

var (
	// A name can lead nowhere but under /api/puzzle/.
	validName = regexp.MustCompile(`^[\w-]+(/[\w-]+)*$`)
	// packedPuzzle matches the start of what follows the site's address in a long link.
	packedPuzzle = regexp.MustCompile(`^(scl|ctc|scf|classic|fpuz)`)
)

// A Site is the address of SudokuPad, without a final slash.
type Site string

// Fetch returns the puzzle that the site keeps under a name, as JSON or as a long link.
// It makes one request, which holds nothing but the name, and follows no redirect.
func (s Site) Fetch(ctx context.Context, name string) (string, error) {
	if !validName.MatchString(name) {
		return "", errors.New("that is not a puzzle's name")
	}
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, string(s)+"/api/puzzle/"+name, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("User-Agent", "Sudokubot")
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return "", fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, resp.Body, maxBytes))
	switch text := strings.TrimSpace(string(body)); {
	case err != nil:
		return "", err
	case strings.HasPrefix(text, "{"):
		return text, nil
	case packedPuzzle.MatchString(text):
		return "https://sudokupad.app/" + text, nil
	}
	return "", errors.New("the answer is no puzzle")
}
