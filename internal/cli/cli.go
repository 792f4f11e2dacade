// Package cli is the command line: its global flags, help and exit status. Each game's
// commands are in a folder below.
package cli

import (
	"cmp"
	"errors"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/cli/bowlingcli"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/cli/tichucli"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui"
)

// version is stamped in by a release build.
var version string

// The exit statuses beside 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

// Run carries out a command line and returns its exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	p := &console.Program{In: in, Out: out, ErrOut: errOut}
	// While a word is being completed, a lone "-" starts a flag and is no gutter ball.
	if len(args) == 0 || !strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		args = bowlingcli.EscapeGutterArgs(args)
	}
	loadGlobalFlags(p, args)
	root := rootCommand(p, args)
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if p.Unwritten != nil {
		err = console.Failure{Cause: message.Err("cli.unwritten", p.Unwritten)}
	}
	if err == nil {
		return 0
	}
	if crash, ok := errors.AsType[tui.CrashError](err); ok {
		_, _ = io.WriteString(p.ErrOut, crash.Trace)
	}
	if !errors.Is(err, console.ErrReported) {
		p.Warn("tichu-bowl: " + p.Error(err))
	}
	if _, failed := errors.AsType[console.Failure](err); failed {
		return exitFailure
	}
	p.Warn(p.T("cli.try-help", command.CommandPath()))
	return exitUsage
}

func rootCommand(p *console.Program, args []string) *cobra.Command {
	c := p.Command("tichu-bowl", "cli.root", 0, 0).Does(func([]string) error { return p.Show(nil, nil) })
	root := c.Cobra
	root.SetOut(p.Out)
	root.SetErr(p.ErrOut)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) {
		if console.WantsVersion(command) {
			p.Print("tichu-bowl " + buildVersion())
		} else {
			help(p, command)
		}
	})

	flags := root.PersistentFlags()
	console.ChoiceFlag(c, new(locale.Lang), "lang", "cli.flag-lang", "en", "ko")
	flags.AddFlag(root.Flags().Lookup("lang"))
	flags.BoolVar(&p.ASCII, "ascii", p.ASCII, p.T("cli.flag-ascii"))
	flags.String("data-dir", "", p.T("cli.flag-data-dir"))
	flags.BoolP("help", "h", false, p.T("cli.flag-help"))
	flags.Bool("version", false, p.T("cli.flag-version"))
	_ = root.MarkPersistentFlagDirname("data-dir")
	if !opensMenu(args) {
		c.Add(tichucli.Command, bowlingcli.Command)
		addCompletion(p, root)
	}
	return root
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

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "dev")
	}
	return cmp.Or(version, "dev")
}
