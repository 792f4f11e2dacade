// Command botfit trains the computer players, and measures them against each other
// and against other builds of the program. See docs/training.md.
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
	"tichu-bowl/internal/tichu/bot/training"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func main() {
	commands := map[string]func(context.Context, []string) error{"train": train, "match": match, "study": study}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: botfit train [flags], botfit match [flags] TEAM TEAM, or botfit study [flags] TEAM BASELINE OPPONENTS; -h lists the flags")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := commands[os.Args[1]](ctx, os.Args[2:])
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func train(ctx context.Context, args []string) error {
	flags, settings := flag.NewFlagSet("botfit train", flag.ExitOnError), training.Settings{}
	flags.IntVar(&settings.Rounds, "rounds", 5_000_000, "the length of the whole run")
	flags.IntVar(&settings.Imitation, "imitation", 100_000, "how many of those rounds copy the easy level")
	flags.Float64Var(&settings.Rate, "rate", 0.0005, "the learning rate at its highest")
	flags.Float64Var(&settings.Lambda, "lambda", 0.75, "how far the critic's target reaches past its own next estimate")
	checkpoint := flags.String("checkpoint", "botfit.checkpoint", "where the run is kept, and resumed from")
	var from *policy.Weights
	weightsFlag(flags, "from", "a file of weights to start from, in place of copying the easy level", &from)
	out := flags.String("out", "weights.bin", "where the weights are written")
	every := flags.Duration("every", 5*time.Minute, "how often to save and report")
	_ = flags.Parse(args) // It exits on an error.
	if *every <= 0 {
		return errors.New("-every must be over zero")
	}
	if from != nil {
		settings.Imitation = 0
	}
	trainer, err := training.Resume(*checkpoint, settings)
	if errors.Is(err, fs.ErrNotExist) {
		trainer, err = training.New(from, settings), nil
	}
	if err != nil {
		return fmt.Errorf("cannot resume the run: %w", err)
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

// weightsFlag defines a flag that names a file of weights.
func weightsFlag(flags *flag.FlagSet, name, usage string, weights **policy.Weights) {
	flags.Func(name, usage, func(path string) error {
		data, err := os.ReadFile(path)
		if err == nil {
			*weights, err = policy.Decode(data)
		}
		return err
	})
}

// report plays a short match, always on the same deals, between normal with no
// play-outs and easy, which needs no weights.
func report(trainer *training.Trainer, settings training.Settings) error {
	learner := arena.Enter(bot.Player{Level: record.Normal, Effort: 1, Weights: trainer.Weights()})
	easy := arena.Enter(bot.Player{Level: record.Easy})
	m := arena.Match{Teams: [2]arena.Team{arena.Pair(learner), arena.Pair(easy)}, Deals: 4000, Seed: 77, Rules: tichu.House()}
	standing, err := m.Run(context.Background(), func(arena.Standing) {})
	valueError, branches := trainer.Progress()
	log.Printf("%d of %d rounds: %+.1f ± %.1f over easy; the critic errs by %.0f points; %.1f branches a choice",
		trainer.Played, settings.Rounds, standing.Margin(), standing.Interval(), valueError, branches)
	return err
}
