package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// importRules say which packages may not reach which others, however indirectly. Paths
// are written without the module's name.
var importRules = []struct{ why, from, except, to string }{
	{why: "Tichu and bowling stay apart", from: `(^|/)tichu(/|$)|^internal/serve`, to: `(^|/)bowling(/|$)`},
	{why: "bowling and Tichu stay apart", from: `(^|/)bowling(/|$)`, except: `^internal/cli`, to: `(^|/)tichu(/|$)`},
	{
		why: "what both games share knows neither", from: `^(tui/)?internal/`,
		except: `/(tichu|bowling|serve|cli|driver)(/|$)`, to: `(^|/)(tichu|bowling)(/|$)`,
	},
	{why: "the rules use the standard library alone", from: `^(tichu|bowling|assets)(/|$)`, to: `^(internal|tui|[^/]+\.[^/]+)(/|$)`},
	{why: "only the command line opens a screen", from: `^internal/`, except: `^internal/cli`, to: `^tui|/bubbletea$|/lipgloss$`},
	{why: "only main runs the command line", from: `^(internal|tui)`, except: `^internal/cli`, to: `^internal/cli`},
	{why: "a game in play knows no data folder", from: `^internal/tichu/(record|pad|flow|room|seat|bot)(/|$)|/tichu/table$|/kit$`, to: `^internal/store$`},
	{why: "the order of a game knows no computer player", from: `^internal/tichu/(record|pad|flow|club)$`, to: `/bot$`},
	{why: "the SSH server knows no game", from: `/sshd$`, to: `(^|/)tichu(/|$)`},
	{why: "training is not shipped", from: `^internal/cli$`, to: `/bot/training$`},
}

func TestImportsRunOneWayThroughAnyPackage(t *testing.T) {
	t.Parallel()
	listed, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "tichu-bowl/...").Output()
	require.NoError(t, err)
	for _, rule := range importRules {
		from, except, to := regexp.MustCompile(rule.from), regexp.MustCompile(rule.except), regexp.MustCompile(rule.to)
		checked := 0
		for line := range strings.Lines(string(listed)) {
			packages := strings.Fields(line)
			name := strings.TrimPrefix(packages[0], "tichu-bowl/")
			if !from.MatchString(name) || rule.except != "" && except.MatchString(name) {
				continue
			}
			checked++
			for _, path := range packages[1:] {
				other, own := strings.CutPrefix(path, "tichu-bowl/")
				if first, _, _ := strings.Cut(path, "/"); own || strings.Contains(first, ".") {
					assert.False(t, to.MatchString(other), "%s, but %s reaches %s", rule.why, name, other)
				}
			}
		}
		assert.Positive(t, checked, rule.why)
	}
}
