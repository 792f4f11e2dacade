package tichu

// layers sorts a hand for building combinations. Each layer holds at most one
// card of each rank, and cards of a straight flush lie deepest, so that a play
// taken from the top layers keeps the flush whenever some choice of suits can.
type layers struct {
	hand                 CardSet
	first, second, third CardSet
	flushStarts          CardSet // the lowest card of each five in a row of one suit
	wild                 bool
}

func (l *layers) sort(hand CardSet) {
	suited := hand & naturals
	starts := suited & (suited >> 4) & (suited >> 8) & (suited >> 12) & (suited >> 16)
	flush := starts | starts<<4 | starts<<8 | starts<<12 | starts<<16
	l.hand, l.flushStarts, l.wild = hand, starts, hand.Has(Phoenix)
	l.first = oneOfEachRank(suited, flush) | hand&(1<<MahJong)
	l.second = oneOfEachRank(suited&^l.first, flush)
	l.third = oneOfEachRank(suited&^l.first&^l.second, flush)
}

// oneOfEachRank takes a card of each rank, from avoid only where it must.
func oneOfEachRank(cards, avoid CardSet) CardSet {
	if avoid != 0 {
		cards &^= avoid & ((cards &^ avoid).ranks() * 0xF)
	}
	return cards &^ (cards<<1&(rankBits*0xE) | cards<<2&(rankBits*0xC) | cards<<3&(rankBits*0x8))
}

// AppendLeads appends every combination in hand. Plays that differ only in suits
// are listed once, in the suits that keep a straight flush whole.
func AppendLeads(plays []Combination, hand CardSet) []Combination {
	var l layers
	l.sort(hand)
	if hand.Has(Dog) {
		plays = append(plays, combination(Single, 1<<Dog, NoRank, NoRank))
	}
	plays = l.singles(plays, Combination{})
	plays = l.pairs(plays, naturals)
	plays = l.triples(plays, naturals)
	plays = l.fullHouses(plays, naturals)
	for size, found := Rank(shortestStraight), true; found; size++ {
		plays, found = l.straights(plays, size, Deck)
	}
	for size, found := Rank(2), true; found; size++ {
		plays, found = l.stairs(plays, size, naturals)
	}
	return l.bombs(plays, Combination{})
}

// appendAnswers appends every combination in hand that beats top.
func appendAnswers(plays []Combination, hand CardSet, top Combination) []Combination {
	var l layers
	l.sort(hand)
	above := naturals &^ span(0, min(top.Rank(), Ace))
	switch top.kind {
	case Single:
		plays = l.singles(plays, top)
	case Pair:
		plays = l.pairs(plays, above)
	case Triple:
		plays = l.triples(plays, above)
	case FullHouse:
		plays = l.fullHouses(plays, above)
	case Straight:
		plays, _ = l.straights(plays, Rank(top.Len()), above)
	case Stairs:
		plays, _ = l.stairs(plays, Rank(top.Len()/2), above)
	}
	return l.bombs(plays, top)
}

// AppendBombs appends the bombs in hand that beat top; for the zero top, all.
func AppendBombs(plays []Combination, hand CardSet, top Combination) []Combination {
	var l layers
	l.sort(hand)
	return l.bombs(plays, top)
}

func (l *layers) singles(plays []Combination, top Combination) []Combination {
	if top.cards == 1<<Dragon {
		return plays
	}
	for rest := l.first &^ span(0, top.Rank()); rest != 0; rest &= rest - 1 {
		plays = append(plays, combination(Single, rest&-rest, rest.lowestRank(), NoRank))
	}
	if l.wild {
		plays = append(plays, lonePhoenix(top))
	}
	if l.hand.Has(Dragon) {
		plays = append(plays, combination(Single, 1<<Dragon, dragonRank, NoRank))
	}
	return plays
}

// pairs and the methods after it list only plays ranked by a card of within.
func (l *layers) pairs(plays []Combination, within CardSet) []Combination {
	return l.sets(plays, Pair, l.first&within, l.first&within, l.second&within)
}

func (l *layers) triples(plays []Combination, within CardSet) []Combination {
	return l.sets(plays, Triple, l.first|l.second, l.second&within, l.third&within)
}

// sets completes the cards in base with a card of last or, for each rank in
// almost, with the Phoenix.
func (l *layers) sets(plays []Combination, kind Kind, base, almost, last CardSet) []Combination {
	for rest := last; rest != 0; rest &= rest - 1 {
		rank := rest.lowestRank()
		plays = append(plays, combination(kind, (base|last).OfRank(rank), rank, NoRank))
	}
	for rest := almost; rest != 0 && l.wild; rest &= rest - 1 {
		rank := rest.lowestRank()
		plays = append(plays, combination(kind, base.OfRank(rank)|1<<Phoenix, rank, rank))
	}
	return plays
}

func (l *layers) fullHouses(plays []Combination, within CardSet) []Combination {
	if l.third == 0 && !l.wild {
		return plays
	}
	two := l.first | l.second
	for triples := l.third & within; triples != 0; triples &= triples - 1 {
		rank := triples.lowestRank()
		triple, others := (two | l.third).OfRank(rank), naturals&^span(rank, rank)
		plays = appendFullHouses(plays, triple, rank, NoRank, two, l.second&others)
		for rest := l.first & others; rest != 0 && l.wild; rest &= rest - 1 {
			plays = append(plays, combination(FullHouse, triple|rest&-rest|1<<Phoenix, rank, rest.lowestRank()))
		}
	}
	for pairs := l.second & within; pairs != 0 && l.wild; pairs &= pairs - 1 {
		rank := pairs.lowestRank()
		plays = appendFullHouses(plays, two.OfRank(rank)|1<<Phoenix, rank, rank, two, l.second&^span(rank, rank))
	}
	return plays
}

// appendFullHouses joins triple to the pair in two of each rank in pairs.
func appendFullHouses(plays []Combination, triple CardSet, rank, phoenix Rank, two, pairs CardSet) []Combination {
	for ; pairs != 0; pairs &= pairs - 1 {
		plays = append(plays, combination(FullHouse, triple|two.OfRank(pairs.lowestRank()), rank, phoenix))
	}
	return plays
}

// runs marks the top rank of each run of size ranks: whole if all of them are in
// full, gapped if exactly one is not and that one is in fillable.
func runs(full, fillable CardSet, size Rank) (whole, gapped CardSet) {
	whole, gap := rankBits, fillable&^full
	for range size {
		whole, gapped = whole&full, gapped&full|whole&gap
		full, gap = full<<4, gap<<4
	}
	return whole, gapped
}

// straights also reports whether the hand has a run this long at all.
func (l *layers) straights(plays []Combination, size Rank, within CardSet) ([]Combination, bool) {
	held := l.first.ranks()
	whole, gapped := runs(held, l.wildRanks(naturals), size)
	for tops := whole & within; tops != 0; tops &= tops - 1 {
		top := tops.lowestRank()
		run := span(top-size+1, top)
		if cards := l.offSuit(l.first&run, run); cards != 0 {
			plays = append(plays, combination(Straight, cards, top, NoRank))
		}
		for spared := l.first & run & naturals; spared != 0 && l.wild; spared &= spared - 1 {
			plays = append(plays, combination(Straight, l.first&run&^(spared&-spared)|1<<Phoenix, top, spared.lowestRank()))
		}
	}
	for tops := gapped & within; tops != 0; tops &= tops - 1 {
		top := tops.lowestRank()
		run := span(top-size+1, top)
		plays = append(plays, combination(Straight, l.first&run|1<<Phoenix, top, (run&rankBits&^held).lowestRank()))
	}
	return plays, whole|gapped != 0
}

// offSuit keeps a straight from being a flush, which is always a bomb, by
// swapping one card. It returns nothing if there is no card to swap in.
func (l *layers) offSuit(straight, run CardSet) CardSet {
	if l.flushStarts == 0 || !straight.oneSuit() {
		return straight
	}
	spare := l.second & run
	if spare == 0 {
		return 0
	}
	return straight&^straight.OfRank(spare.lowestRank()) | spare&-spare
}

func (l *layers) stairs(plays []Combination, size Rank, within CardSet) ([]Combination, bool) {
	two, paired := l.first|l.second, l.second.ranks()
	whole, gapped := runs(paired, l.wildRanks(l.first&naturals), size)
	for tops := whole & within; tops != 0; tops &= tops - 1 {
		top := tops.lowestRank()
		run := span(top-size+1, top)
		plays = append(plays, combination(Stairs, two&run, top, NoRank))
		for spared := l.second & run; spared != 0 && l.wild; spared &= spared - 1 {
			plays = append(plays, combination(Stairs, two&run&^(spared&-spared)|1<<Phoenix, top, spared.lowestRank()))
		}
	}
	for tops := gapped & within; tops != 0; tops &= tops - 1 {
		top := tops.lowestRank()
		run := span(top-size+1, top)
		plays = append(plays, combination(Stairs, two&run|1<<Phoenix, top, (run&rankBits&^paired).lowestRank()))
	}
	return plays, whole|gapped != 0
}

// wildRanks marks the ranks of cards if the hand has the Phoenix to fill one.
func (l *layers) wildRanks(cards CardSet) CardSet {
	if !l.wild {
		return 0
	}
	return cards.ranks()
}

func (l *layers) bombs(plays []Combination, top Combination) []Combination {
	for fours := l.hand & (l.hand >> 1) & (l.hand >> 2) & (l.hand >> 3) & rankBits; fours != 0; fours &= fours - 1 {
		rank := fours.lowestRank()
		if bomb := combination(FourOfAKind, span(rank, rank), rank, NoRank); bomb.beats(top) {
			plays = append(plays, bomb)
		}
	}
	for starts := l.flushStarts; starts != 0; starts &= starts - 1 {
		var cards CardSet
		for card := starts & -starts; card&l.hand&naturals != 0; card <<= 4 {
			cards |= card
			if bomb := combination(StraightFlush, cards, card.lowestRank(), NoRank); cards.Len() >= shortestStraight && bomb.beats(top) {
				plays = append(plays, bomb)
			}
		}
	}
	return plays
}
