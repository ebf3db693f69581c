package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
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
	body, err := c.download(ctx, a.URL)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if err != nil {
		c.log.Warn("could not download an attachment", "err", err)
		return nil, fmt.Errorf("download an attachment: %w", err)
	}
	return body, nil
}

func (c *Client) download(ctx context.Context, address string) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	resp, err := (&http.Client{Transport: fileTransport{c}}).Do(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		resp.Body.Close()
		return nil, fmt.Errorf("HTTP %d", resp.StatusCode)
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
	if u.Scheme == "https" && slices.Contains(fileHosts, u.Host) {
		return true
	}
	return c.standIn != nil && u.Scheme == c.standIn.Scheme && u.Host == c.standIn.Host
}
