package history

import (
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

// fields is an entry as text, in the order of both the history and the export.
type fields struct {
	date, bowler, number, score string
	Balls
	match string
}

var fieldNames = []string{"date", "bowler", "game", "score", "frames", "scoring", "leaves", "match"}

func (f fields) list() []string {
	return []string{f.date, f.bowler, f.number, f.score, f.Frames, f.Scoring, f.Leaves, f.match}
}

func (e Entry) fields() fields {
	return fields{e.Day.String(), e.Bowler, strconv.Itoa(e.Number), strconv.Itoa(e.Score), BallsOf(e.Game), e.Match}
}

// SetGame gives the entry a game's balls, if it has any, and their score. If a score
// is stated, it is the entry's own, and the balls must agree with it.
func (e *Entry) SetGame(game bowling.Game, stated bool) (hasBalls bool, err error) {
	e.Game = game
	switch {
	case game == bowling.NewGame(game.Scoring()):
		return false, nil
	case !game.Finished():
		return true, message.Err("history.unfinished", game.FramesDone()+1)
	case stated && e.Score != game.Total():
		return true, message.Err("history.score-disagrees", e.Score, game.Total())
	}
	e.Score = game.Total()
	return true, nil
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
