package lanes

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/scorekeeper"
	"tichu-bowl/tui/internal/kit"
)

// scoreboardOptions is what differs from one scoreboard to another.
type scoreboardOptions struct {
	// single is set when the board shows one game of the history, to correct it.
	// Such a board has no commands, and needs none of the other options.
	single *history.Entry
	// rematch opens a new match in this one's place.
	rematch func(bowling.Match)
	// averages is where a late bowler's average is looked up.
	averages func() averages
}

// scoreboard draws a match, and sends its keeper the steps that are entered.
type scoreboard struct {
	env     *kit.Env
	keeper  *scorekeeper.Keeper
	options scoreboardOptions

	ball *ballPrompt
	// deck and correction are nil unless they are in use.
	deck       *pinDeck
	correction *correction
	message    kit.Span
	firstShown int // the first bowler in view
	rolledLast int // the bowler who rolled last
}

func newScoreboard(env *kit.Env, keeper *scorekeeper.Keeper, options scoreboardOptions) *scoreboard {
	s := &scoreboard{env: env, keeper: keeper, options: options}
	s.ball = newBallPrompt(s.promptContext())
	return s
}

func (s *scoreboard) promptContext() promptContext {
	say := func(message kit.Span) { s.message = message }
	return promptContext{env: s.env, game: s.activeGame, enter: s.enter, say: say}
}

// activeGame returns the game that the next ball is rolled into.
func (s *scoreboard) activeGame() bowling.Game {
	match := s.keeper.Match()
	if s.correction != nil {
		return s.correction.game(match)
	}
	if up, playing := match.Up(); playing {
		return match.Bowlers()[up].Game
	}
	return finishedGame()
}

// finishedGame refuses every ball, as a match does in which nobody is up.
func finishedGame() bowling.Game {
	game, _ := bowling.ParseGame("XXXXXXXXXXXX", bowling.Standard)
	return game
}

// enter takes a ball from either prompt.
func (s *scoreboard) enter(ball bowling.Ball) {
	if s.correction != nil {
		s.correct(ball)
		return
	}
	up, _ := s.keeper.Match().Up()
	if !s.accepted(s.keeper.Do(history.Roll(ball))) {
		return
	}
	s.rolledLast = up
	bowler := s.keeper.Match().Bowlers()[up]
	if highlight, found := s.keeper.Highlight(bowler); found {
		s.message = kit.Alarm.Of(" ★ " + bowler.Initials + " · " + s.env.Say(highlight) + " ★ ")
	}
}

func (s *scoreboard) correct(ball bowling.Ball) {
	question, err := s.correction.add(s.env.Lang, s.keeper.Match(), ball)
	switch {
	case err != nil:
		s.refuse(err)
	case question != "":
		s.clearPrompts()
		s.message = kit.Accent.Of(question)
	default:
		s.commitCorrection()
	}
}

func (s *scoreboard) commitCorrection() { s.do(s.correction.step()) }

func (s *scoreboard) do(step history.Step) { s.accepted(s.keeper.Do(step)) }

// accepted shows the keeper's refusal or, if there is none, readies the next ball.
func (s *scoreboard) accepted(err error) bool {
	if err != nil {
		s.refuse(err)
		return false
	}
	s.reset()
	return true
}

func (s *scoreboard) refuse(err error) { s.message = kit.Bad.Of(s.env.Error(err)) }

// reset ends a correction, and clears whatever was half entered.
func (s *scoreboard) reset() {
	s.correction = nil
	s.clearPrompts()
}

func (s *scoreboard) clearPrompts() {
	s.message = kit.Span{}
	s.ball.clear()
	if s.deck != nil {
		s.deck.clear()
	}
}

func (s *scoreboard) undo() {
	s.reset()
	s.keeper.Undo()
}

func (s *scoreboard) redo() {
	s.reset()
	s.keeper.Redo()
}

func (s *scoreboard) rematch() {
	again, err := s.keeper.Rematch()
	if err != nil {
		s.refuse(err)
		return
	}
	s.options.rematch(again)
}

func (s *scoreboard) showStandings() {
	s.env.Open(&standings{
		env: s.env, match: s.keeper.Match(), detail: s.detail,
		rematch: s.rematch, roster: s.roster,
	})
}

func (s *scoreboard) roster() kit.Screen {
	return &roster{env: s.env, match: s.keeper.Match(), detail: s.detail, do: s.do, latecomer: s.latecomer}
}

func (s *scoreboard) latecomer() kit.Screen {
	join := func(entrant bowling.Entrant) { s.accepted(s.keeper.Join(entrant)) }
	return newLatecomer(s.env, s.keeper.Match(), s.options.averages, join)
}

// Under the board: a row for the leaders, four for the prompt and one of buttons.
const rowsUnderBoard = 6

// Draw draws the board and the prompt under it.
func (s *scoreboard) Draw(c kit.Canvas) {
	match, game := s.keeper.Match(), s.activeGame()
	b := board{
		env: s.env, match: match, name: s.name, click: s.moveTo,
		cursor: s.cursor(), active: game, selected: s.correction != nil && !s.correction.lacksBall(),
	}
	c, s.firstShown = b.draw(c, s.firstShown)
	if s.options.single == nil {
		c.Text(0, 0, leaders(s.env.Lang, match)...)
		if s.correction == nil {
			kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, s.commands().KeyedButtons(s.env))
		}
	}
	gap := (c.H - rowsUnderBoard) / 2
	c = c.Sub(0, 1+gap, c.W, deckRows)
	switch {
	case s.confirming():
	case s.deck != nil && !game.Finished():
		c = s.deck.draw(c)
	default:
		s.ball.draw(c)
		if s.message.Text == "" && !game.Finished() {
			c.Text(0, 2, kit.Muted.Of(s.env.T("lanes.ball-how")))
		}
	}
	c.Text(0, 0, s.headline()...)
	c.Paragraph(2, s.message.Style, s.message.Text)
}

func (s *scoreboard) confirming() bool { return s.correction != nil && s.correction.dropsBalls }

func (s *scoreboard) name(bowler bowling.Bowler) string {
	if s.options.single != nil {
		return s.options.single.Bowler
	}
	return bowler.Initials
}
