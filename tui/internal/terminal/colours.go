package terminal

import (
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Dumb reports whether an environment names a terminal that cannot move its cursor.
func Dumb(environment []string) bool { return slices.Contains(environment, "TERM=dumb") }

// Renderer returns a renderer for the colours of the terminal that an environment
// names. The terminal itself is never asked, since it may not answer.
func Renderer(environment []string) *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	// colorprofile heeds NO_COLOR only if it reads as true, but any value counts.
	noColour := slices.ContainsFunc(environment, func(entry string) bool {
		value, found := strings.CutPrefix(entry, "NO_COLOR=")
		return found && value != ""
	})
	switch profile := colorprofile.Env(environment); {
	case noColour:
		renderer.SetColorProfile(termenv.Ascii)
	case profile >= colorprofile.ANSI256:
		renderer.SetColorProfile(termenv.ANSI256)
	case profile == colorprofile.ANSI:
		renderer.SetColorProfile(termenv.ANSI)
	default:
		renderer.SetColorProfile(termenv.Ascii)
	}
	return renderer
}
