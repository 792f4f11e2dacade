package console

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Unlimited is the most arguments of a command that takes any number.
const Unlimited = 1 << 30

// ErrReported ends a command whose output has already said what was wrong.
var ErrReported = errors.New("reported")

// Failure is an error of a command that was used rightly. Any other is one of usage.
type Failure struct{ Cause error }

func (f Failure) Error() string { return f.Cause.Error() }
func (f Failure) Unwrap() error { return f.Cause }

// Command is a command that is being put together.
type Command struct {
	*Program
	Cobra *cobra.Command
}

// Command starts a command that takes from least to most arguments.
func (p *Program) Command(use string, about message.Key, least, most int) *Command {
	return &Command{p, &cobra.Command{
		Use: use, Short: p.T(about), ValidArgsFunction: cobra.NoFileCompletions, DisableFlagsInUseLine: true,
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case WantsVersion(command):
				return pflag.ErrHelp
			case len(args) < least:
				return message.Err("cli.too-few", command.UseLine())
			case len(args) > most && command.HasSubCommands():
				return message.Err("cli.unknown-command", text.Excerpt(args[most]))
			case len(args) > most:
				return message.Err("cli.too-many", text.Excerpt(args[most]))
			}
			return nil
		},
	}}
}

// WantsVersion stands in for cobra's own --version. Its template would keep the linker
// from dropping unused methods, and the larger program starts more slowly.
func WantsVersion(command *cobra.Command) bool {
	version, _ := command.Flags().GetBool("version")
	help, _ := command.Flags().GetBool("help")
	return version && !help
}

// Does gives the command its work.
func (c *Command) Does(run func(args []string) error) *Command {
	c.Cobra.RunE = func(_ *cobra.Command, args []string) error {
		if err := run(args); err != nil {
			return Failure{err}
		}
		return nil
	}
	return c
}

// Refuses makes it wrong usage to run the command while wrong holds.
func (c *Command) Refuses(why message.Key, wrong func(args []string) bool) {
	earlier := c.Cobra.PreRunE
	c.Cobra.PreRunE = func(command *cobra.Command, args []string) error {
		if wrong(args) {
			return message.Err(why)
		} else if earlier != nil {
			return earlier(command, args)
		}
		return nil
	}
}

// Add makes subcommands.
func (c *Command) Add(subcommands ...func(*Program) *Command) {
	for _, sub := range subcommands {
		c.Cobra.AddCommand(sub(c.Program).Cobra)
	}
}

// CompleteFiles has the shell offer files as the arguments.
func (c *Command) CompleteFiles(extensions ...string) {
	c.Cobra.ValidArgsFunction = cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}
