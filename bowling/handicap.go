package bowling

// Average returns pins over games with the fraction dropped, or 0 for no games.
func Average(pins, games int) int { return pins / max(games, 1) }

// Handicap returns what a bowler of an average adds to each game.
func (f Format) Handicap(average int) int { return max(0, (f.Basis-average)*f.Percent/100) }
