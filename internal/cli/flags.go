package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
)

// unlimited is the most arguments of a command that takes any number.
const unlimited = 1 << 30

// valueFlag adds a flag whose value is checked as it is read, and completed
// from offers.
func valueFlag(
	command *cobra.Command, flags *pflag.FlagSet, name, about string, offers []string, read func(string) error,
) {
	flags.Func(name, about, func(value string) error { return read(text.Clean(value)) })
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(offers, cobra.ShellCompDirectiveNoFileComp))
}

func choiceFlag(command *cobra.Command, flags *pflag.FlagSet, name, about string, choices []string, set func(string)) {
	valueFlag(command, flags, name, about, choices, func(value string) error {
		choice, err := oneOf(value, choices)
		set(choice)
		return err
	})
}

func oneOf(value string, choices []string) (string, error) {
	value = strings.ToLower(strings.TrimSpace(value))
	if !slices.Contains(choices, value) {
		return "", message.Err("cli.not-one-of", text.Excerpt(value), strings.Join(choices, ", "))
	}
	return value, nil
}

func (p *program) seedFlag(command *cobra.Command, seed **uint64) {
	valueFlag(command, command.Flags(), "seed", p.T("cli.flag-seed"), nil, func(value string) error {
		value = strings.TrimSpace(value)
		number, err := strconv.ParseUint(value, 10, 64)
		if negative, signedErr := strconv.ParseInt(value, 10, 64); err != nil && signedErr != nil {
			return message.Err("cli.not-a-number", text.Excerpt(value))
		} else if err != nil {
			number = uint64(negative)
		}
		*seed = &number
		return nil
	})
}

func levelNames() []string {
	var names []string
	for _, level := range record.Levels() {
		names = append(names, string(level))
	}
	return names
}

func (p *program) levelFlag(command *cobra.Command, name string, about message.Key, level *record.Level) {
	choose := func(choice string) { *level = record.Level(choice) }
	choiceFlag(command, command.Flags(), name, p.T(about), levelNames(), choose)
}

// countFlag adds a flag for a number from 1 to most. It starts as the default.
func (p *program) countFlag(command *cobra.Command, name string, about message.Key, most int, count *int) {
	valueFlag(command, command.Flags(), name, p.T(about, *count), nil, func(value string) (err error) {
		*count, err = strconv.Atoi(strings.TrimSpace(value))
		if err != nil || *count < 1 || *count > most {
			return message.Err("cli.out-of-range", text.Excerpt(value), most)
		}
		return nil
	})
}

const mostEffort = 1_000_000

func (p *program) effortFlag(command *cobra.Command, effort *int) {
	*effort = bot.DefaultEffort
	p.countFlag(command, "effort", "cli.flag-effort", mostEffort, effort)
}

func (p *program) seatFlag(command *cobra.Command, about message.Key, name **string) {
	valueFlag(command, command.Flags(), "seat", p.T(about), nil, func(value string) error {
		*name = &value
		return nil
	})
}

func (p *program) jsonFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, p.T("cli.flag-json"))
}

// flagError puts the flag parser's complaints in the user's language.
func flagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return message.Err("cli.unknown-flag", text.Excerpt(unknown.GetSpecifiedName()))
	}
	if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return message.Err("cli.value-needed", empty.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return message.Err("file.in", "--"+invalid.GetFlag().Name, invalid.Unwrap())
	}
	return err
}
