package lanes

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/tui/internal/kit"
)

// scoreboardOptions is what differs from one scoreboard to another.
type scoreboardOptions struct {
	// single is set when the board shows one game of the history, to correct it.
	// Such a board has no commands, and needs none of the other options.
	single *history.Entry
	// league is set for a league's pairing, which needs none of them either.
	league *League
	// rematch opens a new match in this one's place.
	rematch func(bowling.Match)
	// averages is where the average of a late or absent bowler is looked up.
	averages func() averages
	// link ties the initials of someone who comes in to their full name.
	link func(bowling.Entrant)
}

// scoreboard draws a match, and sends its keeper the steps that are entered.
type scoreboard struct {
	env     *kit.Env
	keeper  *match.Keeper
	options scoreboardOptions

	ball *ballPrompt
	// deck and correction are nil unless they are in use.
	deck       *pinDeck
	correction *correction
	message    kit.Span
	firstShown int // the first bowler in view
	rolledLast int // the bowler who rolled last
}

func newScoreboard(env *kit.Env, keeper *match.Keeper, options scoreboardOptions) *scoreboard {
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
	match := s.match()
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
	up, _ := s.match().Up()
	if !s.accepted(s.keeper.Do(match.Roll(ball))) {
		return
	}
	s.rolledLast = up
	bowler := s.match().Bowlers()[up]
	if highlight, found := s.keeper.Highlight(bowler); found {
		s.message = kit.Alarm.Of(" ★ " + s.name(bowler.Entrant) + " · " + s.env.Say(highlight) + " ★ ")
	}
}

func (s *scoreboard) correct(ball bowling.Ball) {
	question, err := s.correction.add(s.env.Lang, s.match(), ball)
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

func (s *scoreboard) commitCorrection() {
	was := s.correction.original(s.match())
	if s.accepted(s.keeper.Do(s.correction.step())) && s.options.single != nil {
		s.message = kit.Good.Of(s.env.T("stats.corrected", was.Total(), s.match().Bowlers()[0].Game.Total()))
	}
}

func (s *scoreboard) do(step match.Step) { s.accepted(s.keeper.Do(step)) }

// try is do for a form, which shows the refusal itself.
func (s *scoreboard) try(step match.Step) error {
	s.reset()
	return s.keeper.Do(step)
}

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

// offersRematch says whether the match is over, with someone left to bowl another.
func (s *scoreboard) offersRematch() bool {
	if s.options.rematch == nil || !s.match().Finished() {
		return false
	}
	_, err := s.keeper.Rematch()
	return err == nil
}

func (s *scoreboard) showStandings() { s.env.Open(&standings{board: s, match: s.match()}) }

// Under the status: four rows for the prompt and one of buttons.
const promptRows = deckRows + 1

// status returns the lines right under the board, and the rows kept for them.
func (s *scoreboard) status(match bowling.Match) (lines []kit.Line, rows int) {
	switch {
	case s.teams() != nil:
		return s.options.league.Status(match), leagueStatusRows
	case s.options.single != nil:
		return nil, 1
	}
	return []kit.Line{s.leaders(match)}, 1
}

// Draw draws the board and the prompt under it.
func (s *scoreboard) Draw(c kit.Canvas) {
	match, game := s.match(), s.activeGame()
	status, statusRows := s.status(match)
	b := board{
		absentLabel: s.absentLabel,
		env:         s.env, match: match, teams: s.teams(), name: s.nameWithin, league: s.options.league, click: s.moveTo,
		cursor: s.cursor(), active: game, selected: s.correction != nil && !s.correction.lacksBall(),
	}
	c, s.firstShown = b.draw(c, statusRows+promptRows, s.firstShown)
	c.Rows(0, 0, status[:min(len(status), statusRows)])
	if s.options.single == nil && s.correction == nil {
		kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, s.commands().KeyedButtons(s.env))
	}
	gap := (c.H - statusRows - promptRows) / 2
	c = c.Sub(0, statusRows+gap, c.W, deckRows)
	switch {
	case s.confirming():
	case s.deck != nil && !game.Finished():
		c = s.deck.draw(c)
	default:
		s.ball.draw(c)
		if s.message.Text == "" && !game.Finished() {
			hint := s.hint()
			c.Paragraph(2, hint.Style, hint.Text)
		}
	}
	c.Text(0, 0, s.headline()...)
	c.Paragraph(2, s.message.Style, s.message.Text)
}

func (s *scoreboard) confirming() bool { return s.correction != nil && s.correction.dropsBalls }
