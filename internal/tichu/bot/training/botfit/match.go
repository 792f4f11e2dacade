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

// parseTeams reads the flags of a match, and some teams, of which the match has the first and the last.
func parseTeams(command string, args []string, count int, fail func(error)) (arena.Match, []arena.Team, error) {
	flags, m, player := flag.NewFlagSet("botfit "+command, flag.ExitOnError), arena.Match{Rules: tichu.House()}, bot.Player{}
	flags.IntVar(&m.Deals, "deals", 1000, "how many deals, each played from both sides")
	flags.Uint64Var(&m.Seed, "seed", 1, "fixes the deals")
	flags.IntVar(&player.Effort, "effort", 0, "the play-outs that a decision may use, in place of each build's default; with 1, normal is its networks alone")
	flags.Func("rules", "house or official", func(spec string) (err error) {
		m.Rules, err = tichu.ParseRules(spec)
		return err
	})
	weightsFlag(flags, "weights", "a file of weights for normal and strong, in place of the shipped ones", &player.Weights)
	_ = flags.Parse(args) // It exits on an error.
	if flags.NArg() != count {
		return m, nil, fmt.Errorf("name %d teams, such as normal, normal+easy or ./old-tichu-bowl:normal", count)
	}
	teams, errs := make([]arena.Team, count), make([]error, count)
	for i, names := range flags.Args() {
		teams[i], errs[i] = team(names, player, fail)
	}
	m.Teams = [2]arena.Team{teams[0], teams[count-1]}
	return m, teams, errors.Join(errs...)
}

func points(m arena.Mean) string { return fmt.Sprintf("%+.1f ± %.1f", m.Margin(), m.Interval()) }

// everyMinute returns a function that logs a mean, at most once a minute.
func everyMinute() func(arena.Mean) {
	shown := time.Now()
	return func(m arena.Mean) {
		if time.Since(shown) > time.Minute {
			shown = time.Now()
			log.Printf("%d deals: %s", m.Deals, points(m))
		}
	}
}

// match is the arena, with other builds of the program, mixed teams and other weights.
func match(ctx context.Context, args []string) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	m, _, err := parseTeams("match", args, 2, fail)
	if err != nil {
		return err
	}
	show := everyMinute()
	standing, err := m.Run(ctx, func(s arena.Standing) { show(s.Mean) })
	if standing.Deals > 0 {
		fmt.Printf("the first team leads by %s points a round in %d deals\n", points(standing.Mean), standing.Deals)
		fmt.Printf("first:  %+v\nsecond: %+v\n", standing.Sides[0], standing.Sides[1])
	}
	return err
}

// study prints what one team gains over another against a third, and in which decisions.
func study(ctx context.Context, args []string) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	m, teams, err := parseTeams("study", args, 3, fail)
	if err != nil {
		return err
	}
	show := everyMinute()
	found, err := arena.Study{Match: m, Baseline: teams[1]}.Run(ctx, func(f arena.Findings) { show(f.Scored) })
	if found.Scored.Deals > 0 {
		fmt.Printf("the first team gains %s points a round in %d deals\n", points(found.Scored), found.Scored.Deals)
		fmt.Printf("%-12s %s\n", "as judged", points(found.Judged))
		for part := range arena.Parts {
			fmt.Printf("%-12s %s\n", part, points(found.Parts[part]))
		}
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
		hint := exec.CommandContext(ctx, path, "tichu", "hint", "-", "--seat", names[seat], "--bot", string(player.Level), "--seed", fmt.Sprint(seed))
		if player.Effort != 0 {
			hint.Args = append(hint.Args, "--effort", fmt.Sprint(player.Effort))
		}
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
