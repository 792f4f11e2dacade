// Command botfit trains the computer players, and measures them against the
// released ones. See docs/computers.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/released"
	"tichu-bowl/internal/tichu/bot/training"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	switch {
	case len(args) > 0 && args[0] == "train":
		return train(ctx, args[1:])
	case len(args) > 0 && args[0] == "match":
		return match(ctx, args[1:])
	}
	return errors.New("usage: botfit train [flags], or botfit match [flags] TEAM TEAM; -h lists the flags")
}

func train(ctx context.Context, args []string) error {
	flags, settings := flag.NewFlagSet("botfit train", flag.ExitOnError), training.Settings{}
	flags.IntVar(&settings.Rounds, "rounds", 5_000_000, "the length of the whole run")
	flags.IntVar(&settings.Imitation, "imitation", 100_000, "how many of those rounds copy the released normal")
	flags.Float64Var(&settings.Rate, "rate", 0.0005, "the learning rate at its highest")
	flags.Float64Var(&settings.Lambda, "lambda", 0.75, "how far the critic's target reaches past its own next estimate")
	checkpoint := flags.String("checkpoint", "botfit.checkpoint", "where the run is kept, and resumed from")
	from := flags.String("from", "", "a file of weights to start from, in place of random ones")
	out := flags.String("out", "weights.bin", "where the weights are written")
	every := flags.Duration("every", 5*time.Minute, "how often to save and report")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *every <= 0 {
		return errors.New("-every must be over zero")
	}
	if *from != "" {
		settings.Imitation = 0
	}
	trainer, err := training.Resume(*checkpoint, settings)
	if errors.Is(err, fs.ErrNotExist) {
		trainer, err = start(*from, settings)
	}
	if err != nil {
		return fmt.Errorf("cannot start or resume the run: %w", err)
	}
	for {
		for due := time.Now().Add(*every); !trainer.Done() && ctx.Err() == nil && time.Now().Before(due); {
			trainer.Batch()
		}
		if err := errors.Join(trainer.Save(*checkpoint), os.WriteFile(*out, trainer.Weights().Encode(), 0o644)); err != nil {
			return err
		}
		if ctx.Err() != nil {
			log.Printf("stopped after %d rounds; the same command resumes", trainer.Played)
			return nil
		}
		if err := report(trainer, settings); err != nil || trainer.Done() {
			return err
		}
	}
}

func start(from string, settings training.Settings) (*training.Trainer, error) {
	if from == "" {
		return training.New(settings), nil
	}
	weights, err := readWeights(from)
	if err != nil {
		return nil, err
	}
	return training.From(weights, settings), nil
}

func readWeights(path string) (*policy.Weights, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return policy.Decode(data)
}

// report plays a short match, always on the same deals, between normal with no
// play-outs and the released normal.
func report(trainer *training.Trainer, settings training.Settings) error {
	learner := arena.Enter(bot.Player{Level: record.Normal, Effort: 1, Weights: trainer.Weights()})
	m := arena.Match{Teams: [2]arena.Team{arena.Pair(learner), arena.Pair(released.Normal())}, Deals: 4000, Seed: 77, Rules: tichu.House()}
	standing, err := m.Run(context.Background(), func(arena.Standing) {})
	tally := trainer.TakeTally()
	log.Printf("%d of %d rounds: %+.1f ± %.1f over the released normal; the critic errs by %.0f points; %.1f branches a choice",
		trainer.Played, settings.Rounds, standing.Margin(), standing.Interval(), tally.ValueError(), tally.Branches())
	return err
}
