package scoresheet

import (
	"regexp"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

var ballHeading = regexp.MustCompile(`^(?:f|frame|프레임)?(10|[1-9])(?:t|b|r|ball|throw|roll|프레임|투구)([1-3])(?:구|투구)?$`)

func (c *columns) findBalls(names []string) {
	for frame := range c.balls {
		c.balls[frame] = [3]int{nowhere, nowhere, nowhere}
	}
	for at, name := range names {
		if found := ballHeading.FindStringSubmatch(name); found != nil {
			frame, _ := strconv.Atoi(found[1])
			c.balls[frame-1][found[2][0]-'1'], c.hasBalls = at, true
		}
	}
	if c.hasBalls {
		c.known++
	}
}

// readBalls rolls a row's ball columns into a game.
func (c *columns) readBalls(row spreadsheet.Row, game bowling.Game) (bowling.Game, error) {
	for frame, balls := range c.balls {
		for i, at := range balls {
			switch written := row.Cell(at); {
			case written == "":
			case game.FramesDone() > frame && (written == "0" || written == "-"):
				// Some sheets fill the box of a ball that was not needed.
			case game.FramesDone() > frame:
				return game, message.Err("sheet.extra-ball", frame+1)
			case game.FramesDone() < frame || game.BallsInFrame() != i:
				return game, message.Err("history.unfinished", game.FramesDone()+1)
			default:
				if pins, isNumber := spreadsheet.WholeNumber(written); isNumber {
					written = strconv.Itoa(pins)
				}
				ball, err := bowling.ParseBall(written, game)
				if err != nil {
					return game, message.Err("cli.in-frame", frame+1, err)
				}
				game, _ = game.Roll(ball) // ParseBall has checked it.
			}
		}
	}
	return game, nil
}
