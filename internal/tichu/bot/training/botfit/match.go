package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// match is the arena, with other builds of the program, mixed teams and other weights.
func match(ctx context.Context, args []string) error {
	flags, m, player := flag.NewFlagSet("botfit match", flag.ExitOnError), arena.Match{Rules: tichu.House()}, bot.Player{}
	flags.IntVar(&m.Deals, "deals", 1000, "how many deals, each played from both sides")
	flags.Uint64Var(&m.Seed, "seed", 1, "fixes the deals")
	flags.IntVar(&player.Effort, "effort", bot.DefaultEffort, "the play-outs that a decision may use; with 1, normal is its networks alone")
	flags.Func("rules", "house or official", func(spec string) (err error) {
		m.Rules, err = tichu.ParseRules(spec)
		return err
	})
	weightsFlag(flags, "weights", "a file of weights for normal and strong, in place of the shipped ones", &player.Weights)
	_ = flags.Parse(args) // It exits on an error.
	if flags.NArg() != len(m.Teams) {
		return errors.New("name two teams, such as: normal+easy ./old-tichu-bowl:normal")
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	for i := range m.Teams {
		var err error
		m.Teams[i], err = team(flags.Arg(i), player, fail)
		if err != nil {
			return err
		}
	}
	shown := time.Now()
	standing, err := m.Run(ctx, func(s arena.Standing) {
		if time.Since(shown) > time.Minute {
			shown = time.Now()
			log.Printf("%d deals: %+.1f ± %.1f", s.Deals, s.Margin(), s.Interval())
		}
	})
	if standing.Deals == 0 {
		return err
	}
	fmt.Printf("%s over %s: %+.1f ± %.1f points a round in %d deals\n",
		flags.Arg(0), flags.Arg(1), standing.Margin(), standing.Interval(), standing.Deals)
	for i, side := range standing.Sides {
		fmt.Printf("%s: %+v\n", flags.Arg(i), side)
	}
	return err
}

// team reads one name for both partners, or two joined by a plus. A name is a
// level, or PATH:LEVEL for that level in another build of the program.
func team(names string, player bot.Player, fail func(error)) (t arena.Team, err error) {
	first, second, mixed := strings.Cut(names, "+")
	if !mixed {
		second = first
	}
	for i, name := range []string{first, second} {
		colon := strings.LastIndex(name, ":")
		player.Level = record.Level(name[colon+1:])
		switch {
		case !slices.Contains(record.Levels(), player.Level):
			return t, fmt.Errorf("%q is not one of %v, alone or as PATH:LEVEL", name, record.Levels())
		case colon >= 0:
			t[i] = otherBuild(name[:colon], player, fail)
		default:
			t[i] = arena.Enter(player)
		}
	}
	return t, nil
}

// otherBuild asks a binary for a hint at each decision, and fails the match if it gives none that can be read.
func otherBuild(path string, player bot.Player, fail func(error)) arena.Contestant {
	names := record.Players{"Ann", "Bob", "Cy", "Dee"}
	return func(ctx context.Context, r *bot.Round, seat tichu.Seat, seed uint64) (a tichu.Action, acts bool) {
		game := record.New(record.Header{Players: names, Rules: r.Rules()})
		policy.Must(game.DealThis(r.Deal))
		for _, made := range r.Actions {
			policy.Must(game.Apply(made))
		}
		hint := exec.CommandContext(ctx, path, "tichu", "hint", "-", "--seat", names[seat], "--bot", string(player.Level),
			"--seed", fmt.Sprint(seed), "--effort", fmt.Sprint(player.Effort))
		hint.Stdin, hint.Stderr = bytes.NewReader(game.Bytes()), os.Stderr
		out, err := hint.Output()
		// A second line follows a Small Tichu, and is asked for again.
		line, _, acts := strings.Cut(string(out), "\n")
		if err == nil && acts {
			a, err = names.ParseLine(line)
		}
		if err != nil {
			fail(fmt.Errorf("%s: %w", path, err))
		}
		return a, acts
	}
}
