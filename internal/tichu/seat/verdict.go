package seat

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// JudgePlay is the Judge of a play in the viewer's turn.
func (v *View) JudgePlay(cards tichu.CardSet, phoenix tichu.Rank) (tichu.Combination, error) {
	return v.onTurn().Judge(cards, phoenix)
}

// JudgeBomb is JudgePlay where only a bomb will do.
func (v *View) JudgeBomb(cards tichu.CardSet, phoenix tichu.Rank) (tichu.Combination, error) {
	play, err := v.JudgePlay(cards, phoenix)
	if !play.IsBomb() && cards&^v.Hand == 0 {
		return play, tichu.Refusal{Reason: tichu.NotABomb}
	}
	return play, err
}

// Verdict is what some cards make or, in Refusal, why they cannot be played.
type Verdict struct {
	Play    tichu.Combination
	Refusal error
	// Makes names the play. Warning speaks up where its suits make it a bomb, or might.
	Makes, Warning message.Message
	// OtherReading, unless it is of no kind, is the same cards with the Phoenix as another rank.
	OtherReading tichu.Combination
}

// Verdict judges a line of cards from the viewer's hand.
func (v *View) Verdict(line string, judge Judge) Verdict {
	named, err := ReadPick(line, v.Hand, judge)
	var play tichu.Combination
	if err == nil {
		play, err = judge(tichu.SetOf(named.Cards...), named.Phoenix)
	}
	if err != nil {
		return Verdict{Play: play, Refusal: v.Players.Refused(err)}
	}
	verdict := Verdict{Play: play, Makes: join(play), Warning: named.bombWarning(play)}
	if v.Wish() != tichu.NoRank && play.Cards().OfRank(v.Wish()) != 0 {
		verdict.Makes = join(play, message.Key("table.meets-wish"))
	}
	for rank := tichu.Ace; rank >= 2 && play.PhoenixRank() != tichu.NoRank; rank-- {
		if other, err := judge(play.Cards(), rank); err == nil && rank != play.PhoenixRank() {
			verdict.OtherReading = other
		}
	}
	return verdict
}

func (p Pick) bombWarning(play tichu.Combination) message.Message {
	switch other, found := p.OtherSuits(); {
	case found && play.IsBomb():
		return message.New("table.is-bomb-or", other)
	case found:
		return message.New("table.could-be-bomb", other)
	case play.Kind() == tichu.StraightFlush:
		return message.New("table.is-bomb")
	}
	return message.Message{}
}
