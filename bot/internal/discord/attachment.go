package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// An Attachment is a file that a user has uploaded to Discord.
type Attachment struct {
	URL  string `json:"url"`  // signed, so it is kept out of logs
	Size int64  `json:"size"` // in bytes; 0 if Discord did not say
}

// fileHosts are where Discord keeps attachments.
var fileHosts = []string{"cdn.discordapp.com", "media.discordapp.net"}

var errForeignHost = errors.New("the address is not Discord's")

// Download opens an attachment for reading, until ctx ends. It asks only Discord's
// own hosts, or the stand-in that [Options] name, and follows a redirect only to those.
func (c *Client) Download(ctx context.Context, a Attachment) (io.ReadCloser, error) {
	var resp *http.Response
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err == nil {
		req.Header.Set("User-Agent", userAgent)
		resp, err = (&http.Client{Transport: fileTransport{c}}).Do(req)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok { // Either call's error is one.
		err = withURL.Err
	}
	if err == nil && resp.StatusCode != http.StatusOK {
		err = errors.Join(fmt.Errorf("HTTP %d", resp.StatusCode), resp.Body.Close())
	}
	if err != nil {
		c.log.Warn("could not download an attachment", "err", err)
		return nil, fmt.Errorf("download an attachment: %w", err)
	}
	return resp.Body, nil
}

// A fileTransport sends only to hosts of attachments. Each redirect passes through it too.
type fileTransport struct{ *Client }

func (t fileTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if !t.hostsFiles(req.URL) {
		return nil, errForeignHost
	}
	return t.transport.RoundTrip(req)
}

func (c *Client) hostsFiles(u *url.URL) bool {
	return u.Scheme == "https" && slices.Contains(fileHosts, u.Host) || strings.HasPrefix(c.api, u.Scheme+"://"+u.Host+"/")
}
