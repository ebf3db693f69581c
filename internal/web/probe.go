package web

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/websocket"
)

const identityHeader = "Sudokubot-Identity"

// Probe opens a socket under a public URL as a page would, and returns the [Options.Identity] of the server that answers.
func Probe(ctx context.Context, publicURL string) (identity string, err error) {
	origin, err := originOf(publicURL)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, workTime)
	defer cancel()
	address := "ws" + strings.TrimPrefix(publicURL, "http") + Path + "socket"
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, http.Header{"Origin": {origin}})
	if response == nil {
		return "", err
	}
	defer response.Body.Close()
	if err != nil {
		return "", fmt.Errorf("%s answered HTTP %d, and opened no WebSocket", address, response.StatusCode)
	}
	return response.Header.Get(identityHeader), conn.Close()
}
