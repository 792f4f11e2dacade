package history

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// Entry is one bowler's finished game in the history.
type Entry struct {
	// ID stays the same through corrections.
	ID     string
	Day    calendar.Day
	Bowler string
	// Match names the match that the game was part of, if that is known.
	Match string
	// Number is the game's place in its series, from 1.
	Number int
	Score  int
	// Game has no balls if only the score is known.
	Game bowling.Game
	// enteredAs is the name in the file, if a merge has made Bowler another.
	enteredAs string
	inLeague  bool
}

// Scoreboard returns the saved match that the game was entered in here, if it was.
func (e Entry) Scoreboard() (store.ID, bool) {
	isFileName := e.Match != "" && !strings.ContainsAny(e.Match, `/\`)
	return store.ID(e.Match), isFileName && strings.HasPrefix(e.ID, e.Match+"/")
}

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

// fields is an entry as text, in the order of both the history and the export.
type fields struct{ date, bowler, number, score, frames, scoring, leaves, match string }

var fieldNames = []string{"date", "bowler", "game", "score", "frames", "scoring", "leaves", "match"}

func (f fields) list() []string {
	return []string{f.date, f.bowler, f.number, f.score, f.frames, f.scoring, f.leaves, f.match}
}

func formatLeaves(game bowling.Game) string {
	var leaves []string
	for i, ball := range game.Balls() {
		if ball.Leave != 0 {
			leaves = append(leaves, strconv.Itoa(i+1)+":"+ball.Leave.String())
		}
	}
	return strings.Join(leaves, " ")
}

func (e Entry) fields() fields {
	return fields{
		e.Day.String(), e.Bowler, strconv.Itoa(e.Number), strconv.Itoa(e.Score),
		e.Game.String(), scoringNames[e.Game.Scoring()], formatLeaves(e.Game), e.Match,
	}
}

// game reads the balls, which may be none.
func (f fields) game() (bowling.Game, error) {
	scoring, err := ParseScoring(f.scoring)
	if err != nil {
		return bowling.Game{}, err
	}
	game, err := bowling.ParseGame(f.frames, scoring)
	if err != nil || f.leaves == "" {
		return game, err
	}
	balls := game.Balls()
	for item := range strings.FieldsSeq(f.leaves) {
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

// setGame gives the entry its balls and its score, which must agree where there are both.
func (e *Entry) setGame(game bowling.Game, score string) error {
	e.Game, e.Score = game, game.Total()
	hasBalls := game != bowling.NewGame(game.Scoring())
	switch {
	case hasBalls && !game.Finished():
		return message.Err("history.unfinished", game.FramesDone()+1)
	case hasBalls && score == "":
		return nil
	case score == "":
		return message.Err("history.no-score")
	}
	stated, err := ParseScore(score)
	if err == nil && hasBalls && stated != e.Score {
		return message.Err("history.score-disagrees", stated, e.Score)
	}
	e.Score = stated
	return err
}

// ParseScore reads a game's score or an average.
func ParseScore(typed string) (int, error) {
	score, ok := wholeNumber(typed)
	if !ok || score < 0 || score > bowling.PerfectGame {
		return 0, message.Err("history.bad-score", text.Excerpt(typed))
	}
	return score, nil
}

// wholeNumber also reads the "104.0" and "104,00" of a formatted cell.
func wholeNumber(typed string) (int, bool) {
	typed = strings.TrimSpace(text.Clean(typed))
	point := strings.IndexAny(typed, ".,")
	if point >= 0 && len(typed)-point <= 3 && strings.Trim(typed[point+1:], "0") == "" {
		typed = typed[:point]
	}
	number, err := strconv.Atoi(typed)
	return number, err == nil
}

// InFrame says which frame a refusal of the rules is about, if it names one. Any
// other error, or nil, is returned as it is.
func InFrame(err error) error {
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok && refusal.Frame > 0 {
		return message.Err("cli.in-frame", refusal.Frame, err)
	}
	return err
}
