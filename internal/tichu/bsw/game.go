package bsw

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// targetStep is what a target above the usual one is taken to be a multiple of.
const targetStep = 500

// assemble makes games of rounds that no mark divides. They are more than one where
// logs have been joined. Each game gets the notes on its own lines.
func assemble(rounds []*round, notes []note, target int) []Logged {
	var games []Logged
	for len(rounds) > 0 {
		rules := tichu.Official()
		rules.Target = cmp.Or(target, rules.Target)
		length := gameLength(rounds, rules, target != 0)
		own, rest := rounds[:length], rounds[length:]
		if len(rest) == 0 {
			return append(games, build(own, notes, rules))
		}
		next := note{rest[0].line, message.New("log.next-game", rules.Target)}
		before, _ := slices.BinarySearchFunc(notes, next, byLine)
		games = append(games, build(own, slices.Clone(notes[:before]), rules))
		rounds, notes = rest, slices.Insert(notes[before:], 0, next)
	}
	return games
}

func byLine(a, b note) int { return cmp.Compare(a.line, b.line) }

// stated returns the site's own score for the round, which is what ended the game there.
func (r *round) stated() tichu.Score {
	if r.result == nil {
		return r.score
	}
	return r.result.score
}

// siteEnd returns after how many rounds the site's totals end a game, or 0.
func siteEnd(rounds []*round, rules tichu.Rules) int {
	rules.TiePlaysOn = false
	var total tichu.Score
	for i, r := range rounds {
		total = total.Plus(r.stated())
		if rules.Outcome(total) != tichu.Unfinished {
			return i + 1
		}
	}
	return 0
}

// gameLength returns how many of the rounds make the first game. Unless the target is
// known, rounds past its end belong to it still, if the same people play them and
// they make no whole game of their own.
func gameLength(rounds []*round, rules tichu.Rules, targetKnown bool) int {
	end := siteEnd(rounds, rules)
	if end == 0 || end == len(rounds) {
		return len(rounds)
	}
	if targetKnown || !samePlayers(rounds[end-1], rounds[end]) || siteEnd(rounds[end:], rules) != 0 {
		return end
	}
	return len(rounds)
}

// targetFor returns a target at which no round but the last ends the game.
func targetFor(rounds []*round, rules tichu.Rules) int {
	target := rules.Target
	var total tichu.Score
	for _, r := range rounds[:len(rounds)-1] {
		total = total.Plus(r.score)
		if rules.Outcome(total) != tichu.Unfinished {
			target = max(target, max(total[0], total[1])+5)
		}
	}
	// Where the site ended the game there, only a wrong score made it go on so long.
	if target > rules.Target && siteEnd(rounds, rules) != len(rounds) {
		target = (target + targetStep - 1) / targetStep * targetStep
	}
	return min(target, tichu.MaxTarget)
}

// stopsLevel says that the rounds stop with level totals at the target, where the site ends a game.
func stopsLevel(rounds []*round, rules tichu.Rules) bool {
	var total tichu.Score
	for _, r := range rounds {
		total = total.Plus(r.score)
	}
	rules.TiePlaysOn = false
	return rounds[len(rounds)-1].over && rules.Outcome(total) == tichu.Drawn
}

// Made says whether a record was made from a log. A log has no seed, so its first hand stands for one.
func Made(game *record.Game) bool {
	rounds := game.Rounds()
	return len(rounds) > 0 && game.Seed == uint64(tichu.SetOf(rounds[0].Deal[0][:]...))
}

func build(rounds []*round, notes []note, rules tichu.Rules) Logged {
	rules.TiePlaysOn = !stopsLevel(rounds, rules)
	header := record.Header{Rules: rules, Seed: uint64(rounds[0].hands[0])}
	header.Rules.Target = targetFor(rounds, rules)
	owners := seatOwners(rounds)
	header.Players = seatNames(owners)
	game := Logged{Record: record.New(header)}
	for i, r := range rounds {
		if err := r.addTo(game.Record, owners); err != nil {
			return Logged{Err: at(r.line, err)}
		}
		if r.unnamedGift != 0 {
			notes = append(notes, note{r.unnamedGift, message.New("log.gift-assumed")})
		}
		if r.cutOff != 0 {
			notes = append(notes, note{r.cutOff, message.New("log.cut-off")})
		}
		if r.stated() != r.score {
			game.Corrections = append(game.Corrections, Correction{i + 1, r.result.number, r.stated(), r.score})
			says := message.New("log.wrong-score", i+1, r.stated()[0], r.stated()[1], r.score[0], r.score[1])
			notes = append(notes, note{r.result.number, says})
		}
	}
	slices.SortStableFunc(notes, byLine)
	for _, n := range notes {
		game.Notes = append(game.Notes, message.New("file.line", n.line, n.says))
	}
	if target := header.Rules.Target; target != rules.Target {
		game.Notes = append(game.Notes, message.New("log.target-raised", rules.Target, target))
	}
	if total := game.Record.Total(); siteEnd(rounds, rules) == len(rounds) && game.Record.Outcome() == tichu.Unfinished {
		game.Notes = append(game.Notes, message.New("log.ended-early", total[0], total[1]))
	}
	return game
}

func (r *round) addTo(game *record.Game, owners [tichu.Seats]string) error {
	if err := game.DealThis(r.deal()); err != nil {
		return game.Players.Refused(err)
	}
	for seat := range tichu.Seats {
		if !r.playedBy(seat, owners[seat]) {
			game.MarkStandIn(seat)
		}
	}
	for _, action := range r.actions {
		if err := game.Apply(action); err != nil {
			return err
		}
	}
	return nil
}
