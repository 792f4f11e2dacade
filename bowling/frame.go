package bowling

// Frame is one box of a score sheet.
type Frame struct {
	Balls  []Ball
	Marks  []Mark // one for each ball
	Total  int    // the running total, once Scored
	Scored bool   // the frame and its bonus balls have been rolled
}

// Frames returns all the frames. Those not yet begun have no balls.
func (g Game) Frames() [GameFrames]Frame {
	var frames [GameFrames]Frame
	for _, t := range g.throws[:g.count] {
		f := &frames[t.frame]
		f.Balls = append(f.Balls, t.ball())
		f.Marks = append(f.Marks, t.mark)
	}
	for i, total := range g.Totals() {
		frames[i].Total, frames[i].Scored = total, true
	}
	return frames
}

// String writes the game in marks, frame by frame: "X S8/ F9". ParseGame reads
// back all of it; only the names of standing pins have no mark.
func (g Game) String() string {
	text := make([]byte, 0, 2*maxBalls)
	for i, t := range g.throws[:g.count] {
		if i > 0 && t.frame != g.throws[i-1].frame {
			text = append(text, ' ')
		}
		if t.split {
			text = append(text, 'S')
		}
		text = append(text, byte(t.mark))
	}
	return string(text)
}
