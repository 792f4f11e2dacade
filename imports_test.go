package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The linter sees only direct imports.
func TestImportsRunOneWayThroughAnyPackage(t *testing.T) {
	const (
		tichu, bowling = "tichu-bowl/tichu", "tichu-bowl/bowling"
		bot, store     = "tichu-bowl/internal/bot", "tichu-bowl/internal/store"
		locale, tea    = "tichu-bowl/internal/locale", "github.com/charmbracelet/bubbletea"
		kit            = "tichu-bowl/tui/internal/kit"
	)
	listed, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	require.NoError(t, err)
	imports := map[string][]string{}
	for line := range strings.Lines(string(listed)) {
		words := strings.Fields(line)
		imports[words[0]] = words[1:]
	}
	for pkg, forbidden := range map[string][]string{
		"internal/record":      {bot, store, bowling, locale},
		"internal/flow":        {bot, store, bowling, locale},
		"internal/bot":         {bowling, store, locale},
		"internal/bot/coach":   {bowling, store, locale},
		"internal/cli":         {bot + "/released", bot + "/training"},
		"internal/pad":         {bot, store, bowling, locale},
		"internal/club":        {tea, bot, bowling, locale},
		"internal/store":       {tichu, bowling},
		"internal/room":        {tea, store, bowling, locale},
		"internal/history":     {tea, tichu, locale},
		"internal/sheet":       {tea, tichu, bowling, store, locale},
		"internal/gamesheet":   {tea, tichu, locale},
		"internal/scorekeeper": {tea, tichu, locale},
		"internal/season":      {tea, tichu, locale},
		"internal/host":        {tea, bowling, locale},
		"internal/server":      {tea, tichu, bowling, kit},
		"tui/internal/kit":     {store, bot},
		"tui/internal/table":   {store},
	} {
		require.NotEmpty(t, imports["tichu-bowl/"+pkg], pkg)
		for _, other := range forbidden {
			assert.NotContains(t, imports["tichu-bowl/"+pkg], other, pkg)
		}
	}
}
