package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tichu"
)

func (p *program) reviewCommand() *cobra.Command {
	var (
		options = coach.ReviewOptions{Effort: coach.ReviewEffort}
		seed    = new(uint64(0))
		name    *string
		choice  logChoice
		asJSON  bool
	)
	command := p.command("review FILE", "review.command", 1, 1, func(args []string) error {
		path := args[0]
		game, err := p.readRecord(path, choice)
		if err == nil {
			options.Seats, game.Err = seatsToReview(game.Record, name)
			err = store.In(path, game.Err)
		}
		if err != nil && asJSON {
			p.sayJSON(illegalResult(path, game))
			return errReported
		}
		if err != nil {
			return err
		}
		options.Seed = *seed
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return p.review(ctx, path, game.Record, options, asJSON)
	})
	p.seatFlag(command, "review.flag-seat", &name)
	p.seedFlag(command, &seed)
	p.countFlag(command, "effort", "cli.flag-effort", mostEffort, &options.Effort)
	p.logFlags(command, &choice)
	p.jsonFlag(command, &asJSON)
	return completeFiles(command, "tichu", "tch")
}

// seatsToReview returns the seat of a name or, without one, all four.
func seatsToReview(game *record.Game, name *string) ([]tichu.Seat, error) {
	if len(game.Rounds()) == 0 {
		return nil, message.Err("review.no-round")
	}
	if name == nil {
		return []tichu.Seat{0, 1, 2, 3}, nil
	}
	seat, err := game.FindSeat(*name)
	return []tichu.Seat{seat}, err
}

// review prints each round as it is done. If ctx ends, it sums up those that are.
func (p *program) review(ctx context.Context, path string, game *record.Game, options coach.ReviewOptions, asJSON bool) error {
	var done []review.Judged
	words, progress, all := review.Words{Lang: p.Lang, Players: game.FullNames()}, p.newProgress(), len(game.Rounds())
	for index := range all {
		progress.show(func() string { return p.T("review.progress", index+1, all) })
		round, err := review.Judge(ctx, game.Rules, game.Rounds(), index, options)
		progress.clear()
		if err != nil {
			break
		}
		done = append(done, round)
		if !asJSON {
			p.sayReviewed(words, round)
		}
	}
	if asJSON {
		p.sayJSON(reviewResult(path, game, done, options.Seats))
	} else if len(done) > 0 {
		p.say(p.T("review.summary", len(done)))
		for _, row := range words.Summaries(done, options.Seats) {
			p.say("  " + row)
		}
	}
	if len(done) < all {
		return message.Err("review.interrupted", len(done), all)
	}
	return nil
}

func (p *program) sayReviewed(words review.Words, round review.Judged) {
	p.say(p.T("review.round", round.Index+1, round.Total()[tichu.TeamA], round.Total()[tichu.TeamB]))
	mistakes := round.Mistakes()
	if len(mistakes) == 0 {
		p.say("  " + p.T("review.none"))
	}
	for _, m := range mistakes {
		p.say("  " + p.T("review.mistake", words.Who(m), m.Step, m.Points))
		for _, fact := range words.Facts(m) {
			p.say("    " + fact.Label + fact.Text)
		}
	}
	p.say("")
}
