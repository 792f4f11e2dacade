package tichucli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tichu"
)

func reviewCommand(p *console.Program) *console.Command {
	c := p.Command("review FILE", "review.command", 1, 1)
	options, seed := coach.ReviewOptions{Effort: coach.ReviewEffort}, new(uint64(0))
	name, choice, asJSON := c.TextFlag("seat", "review.flag-seat"), logFlags(c), c.JSONFlag()
	c.CountFlag(&options.Effort, "effort", "cli.flag-effort", mostEffort)
	seedFlag(c, &seed)
	c.CompleteFiles("tichu", "tch")
	return c.Does(func(args []string) error {
		path := args[0]
		game, err := readRecord(p, path, *choice)
		if err == nil {
			options.Seats, game.Err = seatsToReview(game.Record, *name, c.Given("seat"))
			err = store.In(path, game.Err)
		}
		if err != nil && *asJSON {
			p.PrintJSON(illegalResult(path, game))
			return console.ErrReported
		}
		if err != nil {
			return err
		}
		options.Seed, options.Names = *seed, game.Record.Players
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return reviewGame(ctx, p, path, game.Record, options, *asJSON)
	})
}

// seatsToReview returns the seat of a name or, without one, all four.
func seatsToReview(game *record.Game, name string, named bool) ([]tichu.Seat, error) {
	if len(game.Rounds()) == 0 {
		return nil, message.Err("review.no-round")
	}
	if !named {
		return []tichu.Seat{0, 1, 2, 3}, nil
	}
	seat, err := game.FindSeat(name)
	return []tichu.Seat{seat}, err
}

// reviewGame prints each round as it is done. If ctx ends, it sums up those that are.
func reviewGame(ctx context.Context, p *console.Program, path string, game *record.Game, options coach.ReviewOptions, asJSON bool) error {
	var done []review.Judged
	words, progress, all := review.Words{Lang: p.Lang, Players: game.Players}, p.Progress(), len(game.Rounds())
	for index := range all {
		progress.Update(func() string { return p.T("review.progress", index+1, all) })
		round, err := review.Judge(ctx, game.Rules, game.Rounds(), index, options)
		progress.Clear()
		if err != nil {
			break
		}
		done = append(done, round)
		if !asJSON {
			printReviewed(p, words, round)
		}
	}
	if asJSON {
		p.PrintJSON(reviewResult(path, game, done, options.Seats))
	} else if len(done) > 0 {
		p.Print(p.T("review.summary", len(done)))
		for _, row := range words.Summaries(done, options.Seats) {
			p.Print("  " + row)
		}
	}
	if len(done) < all {
		return message.Err("review.interrupted", len(done), all)
	}
	return nil
}

func printReviewed(p *console.Program, words review.Words, round review.Judged) {
	p.Print(p.T("review.round", round.Index+1, round.Total()[tichu.TeamA], round.Total()[tichu.TeamB]))
	mistakes := round.Mistakes()
	if len(mistakes) == 0 {
		p.Print("  " + p.T("review.none"))
	}
	for _, m := range mistakes {
		p.Print("  " + p.T("review.mistake", words.Who(m), m.Step, m.Points))
		for _, fact := range words.Facts(m) {
			p.Print("    " + fact.Label + fact.Text)
		}
	}
	p.Print("")
}

type reviewedGame struct {
	File     string           `json:"file"`
	OK       bool             `json:"ok"`
	Rounds   int              `json:"rounds"`
	Complete bool             `json:"complete"`
	Mistakes []reviewedMove   `json:"mistakes"`
	Players  []reviewedPlayer `json:"players"`
}

type reviewedMove struct {
	Round     int              `json:"round"`
	Move      int              `json:"move"`
	Player    string           `json:"player"`
	StandIn   bool             `json:"stand_in,omitempty"`
	Kind      string           `json:"kind"`
	Hand      string           `json:"hand"`
	Table     string           `json:"table"`
	CardsLeft [tichu.Seats]int `json:"cards_left"`
	Made      string           `json:"made"`
	Better    string           `json:"better"`
	Points    int              `json:"points"`
	Why       string           `json:"why"`
}

type reviewedPlayer struct {
	Name      string  `json:"name"`
	Rounds    int     `json:"rounds"`
	Decisions int     `json:"decisions"`
	Mistakes  int     `json:"mistakes"`
	Points    int     `json:"points"`
	Calls     int     `json:"call_points"`
	Exchange  int     `json:"exchange_points"`
	Plays     int     `json:"play_points"`
	PerRound  float64 `json:"points_per_round"`
}

func reviewResult(path string, game *record.Game, done []review.Judged, seats []tichu.Seat) reviewedGame {
	result := reviewedGame{
		File: path, OK: true, Rounds: len(done), Complete: len(done) == len(game.Rounds()), Mistakes: []reviewedMove{},
	}
	for _, round := range done {
		for _, m := range round.Mistakes() {
			result.Mistakes = append(result.Mistakes, moveResult(game, m))
		}
	}
	for _, seat := range seats {
		s := review.Summarise(done, seat)
		result.Players = append(result.Players, reviewedPlayer{
			Name: game.Players[seat], Rounds: s.Rounds, Decisions: s.Decisions, Mistakes: s.Mistakes,
			Points: s.Points(), Calls: s.Calls, Exchange: s.Exchange, Plays: s.Plays, PerRound: tenths(s.PerRound()),
		})
	}
	return result
}

func moveResult(game *record.Game, m review.Mistake) reviewedMove {
	line := func(a tichu.Action) string {
		if m.Call == tichu.Small && a.Verb != tichu.CallSmall || m.OutOfTurn() && a.Verb == tichu.Pass {
			return "" // Not calling, or not bombing, leaves no line in a record.
		}
		return game.Words().Line(a)
	}
	move := reviewedMove{
		Round: m.Round + 1, Move: m.Step, Player: game.Players[m.Made.Seat], StandIn: m.StandIn, Kind: decisionKind(m),
		Hand: tichu.FormatCards(m.Hand, tichu.NoRank), Table: m.Table.Top().String(),
		Made: line(m.Made), Better: line(m.Better), Points: m.Points, Why: review.Words{Lang: locale.English}.Why(m),
	}
	for seat := range tichu.Seats {
		move.CardsLeft[seat] = m.Table.Left(seat)
	}
	return move
}

func decisionKind(m review.Mistake) string {
	switch {
	case m.Call == tichu.Large:
		return "large"
	case m.Call == tichu.Small:
		return "small"
	case m.Made.Verb == tichu.Give:
		return "give"
	case m.Made.Verb == tichu.Wish:
		return "wish"
	case m.Made.Verb == tichu.GiveDragon:
		return "dragon"
	case m.OutOfTurn():
		return "bomb"
	}
	return "play"
}
