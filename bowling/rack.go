package bowling

import "iter"

// Rack is one setting of ten pins, and what became of it.
type Rack struct {
	First Ball
	// Strike and Spare say which ball cleared it. Open says that two did not.
	// With none of them, it has had one ball, such as the last of a game.
	Strike, Spare, Open bool
}

// Racks yields the racks bowled at, so a tenth frame may have up to three.
func (g Game) Racks() iter.Seq[Rack] {
	return func(yield func(Rack) bool) {
		for throws := g.throws[:g.count]; len(throws) > 0; throws = throws[1:] {
			rack := Rack{First: throws[0].ball(), Strike: throws[0].mark == Strike}
			if !rack.Strike && len(throws) > 1 {
				throws = throws[1:]
				rack.Spare, rack.Open = throws[0].mark == Spare, throws[0].mark != Spare
			}
			if !yield(rack) {
				return
			}
		}
	}
}
