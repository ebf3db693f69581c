package handler

import (
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/locale"
)

// Commands returns the commands to register, described from the catalogues' "command" and "choice" tables.
func Commands() []discord.Command {
	commands := []discord.Command{{Name: "sudoku"}, {Name: "sudoku-admin", Permissions: discord.ManageServer, ServersOnly: true}}
	for i := range commands {
		c := &commands[i]
		c.Description, c.Descriptions = translated("command." + c.Name + ".about")
		for _, r := range table() {
			name, ok := strings.CutPrefix(r.name, "/"+c.Name+" ")
			if !ok {
				continue
			}
			sub := discord.Option{Type: discord.Subcommand, Name: name, Options: r.options}
			sub.Description, sub.Descriptions = translated("command." + name + ".about")
			for j := range sub.Options {
				o := &sub.Options[j]
				o.Description, o.Descriptions = translated("command." + name + "." + o.Name)
			}
			c.Options = append(c.Options, sub)
		}
	}
	onMessages := discord.Command{Name: solveThis, OnMessages: true}
	_, onMessages.Names = translated("command.solve_this")
	return append(commands, onMessages)
}

// translated returns a message in English, and in the other languages by Discord's locale.
func translated(id string) (string, map[string]string) {
	others := make(map[string]string)
	for _, l := range locale.Languages()[1:] {
		others[string(l)] = l.Say(id)
	}
	return locale.English.Say(id), others
}

func options(o ...discord.Option) []discord.Option { return o }

func text(name string) discord.Option { return discord.Option{Name: name} }

func required(o discord.Option) discord.Option {
	o.Required = true
	return o
}

// choice is a text option whose values are named in the catalogues' "choice" table.
func choice[V any](name string, values ...V) discord.Option {
	return discord.Option{Name: name, Choices: choices("choice", values...)}
}

// choices names an option's values from a table of the catalogues.
func choices[V any](table string, values ...V) (all []discord.Choice) {
	for _, v := range values {
		c := discord.Choice{Value: fmt.Sprint(v)}
		c.Name, c.Names = translated(table + "." + c.Value)
		all = append(all, c)
	}
	return all
}
