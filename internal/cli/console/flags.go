package console

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Flag adds a flag whose value is checked as it is read, and completed from offers.
func Flag[T any](c *Command, into *T, name, about string, parse func(string) (T, error), offers ...string) {
	c.Cobra.Flags().Func(name, about, func(value string) (err error) {
		*into, err = parse(text.Clean(value))
		return err
	})
	_ = c.Cobra.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(offers, cobra.ShellCompDirectiveNoFileComp))
}

// ChoiceFlag adds a flag that takes one of some words.
func ChoiceFlag[T ~string](c *Command, into *T, name string, about message.Key, choices ...string) {
	Flag(c, into, name, c.T(about), func(value string) (T, error) { return OneOf[T](value, choices) }, choices...)
}

// OneOf reads one of some words, in any letter case.
func OneOf[T ~string](value string, choices []string) (T, error) {
	value = strings.ToLower(strings.TrimSpace(value))
	if !slices.Contains(choices, value) {
		return "", message.Err("cli.not-one-of", text.Excerpt(value), strings.Join(choices, ", "))
	}
	return T(value), nil
}

// CountFlag adds a flag for a number from 1 to most. It starts as the default.
func (c *Command) CountFlag(count *int, name string, about message.Key, most int) {
	Flag(c, count, name, c.T(about, *count), func(value string) (int, error) {
		number, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || number < 1 || number > most {
			return 0, message.Err("cli.out-of-range", text.Excerpt(value), most)
		}
		return number, nil
	})
}

// TextFlag adds a flag for typed text, which it cleans.
func (c *Command) TextFlag(name string, about message.Key) *string {
	typed := new(string)
	Flag(c, typed, name, c.T(about), func(value string) (string, error) { return value, nil })
	return typed
}

// BoolFlag adds a flag that takes no value.
func (c *Command) BoolFlag(name string, about message.Key) *bool {
	return c.Cobra.Flags().Bool(name, false, c.T(about))
}

// JSONFlag adds --json.
func (c *Command) JSONFlag() *bool { return c.BoolFlag("json", "cli.flag-json") }

// Encodings are those that the shell offers for --encoding.
var Encodings = []string{"utf-8", "cp949", "windows-1252", "windows-1251", "shift_jis", "gbk"}

// EncodingFlag adds --encoding.
func (c *Command) EncodingFlag(into *text.Encoding) {
	Flag(c, into, "encoding", c.T("file.flag-encoding"), text.ParseEncoding, Encodings...)
}

// RangeFlags adds --from and --to.
func (c *Command) RangeFlags() *calendar.Range {
	within := new(calendar.Range)
	Flag(c, &within.From, "from", c.T("cli.flag-from"), calendar.ParseDay)
	Flag(c, &within.To, "to", c.T("cli.flag-to"), calendar.ParseDay)
	return within
}

// Given reports whether a flag was on the command line.
func (c *Command) Given(name string) bool { return c.Cobra.Flags().Changed(name) }
