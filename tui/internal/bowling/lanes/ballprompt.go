package lanes

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// ballPrompt enters a ball that is typed as a count or a mark.
type ballPrompt struct {
	promptContext
	line *kit.Input
	// refused is set while the line holds a refused ball, which typing replaces.
	refused bool
}

func newBallPrompt(context promptContext) *ballPrompt {
	return &ballPrompt{promptContext: context, line: kit.NewInput("")}
}

func (p *ballPrompt) empty() bool { return p.line.Value() == "" }

// midWord reports whether a letter would go on with a word, such as "strike".
func (p *ballPrompt) midWord() bool { return !p.empty() && !p.refused }

func (p *ballPrompt) clear() {
	p.line.Set("")
	p.refused = false
}

func (p *ballPrompt) edit(msg tea.KeyMsg) {
	if p.refused && msg.Type == tea.KeyRunes {
		p.line.Set("")
	}
	p.refused = false
	p.say(kit.Span{})
	p.line.Key(msg)
}

func (p *ballPrompt) submit() {
	typed := strings.Map(text.Qwerty, text.Clean(p.line.Value()))
	ball, err := bowling.ParseBall(typed, p.game())
	p.refused = err != nil
	if p.refused {
		p.say(kit.Bad.Of(p.env.Error(err)))
		return
	}
	p.enter(ball)
}

func (p *ballPrompt) draw(c kit.Canvas) { p.line.Prompt(c.Sub(0, 1, c.W, 1)) }

// promptContext is all that the ball prompt and the pin deck have of the scoreboard.
type promptContext struct {
	env *kit.Env
	// game returns the game that the next ball is rolled into.
	game  func() bowling.Game
	enter func(bowling.Ball)
	// say replaces the message under the prompt.
	say func(kit.Span)
}
