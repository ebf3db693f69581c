package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
)

// Register replaces all of the application's global commands. They are offered
// to users who install the app only if [Client.Identify] found that the portal allows that.
// It keeps trying through an outage, until ctx ends.
func (c *Client) Register(ctx context.Context, commands []Command) error {
	return c.retryUntilDone(ctx, func() error {
		_, body, err := c.registered(ctx) // Discord refuses a list that leaves out the Entry Point.
		if err != nil {
			return err
		}
		for _, command := range commands {
			body = append(body, command.wire(c.app.Load().UserInstall()))
		}
		return c.do(ctx, call{op: "register commands", method: http.MethodPut, path: c.commandsPath(), body: body})
	})
}

func (c *Client) commandsPath() string {
	return "/applications/" + c.app.Load().ID.inPath() + "/commands"
}

// registered returns the commands that Discord has. The Entry Point, which the portal
// makes for an application with Activities, comes apart and just as Discord sent it.
func (c *Client) registered(ctx context.Context) (commands []wireCommand, entryPoint []any, err error) {
	const entryPointType = 4
	var list []json.RawMessage
	err = c.do(ctx, call{op: "list commands", method: http.MethodGet, path: c.commandsPath() + "?with_localizations=true", result: &list})
	entryPoint = []any{}
	for _, raw := range list {
		var command wireCommand
		_ = json.Unmarshal(raw, &command) // What does not fit is another program's, and shows as a difference.
		if command.Type == entryPointType {
			entryPoint = append(entryPoint, raw)
		} else {
			commands = append(commands, command)
		}
	}
	return commands, entryPoint, err
}

// A CommandDiff names the commands in which Discord's list differs from ours.
type CommandDiff struct{ Missing, Changed, Extra []string }

// CompareCommands compares what Discord has registered with what [Client.Register] would send.
func (c *Client) CompareCommands(ctx context.Context, commands []Command) (CommandDiff, error) {
	list, _, err := c.registered(ctx)
	if err != nil {
		return CommandDiff{}, err
	}
	registered := map[string][]byte{}
	for _, w := range list {
		registered[w.Name], _ = json.Marshal(w) // A wireCommand always encodes, and keeps only the fields that we send.
	}
	var diff CommandDiff
	for _, command := range commands {
		theirs, ok := registered[command.Name]
		delete(registered, command.Name)
		if !ok {
			diff.Missing = append(diff.Missing, command.Name)
		} else if ours, _ := json.Marshal(command.wire(c.app.Load().UserInstall())); !bytes.Equal(ours, theirs) {
			diff.Changed = append(diff.Changed, command.Name)
		}
	}
	diff.Extra = slices.Sorted(maps.Keys(registered))
	return diff, nil
}
