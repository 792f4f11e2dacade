package cli

import (
	"cmp"
	"os"
	"strings"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
)

// loadGlobalFlags picks the language and the data folder before the flags are parsed,
// since help and complaints about flags need the language too.
func loadGlobalFlags(p *console.Program, args []string) {
	named := cmp.Or(flagValue(args, "--data-dir"), os.Getenv("TICHU_BOWL_DATA"))
	p.Data = cmp.Or(store.Folder(named), store.DefaultFolder())
	saved, _ := p.Data.Settings()
	p.ASCII = saved.ASCII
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
