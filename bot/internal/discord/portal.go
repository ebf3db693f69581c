package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"
)

// A Portal is an application's settings in Discord's developer portal.
// A field that Discord leaves out stays zero.
type Portal struct {
	Application
	// HasEndpointField says whether an empty EndpointURL means "none", and not "unknown".
	HasEndpointField bool
	PublicKey        string // in hexadecimal

	NeedsCodeGrant  bool           // an invite link alone cannot add the bot
	NoServerInstall bool           // the app can be added to users only
	CustomLink      string         // the install link, if it is not the one that Discord provides
	Install         *InstallParams // what the link that Discord provides asks of a server

	Now time.Time // Discord's clock, to the second
}

// InstallParams are what an install link asks for.
type InstallParams struct {
	Scopes      []string     `json:"scopes"`
	Permissions *Permissions `json:"permissions"`
}

// Portal is [Client.Identify] with more detail, and without waiting out an outage.
func (c *Client) Portal(ctx context.Context) (Portal, error) {
	var w struct {
		ID         ID              `json:"id"`
		Name       string          `json:"name"`
		Endpoint   json.RawMessage `json:"interactions_endpoint_url"`
		PublicKey  string          `json:"verify_key"`
		CodeGrant  bool            `json:"bot_require_code_grant"`
		CustomLink string          `json:"custom_install_url"`
		Install    *InstallParams  `json:"install_params"`
		Installs   map[int]struct {
			Params *InstallParams `json:"oauth2_install_params"`
		} `json:"integration_types_config"`
	}
	var header http.Header
	if err := c.do(ctx, call{op: "check the token", method: http.MethodGet, path: "/applications/@me", result: &w, header: &header}); err != nil {
		return Portal{}, err
	}
	if w.ID == "" {
		return Portal{}, errors.New("check the token: the answer names no application; check DISCORD_API_URL")
	}
	onServers, installable := w.Installs[installedOnServers]
	_, onUsers := w.Installs[installedOnUsers]
	p := Portal{
		Application: Application{ID: w.ID, Name: w.Name, UserInstall: onUsers}, HasEndpointField: w.Endpoint != nil, PublicKey: w.PublicKey,
		NeedsCodeGrant: w.CodeGrant, NoServerInstall: len(w.Installs) > 0 && !installable,
		CustomLink: w.CustomLink, Install: cmp.Or(onServers.Params, w.Install),
	}
	_ = json.Unmarshal(w.Endpoint, &p.EndpointURL) // If it is absent or null, there is no URL.
	p.Now, _ = http.ParseTime(header.Get("Date"))
	c.app.Store(&p.Application)
	return p, nil
}

// A CommandDiff names the commands in which Discord's list differs from ours.
type CommandDiff struct{ Missing, Changed, Extra []string }

// CompareCommands compares what Discord has registered with what [Client.Register] would send.
func (c *Client) CompareCommands(ctx context.Context, commands []Command) (CommandDiff, error) {
	list, _, err := c.registered(ctx)
	if err != nil {
		return CommandDiff{}, err
	}
	registered := map[string]wireCommand{}
	for _, w := range list {
		registered[w.Name] = w
	}
	var diff CommandDiff
	for _, command := range commands {
		theirs, ok := registered[command.Name]
		delete(registered, command.Name)
		if !ok {
			diff.Missing = append(diff.Missing, command.Name)
		} else if !sameCommand(command.wire(c.userInstall()), theirs) {
			diff.Changed = append(diff.Changed, command.Name)
		}
	}
	diff.Extra = slices.Sorted(maps.Keys(registered))
	return diff, nil
}

// sameCommand compares the fields that we send, but not the optional ones that Discord has left out.
func sameCommand(ours, theirs wireCommand) bool {
	theirs.Type = cmp.Or(theirs.Type, ours.Type)
	if theirs.Contexts == nil {
		ours.Contexts = nil
	}
	if theirs.IntegrationTypes == nil {
		ours.IntegrationTypes = nil
	}
	if theirs.Names == nil {
		ours.Names = nil
	}
	if theirs.Descriptions == nil {
		ours.Descriptions = nil
	}
	dropUnknownTranslations(ours.Options, theirs.Options)
	a, _ := json.Marshal(ours) // A wireCommand always encodes.
	b, _ := json.Marshal(theirs)
	return bytes.Equal(a, b)
}

// dropUnknownTranslations removes from ours the translations that Discord has left out of theirs.
func dropUnknownTranslations(ours, theirs []wireOption) {
	for i := range min(len(ours), len(theirs)) {
		a, b := &ours[i], &theirs[i]
		if b.Descriptions == nil {
			a.Descriptions = nil
		}
		a.Choices = slices.Clone(a.Choices) // They are the caller's.
		for j := range min(len(a.Choices), len(b.Choices)) {
			if b.Choices[j].Names == nil {
				a.Choices[j].Names = nil
			}
		}
		dropUnknownTranslations(a.Options, b.Options)
	}
}
