package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"
)

// An Application is the bot as Discord's developer portal knows it. A field that Discord leaves out stays zero.
type Application struct {
	ID        ID     `json:"id"`
	Name      string `json:"name"`
	PublicKey string `json:"verify_key"` // in hexadecimal
	// EndpointURL is the Interactions Endpoint URL: a string, null, or nil if Discord did not say.
	EndpointURL json.RawMessage `json:"interactions_endpoint_url"`

	NeedsCodeGrant bool           `json:"bot_require_code_grant"` // an invite link alone cannot add the bot
	CustomLink     string         `json:"custom_install_url"`     // the install link, if it is not the one that Discord provides
	DefaultInstall *InstallParams `json:"install_params"`
	Installs       map[int]struct {
		Params *InstallParams `json:"oauth2_install_params"`
	} `json:"integration_types_config"` // by integration type

	Now time.Time `json:"-"` // Discord's clock, to the second
}

// InstallParams are what an install link asks for.
type InstallParams struct {
	Scopes      []string     `json:"scopes"`
	Permissions *Permissions `json:"permissions"`
}

// The integration types: an app that a server has added, and one that a user takes along.
const (
	installedOnServers = 0
	installedOnUsers   = 1
)

// HasEndpoint reports whether interactions go to an endpoint, and so none comes by the gateway.
func (a Application) HasEndpoint() bool {
	var address string
	return json.Unmarshal(a.EndpointURL, &address) == nil && address != ""
}

// UserInstall reports whether users may add the app to their accounts.
func (a Application) UserInstall() bool {
	_, allowed := a.Installs[installedOnUsers]
	return allowed
}

// ServerInstall returns what the link that Discord provides asks of a server, and whether a server may add the app at all.
func (a Application) ServerInstall() (asks *InstallParams, allowed bool) {
	install, allowed := a.Installs[installedOnServers]
	return cmp.Or(install.Params, a.DefaultInstall), allowed || len(a.Installs) == 0
}

// UserInstallURL returns the link that adds the app to a user's account.
func (a Application) UserInstallURL() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=applications.commands&integration_type=%d", a.ID, installedOnUsers)
}

// InviteURL returns the link that adds the bot to a server with the permissions that it needs.
func (a Application) InviteURL() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, Needed)
}

// Identify checks the token and learns which application it belongs to.
// Registration and the calls that take an interaction's token depend on it.
// It keeps trying through an outage, until ctx ends.
func (c *Client) Identify(ctx context.Context) (app Application, err error) {
	err = c.retryUntilDone(ctx, func() error {
		app, err = c.IdentifyOnce(ctx)
		return err
	})
	return app, err
}

// IdentifyOnce is [Client.Identify] without waiting out an outage.
func (c *Client) IdentifyOnce(ctx context.Context) (app Application, err error) {
	var header http.Header
	if err := c.do(ctx, call{op: "check the token", method: http.MethodGet, path: "/applications/@me", result: &app, header: &header}); err != nil {
		return Application{}, err
	}
	if app.ID == "" {
		return Application{}, errors.New("check the token: the answer names no application; check DISCORD_API_URL")
	}
	app.Now, _ = http.ParseTime(header.Get("Date"))
	c.app.Store(&app)
	return app, nil
}

// Guilds returns every server that the bot is in, or an error: never a part of the list.
func (c *Client) Guilds(ctx context.Context) (all []string, err error) {
	const pageSize = 200
	for after := "0"; ; after = all[len(all)-1] {
		page, err := c.guildsAfter(ctx, after, pageSize)
		if err != nil {
			return nil, err
		}
		if slices.Contains(page, after) {
			return nil, errors.New("list servers: the same page came twice")
		}
		if all = append(all, page...); len(page) < pageSize {
			return all, nil
		}
	}
}

// IsMember reports whether the bot's user is in a server. A server can add the
// commands without it, and no field of an interaction tells the two apart.
func (c *Client) IsMember(ctx context.Context, guild ID) (bool, error) {
	// Asking for the server itself would earn a refusal, and Discord counts those against us.
	next, err := c.guildsAfter(ctx, fmt.Sprint(guild.number()-1), 1)
	return slices.Contains(next, string(guild)), err
}

// guildsAfter returns a page of the bot's servers, in order of ID.
func (c *Client) guildsAfter(ctx context.Context, after string, limit int) (ids []string, err error) {
	var page []entity
	path := fmt.Sprintf("/users/@me/guilds?limit=%d&after=%s", limit, url.QueryEscape(after))
	err = c.do(ctx, call{op: "list servers", method: http.MethodGet, path: path, result: &page})
	slices.SortFunc(page, func(a, b entity) int { return cmp.Compare(a.ID.number(), b.ID.number()) })
	for _, guild := range page {
		ids = append(ids, string(guild.ID))
	}
	return ids, err
}
