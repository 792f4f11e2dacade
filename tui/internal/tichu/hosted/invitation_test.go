package hosted

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/kit"
)

func TestOneKeyStepsThroughTheMachinesAddresses(t *testing.T) {
	env := &kit.Env{Lang: locale.English, Theme: kit.NewTheme(lipgloss.NewRenderer(io.Discard), false)}
	each := func(all ...string) func(string) []string { return func(string) []string { return all } }
	i := &invitation{screen: &screen{env: env, addresses: addresses{
		lines: each("ssh 192.0.2.1", "ssh 2001:db8::1"), links: each("http://192.0.2.1/", "http://[2001:db8::1]/"),
	}}}
	next := func() string {
		var grid kit.Grid
		i.Draw(grid.Reset(80, 21))
		kit.Dispatch(i.Page().Keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("a")})
		return strings.Join(grid.Rows(env.Theme), "\n")
	}
	first, second := next(), next()
	for _, text := range []string{"ssh 2001:db8::1", "http://[2001:db8::1]/", "Address 2 of 2"} {
		assert.NotContains(t, first, text)
		assert.Contains(t, second, text)
	}
	assert.Equal(t, kit.NewQR("http://[2001:db8::1]/"), i.qr)
	assert.Equal(t, first, next())
}
