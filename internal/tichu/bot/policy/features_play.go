package policy

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The play network's own features.
const (
	// The situation.
	fTopRank     = commonFeatures
	fTopRisk     = fTopRank + ranks     // team x risk that an opponent beats it
	fTopLeft     = fTopRisk + 2*8       // cards that its player has left x team
	fTrickValue  = fTopLeft + 15*2      // graded
	fPassed      = fTrickValue + 8      // which of the other three have
	fCallerLeft  = fPassed + 8          // seat x cards
	fFirstOut    = fCallerLeft + 4*8    // seat
	fWon         = fFirstOut + 4        // seat x points
	fUnseen      = fWon + 4*8           // which of the Dog, the Phoenix and the Dragon
	fUnseenRank  = fUnseen + 8          // rank x cards
	fUnseenFours = fUnseenRank + 15*4   // ranks that could still be a bomb
	fWish        = fUnseenFours + 4     // rank
	fPassedOn    = fWish + 15           // seat x single or pair x the lowest rank let go
	fLastLead    = fPassedOn + 3*2*9    // seat x single, pair or other x rank
	fTopsPlayed  = fLastLead + 3*3*9    // seat x aces and better
	fKind        = fTopsPlayed + 3*4    // a play: kind x setting
	fRank        = fKind + kinds*4      // single, pair or other x rank
	fBeaters     = fRank + 3*ranks      // kind x what could beat it
	fRisk        = fBeaters + kinds*10  // setting x risk
	fFinish      = fRisk + 4*riskGrades // unsure plays left x risk, or a pass
	fSpends      = fFinish + 4*9        // the Phoenix, the 1, a bomb's card, the last card wished for
	fFits        = fSpends + 16         // how its length compares with the others' hands
	fValue       = fFits + 16           // graded
	fLength      = fValue + 8           // cards
	fBreaks      = fLength + 15         // change in the plays needed x lead or not
	fOrder       = fBreaks + 5*2        // lower options of its kind x whether it is the highest x lead or not
	fLetGo       = fOrder + 4*2*2       // single, pair or other x who has passed on as much
	fKnownBeats  = fLetGo + 3*8         // whose known card beats it
	fWishFor     = fKnownBeats + 8      // a wish: rank
	fWishCounts  = fWishFor + 15        // held x unseen
	fWishGifts   = fWishCounts + 5*5    // who was given one x whether the 1 is alone
	fDragonTo    = fWishGifts + 8*2     // the Dragon's gift: next or previous
	fDragonLeft  = fDragonTo + 2        // the recipient's cards
	fDragonAhead = fDragonLeft + 15     // more or fewer cards than the other x has called

	// The race to go out. The rival is the opponent with fewest cards.
	fTrickCosts  = fDragonAhead + 3*2      // the Phoenix has made the trick negative
	fUnseenValue = fTrickCosts + 1         // graded
	fStageKind   = fUnseenValue + 8        // an option: stage x setting x pass, single, pair, other or bomb
	fStagePlays  = fStageKind + stages*4*5 // stage x plays left
	fRival       = fStagePlays + stages*8  // its cards x next or previous x how the top would then suit it
	fPartner     = fRival + 6*2*suitings   // its cards x how the top would then suit it
	fLowSingles  = fPartner + 6*suitings   // lowest or second x the rival has one card x share that beats it
	fSingles     = fLowSingles + 2*2*8     // those that can be beaten x the rival's cards
	fDog         = fSingles + 5*4          // played or kept x the partner's cards x whether the partner has called
	fShown       = fDog + 2*16             // seat x its cards, if few x single or pair x whether it has passed on as much
	fTakes       = fShown + 3*3*2*2        // rank x cards of it that are held
	playFeatures = fTakes + 15*4

	// suitings is single, pair or other x the share of unseen cards over it, or too long to follow.
	suitings = 3*8 + 1
)

// shape is 0 for a single, 1 for a pair and 2 for anything else.
func shape(kind tichu.Kind) int { return int(min(kind-tichu.Single, 2)) }

func (e *encoder) describeTable(p *Position) {
	e.begin(p)
	e.Head = stageOf(p.Table, p.Seat)
	describeHeld(e.Decision, fHeld, p.Hand)
	e.Add(fUnseenValue + valueStep(e.unseen.Points()))
	if p.Trick().Points() < 0 {
		e.Add(fTrickCosts)
	}
	if top := p.Top(); top.Kind() != tichu.NoKind {
		theirs := p.relative(p.TopSeat()) % 2
		_, risk := e.against(top.Kind(), top.Rank(), top.Len())
		e.Add(fTopRank + int(top.Rank()))
		e.Add(fTopRisk + riskGrades*theirs + risk)
		e.Add(fTopLeft + 2*p.Left(p.TopSeat()) + theirs)
		e.Add(fTrickValue + valueStep(p.Trick().Points()))
		e.Add(fPassed + othersThat(p.Seat, p.Passed))
	}
	for seat := range tichu.Seats {
		e.describeSeat(seat)
	}
	e.Add(fUnseen + has(e.unseen, tichu.Dog) + 2*has(e.unseen, tichu.Phoenix) + 4*has(e.unseen, tichu.Dragon))
	describeHeld(e.Decision, fUnseenRank, e.unseen)
	e.Add(fUnseenFours + min(3, (e.counts&(4*plan.EveryRank)).Count()))
	if p.Wish() != tichu.NoRank {
		e.Add(fWish + int(p.Wish()))
	}
}

// othersThat has a bit for each other seat, in turn order, of which a fact holds.
func othersThat(seat tichu.Seat, holds func(tichu.Seat) bool) int {
	return flag(holds(seat.Next())) + 2*flag(holds(seat.Partner())) + 4*flag(holds(seat.Previous()))
}

func (e *encoder) describeSeat(seat tichu.Seat) {
	place := e.relative(seat)
	if CallStands(e.Table, seat) {
		e.Add(fCallerLeft + 8*place + min(7, e.Left(seat)-1))
	}
	if e.Place(seat) == 1 {
		e.Add(fFirstOut + place)
	}
	if e.Left(seat) == 0 {
		return
	}
	if points := e.Won(seat).Points(); points != 0 {
		e.Add(fWon + 8*place + valueStep(points))
	}
	if place == 0 {
		return
	}
	for i, lowest := range e.History[seat].passedOn[tichu.Single:tichu.Triple] {
		if lowest != 0 {
			e.Add(fPassedOn + 9*(2*(place-1)+i) + int(lowest)/2)
		}
	}
	if did := &e.History[seat]; did.ledKind != tichu.NoKind {
		e.Add(fLastLead + 9*(3*(place-1)+shape(did.ledKind)) + int(did.ledRank)/2)
	}
	if tops := TopCards(e.PlayedBy(seat)); tops > 0 {
		e.Add(fTopsPlayed + 4*(place-1) + min(3, tops-1))
	}
}

// TopCards counts the aces, the Phoenix and the Dragon.
func TopCards(cards tichu.CardSet) int { return (cards & tichu.CardSet(plan.Above(tichu.King))).Len() }

func (e *encoder) describePlays(p *Position, options []tichu.Combination) {
	e.describeTable(p)
	// The setting is a lead, over an opponent, over the partner, or out of turn.
	setting := 0
	if p.Phase() == tichu.Taking {
		setting = 3
	} else if p.Top().Kind() != tichu.NoKind {
		setting = 1 + flag(p.TopSeat().Team() == p.Seat.Team())
	}
	lower := 0
	for i, play := range options {
		e.NewOption()
		rest := p.Hand &^ play.Cards()
		after := e.plans.Of(rest)
		unsure := min(3, e.describeHand(rest, after))
		e.Add(fKind + 4*int(play.Kind()) + setting)
		e.describeRace(play, setting, after)
		if p.Hand.Has(tichu.Dog) {
			e.Add(fDog + 16*has(rest, tichu.Dog) + dogsWorth(p.Table, p.Seat.Partner()))
		}
		if play == Pass {
			e.Add(fFinish + 9*unsure + riskGrades)
			continue
		}
		beaters, risk := e.against(play.Kind(), play.Rank(), play.Len())
		e.Add(fBeaters + beaterGrades*int(play.Kind()) + beaters)
		e.Add(fRisk + riskGrades*setting + risk)
		e.Add(fFinish + 9*unsure + risk)
		e.Add(fBreaks + 2*max(0, min(4, after.Plays()-e.current.Plays()+2)) + flag(setting == 0))
		highest := i+1 == len(options) || options[i+1].Kind() != play.Kind()
		e.Add(fOrder + 4*min(3, lower) + 2*flag(highest) + flag(setting == 0))
		lower = (lower + 1) * flag(!highest)
		e.describePlay(play, after)
	}
}

func (e *encoder) describePlay(play tichu.Combination, after *plan.Plan) {
	kind, rank, cards, size := play.Kind(), play.Rank(), play.Cards(), play.Len()
	e.Add(fRank + ranks*shape(kind) + int(rank))
	breaksBomb := e.current.Bombs != 0 && after.Bombs == 0
	meetsWish := e.Wish() != tichu.NoRank && cards.OfRank(e.Wish()) != 0
	if spends := has(cards, tichu.Phoenix) + 2*has(cards, tichu.MahJong) + 4*flag(breaksBomb) + 8*flag(meetsWish); spends != 0 {
		e.Add(fSpends + spends)
	}
	e.Add(fFits + flag(size == e.left[0]) + 2*flag(size == e.left[1]) + 4*flag(size == e.Left(e.Seat.Partner())) +
		8*flag(size > max(e.left[0], e.left[1])))
	e.Add(fValue + valueStep(cards.Points()))
	if size > 3 {
		e.Add(fLength + size)
	}
	if who := othersThat(e.Seat, func(s tichu.Seat) bool { return e.Left(s) < size || e.History[s].letGo(kind, rank) }); who != 0 {
		e.Add(fLetGo + 8*shape(kind) + who)
	}
	if card := cards.Lowest(); kind <= tichu.Triple && !card.Special() {
		e.Add(fTakes + 4*int(rank) + e.Hand.OfRank(rank).Len() - 1)
	}
	for i, seat := range e.Seat.Others() {
		if left := e.Left(seat); kind <= tichu.Pair && left >= size && left <= 3 && !cards.Has(tichu.Dog) {
			e.Add(fShown + 12*i + 4*(left-1) + 2*shape(kind) + flag(e.History[seat].letGo(kind, rank)))
		}
	}
	if kind == tichu.Single {
		higher, gave := e.unseen&tichu.CardSet(plan.Above(rank)), &e.Exchange.Gave
		e.Add(fKnownBeats + flag(gave[0]&higher != 0) + 2*flag(gave[1]&higher != 0) + 4*flag(gave[2]&higher != 0))
	}
}

func (e *encoder) describeRace(play tichu.Combination, setting int, after *plan.Plan) {
	top, kind := e.Top(), 0
	if play != Pass {
		top, kind = play, 1+shape(play.Kind())+flag(play.IsBomb())
	}
	e.Add(fStageKind + 5*(4*e.Head+setting) + kind)
	e.Add(fStagePlays + 8*e.Head + min(7, after.Plays()))
	which := flag(e.left[0] == 0 || e.left[1] != 0 && e.left[1] < e.left[0])
	rival, partner := e.left[which], e.Left(e.Seat.Partner())
	if rival > 0 && rival <= 6 {
		e.Add(fRival + suitings*(2*(rival-1)+which) + e.suiting(top, rival))
	}
	if partner > 0 && partner <= 6 {
		e.Add(fPartner + suitings*(partner-1) + e.suiting(top, partner))
	}
	singles := 0
	for _, part := range after.Parts() {
		if part.Kind() != tichu.Single || e.shareOver[part.Rank()] == 0 {
			continue
		}
		if singles < 2 {
			e.Add(fLowSingles + 8*(2*singles+flag(rival == 1)) + int(e.shareOver[part.Rank()]))
		}
		singles++
	}
	e.Add(fSingles + 4*min(4, singles) + max(0, min(3, rival-1)))
}

// suiting says how a top combination suits a player with some cards left.
func (e *encoder) suiting(top tichu.Combination, left int) int {
	if top.Len() > left || top.IsBomb() {
		return suitings - 1
	}
	return 8*shape(top.Kind()) + int(e.shareOver[top.Rank()])
}

func (e *encoder) describeFollowUps(p *Position) {
	e.describeTable(p)
	if p.Phase() != tichu.Wishing {
		e.describeDragonGifts(p)
		return
	}
	e.describeHand(p.Hand, &e.current)
	for _, rank := range wishes {
		e.NewOption()
		e.Add(fWishFor + int(rank))
		if rank != tichu.NoRank {
			given := othersThat(p.Seat, func(s tichu.Seat) bool { return p.knownWith(s).OfRank(rank) != 0 })
			e.Add(fWishCounts + 5*p.Hand.OfRank(rank).Len() + e.counts.Of(rank))
			e.Add(fWishGifts + 2*given + flag(p.Top().Kind() == tichu.Single))
		}
	}
}

func (e *encoder) describeDragonGifts(p *Position) {
	for i, to := range [...]tichu.Seat{p.Seat.Next(), p.Seat.Previous()} {
		e.NewOption()
		e.Add(fDragonTo + i)
		e.Add(fDragonLeft + p.Left(to))
		more := flag(e.left[i] >= e.left[1-i]) + flag(e.left[i] > e.left[1-i])
		e.Add(fDragonAhead + 2*more + flag(p.Call(to) != tichu.NoCall))
	}
}
