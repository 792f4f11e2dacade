package bot

import "tichu-bowl/tichu"

// normal does at once what the fitted networks rate best.
type normal struct {
	*thinker
	total tichu.Score
}

func (n normal) calls(v *tichu.View, call tichu.Call) bool {
	return worthCalling(v, n.total, call, n.chance(&v.Table, v.Seat, v.Hand))
}

func (n normal) callsLarge(v *tichu.View) bool { return n.calls(v, tichu.Large) }

func (n normal) gives(v *tichu.View) tichu.Gifts { return n.gifts(&v.Table, v.Seat, v.Hand) }

func (n normal) callsSmall(v *tichu.View) bool { return n.calls(v, tichu.Small) }

func (n normal) plays(v *tichu.View) tichu.Combination { return n.play(&v.Table, v.Seat, v.Hand) }

func (normal) wishes(v *tichu.View) tichu.Rank { return usualWish(&v.Table, v.Seat, v.Gave[0]) }

func (normal) takes(v *tichu.View) tichu.Action { return take(&v.Table) }
