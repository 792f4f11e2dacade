package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// help prints a command's help in the user's language.
func help(p *console.Program, command *cobra.Command) {
	p.Print(text.Wrap(command.Short, 80)...)
	if command.Long != "" {
		p.Print("")
		p.Print(strings.Split(strings.TrimSpace(command.Long), "\n")...)
	}
	section(p, "cli.usage", [][2]string{{command.UseLine(), ""}})
	section(p, "cli.commands", subcommands(command, ""))
	var flags [][2]string
	list := func(flag *pflag.Flag) {
		value, about := pflag.UnquoteUsage(flag)
		flags = append(flags, [2]string{"--" + flag.Name + " " + value, about})
	}
	command.LocalFlags().VisitAll(list)
	command.InheritedFlags().VisitAll(list)
	section(p, "cli.flags", flags)
}

// addCompletion adds cobra's own command, described in the user's language.
func addCompletion(p *console.Program, root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Short, completion.Long = p.T("cli.completion"), ""
	for _, shell := range completion.Commands() {
		shell.Short = p.T("cli.completion-for", shell.Name())
		shell.Long = p.T("cli.completion-how") + "\n  " + map[string]string{
			"bash":       "source <(tichu-bowl completion bash)",
			"zsh":        "source <(tichu-bowl completion zsh)",
			"fish":       "tichu-bowl completion fish | source",
			"powershell": "tichu-bowl completion powershell | Out-String | Invoke-Expression",
		}[shell.Name()]
		shell.Flags().Lookup("no-descriptions").Usage = p.T("cli.flag-no-descriptions")
	}
}

func subcommands(command *cobra.Command, prefix string) [][2]string {
	var rows [][2]string
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			rows = append(rows, [2]string{prefix + sub.Use, sub.Short})
			rows = append(rows, subcommands(sub, prefix+sub.Name()+" ")...)
		}
	}
	return rows
}

func section(p *console.Program, title message.Key, rows [][2]string) {
	if len(rows) == 0 {
		return
	}
	p.Print("", p.T(title))
	width := 0
	for _, row := range rows {
		width = max(width, text.Width(row[0]))
	}
	for _, row := range rows {
		for _, line := range text.Wrap(row[1], 76-width) {
			p.Print(strings.TrimRight("  "+text.Pad(row[0], width+2)+line, " "))
			row[0] = ""
		}
	}
}
