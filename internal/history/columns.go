package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// headings lists what each of fieldNames may be called, the likeliest first.
var headings = [][]string{
	{"date", "day", "played", "gamedate", "날짜", "일자", "일시", "경기일"},
	{"bowler", "bowlername", "name", "player", "playername", "initials", "이름", "볼러", "선수", "참가자", "성명", "이니셜", "선수명"},
	{"game", "gamenum", "gameno", "gamenumber", "게임", "게임번호", "경기"},
	{"score", "total", "scratch", "totalscore", "pins", "점수", "총점", "합계", "스코어"},
	{"frames", "marks", "balls", "프레임", "투구", "기록"},
	{"scoring", "채점", "채점방식"},
	{"leaves", "남은핀"},
	{"match", "매치"},
}

const absent = -1

// columns says where a sheet keeps each thing, or absent.
type columns struct {
	fields [8]int
	// balls has a column for each ball of each frame.
	balls    [bowling.GameFrames][3]int
	hasBalls bool
	// korean is set by a Korean heading over the dates.
	korean bool
}

func findColumns(row []string) (c columns, err error) {
	names := make([]string, len(row))
	for i, cell := range row {
		names[i] = strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, text.Clean(cell))
	}
	for field, known := range headings {
		c.fields[field] = absent
		for _, heading := range slices.Backward(known) {
			if at := slices.Index(names, heading); at >= 0 {
				c.fields[field] = at
			}
		}
		if at := c.fields[field]; at != absent && slices.Contains(names[at+1:], names[at]) {
			err = message.Err("league.column-twice", text.Excerpt(row[at]))
		}
	}
	if at := c.fields[0]; at != absent {
		c.korean = strings.ContainsFunc(names[at], func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	}
	c.findBalls(names)
	return c, err
}

// ballHeading is compiled on first use, to keep it out of the program's start.
var ballHeading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:f|frame|프레임)?(10|[1-9])(?:t|b|r|ball|throw|roll|프레임|투구)([1-3])(?:구|투구)?$`)
})

func (c *columns) findBalls(names []string) {
	for frame := range c.balls {
		c.balls[frame] = [3]int{absent, absent, absent}
	}
	for at, name := range names {
		if found := ballHeading().FindStringSubmatch(name); found != nil {
			frame, _ := strconv.Atoi(found[1])
			c.balls[frame-1][found[2][0]-'1'], c.hasBalls = at, true
		}
	}
}

// missing names the columns that a sheet must have and this one lacks.
func (c *columns) missing() []string {
	const date, bowler, score, frames = 0, 1, 3, 4
	var names []string
	for _, field := range []int{date, bowler, score} {
		if c.fields[field] == absent && (field != score || c.fields[frames] == absent && !c.hasBalls) {
			names = append(names, fieldNames[field])
		}
	}
	return names
}

func cell(row []string, at int) string {
	if at == absent || at >= len(row) {
		return ""
	}
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text.Clean(row[at])), guardMark))
}

func (c *columns) read(row []string) fields {
	at := func(field int) string { return cell(row, c.fields[field]) }
	return fields{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)}
}

// readBalls rolls a row's ball columns into a game.
func (c *columns) readBalls(row []string, game bowling.Game) (bowling.Game, error) {
	for frame, balls := range c.balls {
		for i, at := range balls {
			switch written := cell(row, at); {
			case written == "":
			case game.FramesDone() > frame && (written == "0" || written == "-"):
				// Some sheets fill the box of a ball that was not needed.
			case game.FramesDone() > frame:
				return game, message.Err("league.extra-ball", frame+1)
			case game.FramesDone() < frame || game.BallsInFrame() != i:
				return game, message.Err("league.unfinished", game.FramesDone()+1)
			default:
				ball, err := bowling.ParseBall(strings.TrimSuffix(written, ".0"), game)
				if err != nil {
					return game, message.Err("cli.in-frame", frame+1, err)
				}
				game, _ = game.Roll(ball) // ParseBall has checked it.
			}
		}
	}
	return game, nil
}
