package tichucli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"tichu-bowl/internal/cli/console"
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
		options.Seed = *seed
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
	words, progress, all := review.Words{Lang: p.Lang, Players: game.FullNames()}, p.Progress(), len(game.Rounds())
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
