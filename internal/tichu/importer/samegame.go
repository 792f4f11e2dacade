package importer

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// tellingRounds is how many equal rounds show that two pads hold the same game,
// where no date does.
const tellingRounds = 3

// identity is what makes a game that game, however its file is spelt.
type identity struct {
	key key
	// steps are the deals, plays and scores, or a pad's rounds. Those of an earlier
	// copy of the game are their start.
	steps string
	// firstRound is the steps of a record's first round, once that is over.
	firstRound string
	// length counts the actions, or a pad's rounds.
	length   int
	finished bool
	// date is a pad's. A record needs none, since its cards tell it from any other.
	date time.Time
	pad  *pad.Pad
}

// key is the same in every copy of a game, and is known from the start of its file.
type key struct {
	players   string
	isPad     bool
	firstDeal [tichu.Seats]tichu.CardSet
}

func identify(game Parsed) identity {
	var id identity
	if game.Pad != nil {
		id = padIdentity(game.Pad)
	} else {
		id = recordIdentity(game.Record)
	}
	names := game.Header().Players
	id.key.players = strings.ToLower(strings.Join(names[:], " "))
	id.finished = game.Sheet().Outcome() != tichu.Unfinished
	return id
}

// recordIdentity leaves out whatever two writers of one game may put in another order.
func recordIdentity(game *record.Game) (id identity) {
	var steps []byte
	add := func(cards tichu.CardSet) { steps = binary.BigEndian.AppendUint64(steps, uint64(cards)) }
	for i, round := range game.Rounds() {
		for seat, hand := range round.Deal {
			add(tichu.SetOf(hand[:]...))
			if i == 0 {
				id.key.firstDeal[seat] = tichu.SetOf(hand[:]...)
			}
		}
		for _, action := range round.Actions {
			if action.Verb == tichu.Play {
				add(action.Cards)
			}
		}
		if round.Tally != nil {
			steps = fmt.Appendln(steps, round.Tally.Score())
			id.firstRound = cmp.Or(id.firstRound, string(steps))
		}
		id.length += len(round.Actions)
	}
	id.steps = string(steps)
	return id
}

func padIdentity(p *pad.Pad) identity {
	var steps []byte
	for i, round := range p.Rounds() {
		if seated := p.Seated(i); seated != p.Players {
			steps = fmt.Append(steps, strings.ToLower(strings.Join(seated[:], ",")))
		}
		steps = fmt.Appendln(steps, round.Score(), round.DoubleWin, round.Calls)
	}
	return identity{key: key{isPad: true}, steps: string(steps), length: len(p.Rounds()), date: p.Begun(), pad: p}
}

// sameGame says that two identities with one key are copies of a game, perhaps at
// different stages.
func sameGame(a, b identity) bool {
	if a.length > b.length {
		a, b = b, a
	}
	switch {
	case !strings.HasPrefix(b.steps, a.steps), a.finished && a.steps != b.steps:
		return false
	case !a.key.isPad:
		return true
	case a.date.IsZero() || b.date.IsZero():
		return a.length == b.length || a.length >= tellingRounds
	case dayOnly(a.date) || dayOnly(b.date):
		return sameDay(a.date, b.date)
	}
	return a.date.Equal(b.date)
}

func sameDay(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

func dayOnly(date time.Time) bool { return date.Format(time.TimeOnly) == "00:00:00" }

// suffix ends an imported game's ID, so that a pad is known even after a correction.
func (id identity) suffix() string {
	sum := sha256.Sum256(fmt.Append(nil, id.key.players, id.steps, id.length, id.date.Unix()))
	return hex.EncodeToString(sum[:8])
}
