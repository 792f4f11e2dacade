package history

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

var scoringNames = []string{
	bowling.Standard:     "standard",
	bowling.NoTap:        "no-tap",
	bowling.CurrentFrame: "current-frame",
}

// ScoringNames lists the ways to score as files and flags name them, in the
// order of their values.
func ScoringNames() []string { return slices.Clone(scoringNames) }

// ParseScoring reads one of ScoringNames, or nothing for the standard.
func ParseScoring(name string) (bowling.Scoring, error) {
	if name == "" {
		return bowling.Standard, nil
	}
	if at := slices.Index(scoringNames, strings.ToLower(name)); at >= 0 {
		return bowling.Scoring(at), nil
	}
	return 0, message.Err("cli.not-one-of", text.Excerpt(name), strings.Join(scoringNames, ", "))
}

// Balls is a game's balls as the history, its export and a league's file write them.
type Balls struct{ Frames, Scoring, Leaves string }

// BallsOf writes a game's balls, which may be none.
func BallsOf(game bowling.Game) Balls {
	var leaves []string
	for i, ball := range game.Balls() {
		if ball.Leave != 0 {
			leaves = append(leaves, strconv.Itoa(i+1)+":"+ball.Leave.String())
		}
	}
	return Balls{game.String(), scoringNames[game.Scoring()], strings.Join(leaves, " ")}
}

// Game reads the balls, which may be none.
func (b Balls) Game() (bowling.Game, error) {
	scoring, err := ParseScoring(b.Scoring)
	if err != nil {
		return bowling.Game{}, err
	}
	game, err := bowling.ParseGame(b.Frames, scoring)
	if err != nil || b.Leaves == "" {
		return game, err
	}
	balls := game.Balls()
	for item := range strings.FieldsSeq(b.Leaves) {
		number, pins, _ := strings.Cut(item, ":")
		at, _ := strconv.Atoi(number)
		if at < 1 || at > len(balls) {
			return game, message.Err("history.bad-leave", text.Excerpt(item))
		}
		balls[at-1].Leave, err = bowling.ParseLeave(pins)
		if err != nil {
			return game, err
		}
	}
	game = bowling.NewGame(scoring)
	for i := 0; err == nil && i < len(balls); i++ {
		game, err = game.Roll(balls[i])
	}
	return game, err
}
