package tui

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/serve"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/scorepad"
	"tichu-bowl/tui/internal/tichu/setup"
)

// Services is what the screens share, and what only the menu and hosting need.
type Services struct {
	saves.Shared
	// told counts the notices that have been shown, the last of them at toldAt.
	told   int
	toldAt time.Time
	// Address is where a table is hosted, unless the host says otherwise.
	Address string
	// Sleep waits, off the UI goroutine.
	Sleep func(time.Duration)
}

// NewServices opens the data folder, with the real clock and real chance.
func NewServices(options Options, renderer *lipgloss.Renderer) *Services {
	s := &Services{Shared: saves.Shared{Data: options.Data, Now: time.Now, Seed: rand.Uint64}, Sleep: time.Sleep, Address: serve.DefaultAddress}
	s.Notices = notice.NewLog(s.Data.Keep)
	s.Writer = retry.NewWriter(s.after)
	s.Settings, s.Games = saves.LoadSettings(s.Data, s.Writer), saves.NewGames(s.Data, s.Writer)
	s.Env = &kit.Env{Lang: cmp.Or(options.Lang, locale.English), Theme: kit.NewTheme(renderer, options.ASCII || s.Settings.ASCII)}
	s.Theme.SetColour(!s.Settings.NoColour)
	if options.Seed != nil {
		s.Seed = newSeeds(*options.Seed)
	}
	return s
}

// after runs work on the UI goroutine after a delay.
func (s *Services) after(delay time.Duration, work func()) {
	sleep := s.Sleep
	s.Background(func() func() {
		sleep(delay)
		return work
	})
}

func (s *Services) tichu() setup.Env  { return setup.Env(s.Shared) }
func (s *Services) pad() scorepad.Env { return scorepad.Env(s.Shared) }
func (s *Services) lanes() lanes.Env  { return lanes.Env(s.Shared) }

// newSeeds returns a source of random numbers that follow from one.
func newSeeds(seed uint64) func() uint64 { return rand.NewPCG(seed, 0).Uint64 }
