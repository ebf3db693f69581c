package sandbox

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	chatInput      = 1
	messageCommand = 3
	entryPoint     = 4

	maxMessageCommands = 15
	maxOptionLength    = 6000
	maxCommandSize     = 8000
)

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)
	locales     = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")
)

func (s *Sandbox) getCommands(r *request) (any, *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return list(slices.Concat(s.commands, s.entryPoints)), s.checkApplication(r)
}

// EnableActivities makes the Entry Point command that the portal does, which no list of commands may then leave out.
func (s *Sandbox) EnableActivities() {
	const discordLaunches = 2
	s.write(func() {
		s.entryPoints = []Command{{ID: s.newID(), Type: entryPoint, Naming: Naming{Name: "launch", Description: "Launch an activity"}, Handler: discordLaunches}}
	})
}

func (s *Sandbox) checkApplication(r *request) *refusal {
	if r.id("application_id") != s.bot.id {
		return refuse(MissingAccess).asViolation("the application's ID is not the bot's")
	}
	return nil
}

// putCommands replaces every command. One that keeps its name keeps its ID.
func (s *Sandbox) putCommands(r *request) (any, *refusal) {
	var commands []Command
	if no := cmp.Or(s.checkApplication(r), r.decode(&commands)); no != nil {
		return nil, no
	}
	s.mu.Lock()
	defer s.unlock()
	for _, kept := range s.entryPoints {
		i := slices.IndexFunc(commands, func(c Command) bool { return reflect.DeepEqual(c, kept) })
		if i < 0 {
			return nil, refuse(EntryPointOmitted)
		}
		commands = slices.Delete(commands, i, i+1)
	}
	names, onMessages := nameSet{}, 0
	no := each("", commands, 0, 100, func(c Command) *refusal {
		if c.Type == messageCommand {
			onMessages++
		}
		return cmp.Or(c.check(), c.checkInstall(s.userInstall), names.add(c.Naming), count("", onMessages, 0, maxMessageCommands))
	})
	if no != nil {
		return nil, no
	}
	s.usages = nil
	for i := range commands {
		c := &commands[i]
		c.Type, c.ID = cmp.Or(c.Type, chatInput), s.newID()
		if old := slices.IndexFunc(s.commands, func(old Command) bool { return old.Name == c.Name }); old >= 0 {
			c.ID = s.commands[old].ID
		}
		if c.Type == chatInput {
			s.usages = append(s.usages, flatten(Usage{c.Name, c.Naming, c.Options, c})...)
		}
	}
	s.commands = list(commands)
	return s.commands, nil
}

func (c Command) check() *refusal {
	if size := (Option{Naming: c.Naming, Options: c.Options}).size(); size > maxCommandSize {
		return invalid("", "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (%d)", maxCommandSize)
	}
	return cmp.Or(
		c.checkType(),
		each("contexts", c.Contexts, 0, 3, func(n int) *refusal { return between("", n, 0, 2) }),
		each("integration_types", c.IntegrationTypes, 0, 2, func(n int) *refusal { return between("", n, 0, 1) }),
		checkOptions(c.Options, 0),
	)
}

// checkType checks what a command's type asks of its name, description and options.
func (c Command) checkType() *refusal {
	if c.Type != messageCommand {
		return cmp.Or(between("type", cmp.Or(c.Type, chatInput), chatInput, chatInput), c.Naming.check())
	}
	if c.Description != "" || len(c.Descriptions)+len(c.Options) > 0 {
		return invalid("description", "APPLICATION_COMMAND_CONTEXT_MENU_INVALID", "Context menu commands cannot have a description or options")
	}
	return localized("name", c.Name, c.Names, 32)
}

// checkOptions checks the options under a command (parent 0) or a branch of one.
func checkOptions(options []Option, parent OptionType) *refusal {
	names, optional := nameSet{}, false
	return each("options", options, 0, 25, func(o Option) *refusal {
		switch {
		case o.isBranch() != options[0].isBranch(),
			parent == Subcommand && o.isBranch(),
			parent == SubcommandGroup && o.Type != Subcommand,
			!o.isBranch() && len(o.Options) > 0:
			return invalid("type", "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "Sub-command and sub-command group option types are mutually exclusive to all other types")
		case o.Required && (optional || o.isBranch()):
			return invalid("required", "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before non-required options")
		}
		optional = !o.Required
		return cmp.Or(o.check(), names.add(o.Naming))
	})
}

func (o Option) check() *refusal {
	takesChoices := o.Type == StringOption || o.Type == IntegerOption
	switch {
	case o.Autocomplete && len(o.Choices) > 0:
		return invalid("autocomplete", "APPLICATION_COMMAND_OPTION_AUTOCOMPLETE_INVALID", "Cannot configure autocomplete with choices")
	case !takesChoices && (o.Autocomplete || len(o.Choices) > 0):
		return invalid("choices", "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Cannot configure choices for this type of option")
	}
	var badType *refusal
	if o.Type != AttachmentOption {
		badType = between("type", int(o.Type), int(Subcommand), int(ChannelOption))
	}
	longest := cmp.Or(o.MaxLength, maxOptionLength)
	return cmp.Or(
		badType,
		o.Naming.check(),
		between("max_length", longest, 1, maxOptionLength),
		between("min_length", o.MinLength, 0, longest),
		checkChoices(o.Choices, o.Type),
		checkOptions(o.Options, o.Type),
	)
}

func (n Naming) check() *refusal {
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		if !commandName.MatchString(name) || name != strings.ToLower(name) {
			return invalid("name", "APPLICATION_COMMAND_INVALID_NAME", "Command name %q is invalid", name)
		}
	}
	return cmp.Or(localized("name", n.Name, n.Names, 32), localized("description", n.Description, n.Descriptions, 100))
}

// localized checks the length of a text and of its translations.
func localized(field, text string, translations map[string]string, most int) *refusal {
	for locale, translation := range translations {
		no := length(locale, translation, 1, most)
		if !slices.Contains(locales, locale) {
			no = invalid(locale, "ENUM_TYPE_COERCE", "Value %q is not a valid enum value.", locale)
		}
		if no != nil {
			return no.within(field + "_localizations")
		}
	}
	return length(field, text, 1, most)
}

// A nameSet holds the names of siblings, which must differ in every locale.
type nameSet map[[2]string]bool

func (set nameSet) add(n Naming) *refusal {
	for _, locale := range locales {
		key := [2]string{locale, cmp.Or(n.Names[locale], n.Name)}
		if set[key] {
			return invalid("name", "APPLICATION_COMMANDS_DUPLICATE_NAME", "Name %q is already used", key[1])
		}
		set[key] = true
	}
	return nil
}

// size counts toward a command's limit, each text in its longest translation.
func (o Option) size() int {
	longest := func(text string, translations map[string]string) int {
		n := utf8.RuneCountInString(text)
		for _, translation := range translations {
			n = max(n, utf8.RuneCountInString(translation))
		}
		return n
	}
	size := longest(o.Name, o.Names) + longest(o.Description, o.Descriptions)
	for _, c := range o.Choices {
		size += longest(c.Name, c.Names) + longest(c.Text(), nil)
	}
	for _, child := range o.Options {
		size += child.size()
	}
	return size
}
