// Package cli is the command line: commands, flags, and plain and JSON output.
// It knows no rules.
package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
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

// errReported ends a command whose output has already said what was wrong.
var errReported = errors.New("reported")

// failure is an error of a command that was used rightly. Any other is one of usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// program is one run of the command line.
type program struct {
	locale.Lang
	in       io.Reader
	out, err io.Writer
	ascii    bool
	data     store.Folder
	// unwritten is why some results could not be printed.
	unwritten error
}

// Run carries out a command line and returns its exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	p := &program{in: in, out: out, err: errOut}
	// While a word is being completed, a lone "-" starts a flag and is no gutter ball.
	if len(args) == 0 || !strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		args = escapeGutterArgs(args)
	}
	p.loadGlobalFlags(args)
	root := p.rootCommand()
	if !opensMenu(args) {
		root.AddCommand(p.tichuCommand(), p.bowlingCommand())
		p.addCompletion(root)
	}
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if p.unwritten != nil {
		err = failure{message.Err("cli.unwritten", p.unwritten)}
	}
	if err == nil {
		return 0
	}
	if crash, ok := errors.AsType[tui.CrashError](err); ok {
		_, _ = io.WriteString(p.err, crash.Trace)
	}
	if !errors.Is(err, errReported) {
		p.warn("tichu-bowl: " + p.Error(err))
	}
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailure
	}
	p.warn(p.T("cli.try-help", command.CommandPath()))
	return exitUsage
}

// loadGlobalFlags picks the language and the data folder before the flags are parsed,
// since help and complaints about flags need the language too.
func (p *program) loadGlobalFlags(args []string) {
	named := cmp.Or(flagValue(args, "--data-dir"), os.Getenv("TICHU_BOWL_DATA"))
	p.data = cmp.Or(store.Folder(named), store.DefaultFolder())
	saved, _ := p.data.Settings()
	p.ascii = saved.ASCII
	for _, name := range []string{flagValue(args, "--lang"), saved.Lang, localeName()} {
		var known bool
		p.Lang, known = locale.Parse(name)
		if known {
			return
		}
	}
}

// opensMenu reports whether there are only global flags. The menu is then up sooner,
// without the commands being built.
func opensMenu(args []string) bool {
	for i := 0; i < len(args); i++ {
		switch flag, _, joined := strings.Cut(args[i], "="); {
		case flag != "--lang" && flag != "--data-dir" && flag != "--ascii":
			return false
		case flag != "--ascii" && !joined:
			i++
		}
	}
	return true
}

// flagValue returns the last value given to a flag.
func flagValue(args []string, flag string) (value string) {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if joined, ok := strings.CutPrefix(arg, flag+"="); ok {
			value = joined
		} else if arg == flag && i+1 < len(args) {
			value = args[i+1]
		}
	}
	return value
}

func (p *program) rootCommand() *cobra.Command {
	root := p.command("tichu-bowl", "cli.root", 0, 0, func([]string) error { return p.show(nil, nil) })
	root.SetOut(p.out)
	root.SetErr(p.err)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) {
		if wantsVersion(command) {
			p.say("tichu-bowl " + buildVersion())
		} else {
			p.help(command)
		}
	})

	flags := root.PersistentFlags()
	choiceFlag(root, flags, "lang", p.T("cli.flag-lang"), []string{"en", "ko"}, func(string) {})
	flags.BoolVar(&p.ascii, "ascii", p.ascii, p.T("cli.flag-ascii"))
	flags.String("data-dir", "", p.T("cli.flag-data-dir"))
	flags.BoolP("help", "h", false, p.T("cli.flag-help"))
	flags.Bool("version", false, p.T("cli.flag-version"))
	_ = root.MarkPersistentFlagDirname("data-dir")
	return root
}

// command makes a command that takes from least to most arguments.
func (p *program) command(use string, about message.Key, least, most int, run func([]string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: p.T(about), ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case wantsVersion(command):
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
		DisableFlagsInUseLine: true,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := run(args); err != nil {
				return failure{err}
			}
			return nil
		},
	}
}

// wantsVersion stands in for cobra's own --version. Its template would keep the linker
// from dropping unused methods, and the larger program starts more slowly.
func wantsVersion(command *cobra.Command) bool {
	version, _ := command.Flags().GetBool("version")
	help, _ := command.Flags().GetBool("help")
	return version && !help
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "dev")
	}
	return cmp.Or(version, "dev")
}

// show opens the full-screen program.
func (p *program) show(start tui.Start, seed *uint64) error {
	return p.onTerminal(func(in, out *os.File) error { return tui.Run(p.options(start, seed), in, out) })
}

func (p *program) onTerminal(run func(in, out *os.File) error) error {
	in, inIsFile := p.in.(*os.File)
	out, outIsFile := p.out.(*os.File)
	if !inIsFile || !outIsFile {
		return message.Err("app.no-terminal")
	}
	return run(in, out)
}

func (p *program) options(start tui.Start, seed *uint64) tui.Options {
	return tui.Options{Lang: p.Lang, ASCII: p.ascii, Data: p.data, Seed: seed, Start: start, Warn: p.warn}
}

// read returns the content of a file, or of standard input for "-".
func (p *program) read(path string, limit int) ([]byte, error) {
	if path == "-" {
		return text.Read(p.in, limit)
	}
	return store.ReadFile(path, limit)
}
