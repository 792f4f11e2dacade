package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/released"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// match is the arena, with the released players, mixed teams and other weights.
func match(ctx context.Context, args []string) error {
	flags, m, player := flag.NewFlagSet("botfit match", flag.ExitOnError), arena.Match{Rules: tichu.House()}, bot.Player{}
	flags.IntVar(&m.Deals, "deals", 1000, "how many deals, each played from both sides")
	flags.Uint64Var(&m.Seed, "seed", 1, "fixes the deals")
	flags.IntVar(&player.Effort, "effort", bot.DefaultEffort, "the play-outs that a decision may use; with 1, normal is its networks alone")
	flags.Func("rules", "house or official", func(spec string) (err error) {
		m.Rules, err = tichu.ParseRules(spec)
		return err
	})
	flags.Func("weights", "a file of weights for normal and strong, in place of the shipped ones", func(path string) (err error) {
		player.Weights, err = readWeights(path)
		return err
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != len(m.Teams) {
		return errors.New("name two teams, such as: normal+easy released-normal")
	}
	for i := range m.Teams {
		var err error
		m.Teams[i], err = team(flags.Arg(i), player)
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
	fmt.Printf("%s over %s: %+.1f ± %.1f points a round in %d deals\n",
		flags.Arg(0), flags.Arg(1), standing.Margin(), standing.Interval(), standing.Deals)
	for i, side := range standing.Sides {
		fmt.Printf("%s: %+v\n", flags.Arg(i), side)
	}
	return err
}

// team reads one name for both partners, or two joined by a plus.
func team(names string, player bot.Player) (arena.Team, error) {
	first, second, mixed := strings.Cut(names, "+")
	if !mixed {
		second = first
	}
	var t arena.Team
	for i, name := range []string{first, second} {
		player.Level = record.Level(name)
		switch {
		case name == "released-normal":
			t[i] = released.Normal()
		case name == "released-strong":
			t[i] = released.Strong(released.DefaultEffort)
		case slices.Contains(record.Levels(), player.Level):
			t[i] = arena.Enter(player)
		default:
			return t, fmt.Errorf("%q is not one of %v, released-normal or released-strong", name, record.Levels())
		}
	}
	return t, nil
}
