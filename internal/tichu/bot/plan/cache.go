package plan

import "tichu-bowl/tichu"

const cacheBits = 11

// Cache remembers plans: play-outs meet the same hands again and again.
type Cache [1 << cacheBits]struct {
	hand tichu.CardSet
	plan Plan
}

// Of returns a plan that holds until the next call.
func (c *Cache) Of(hand tichu.CardSet) *Plan {
	slot := &c[uint64(hand)*0x9E3779B97F4A7C15>>(64-cacheBits)]
	if slot.hand != hand {
		slot.hand, slot.plan = hand, Of(hand)
	}
	return &slot.plan
}
