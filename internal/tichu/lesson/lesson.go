// Package lesson reads the Tichu lessons and follows a learner through one. The
// real rules judge every try; a lesson only says which legal one it wants.
package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tichu-bowl/assets"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Learner is the seat of whoever takes a lesson.
const Learner tichu.Seat = 0

// Lesson is a set deal and the steps to take with it. Its actions are lines of
// a record whose players are You, Right, Partner and Left.
type Lesson struct {
	ID    string
	Title locale.Text
	Rules string
	// Hands names some or all of each seat's cards; the rest are filled in.
	Hands [tichu.Seats]string
	// Exchanged says that the lesson starts at the first lead, with those hands.
	Exchanged bool
	// Before is played before the learner looks.
	Before []string
	Steps  []Step
	Done   locale.Text
}

// Step is one thing to try.
type Step struct {
	Say locale.Text
	// Do lists the right actions. Suits do not matter in a play.
	Do []string
	// Wrong explains a try that is legal but not right.
	Wrong locale.Text
	// Then is what the others do next.
	Then []string
}

var cast = record.Players{"You", "Right", "Partner", "Left"}

// All returns the lessons in the order to take them.
func All() ([]Lesson, error) {
	var lessons []Lesson
	data, err := assets.Files.ReadFile("lessons.json")
	if err == nil {
		err = json.Unmarshal(data, &lessons)
	}
	return lessons, err
}

func parse(lines []string) ([]tichu.Action, error) {
	actions := make([]tichu.Action, len(lines))
	for i, line := range lines {
		var err error
		if actions[i], err = cast.ParseLine(line); err != nil {
			return nil, fmt.Errorf("%s: %w", line, err)
		}
	}
	return actions, nil
}

// hands deals the cards that the lesson does not name round the seats with room.
func (l Lesson) hands() (deal tichu.Deal, err error) {
	var hands [tichu.Seats][]tichu.Card
	rest := tichu.Deck
	for seat, written := range l.Hands {
		if hands[seat], _, err = tichu.ParseCards(written); err != nil {
			return deal, err
		}
		rest &^= tichu.SetOf(hands[seat]...)
	}
	for seat := tichu.Seat(0); rest != 0 && slices.ContainsFunc(hands[:], func(h []tichu.Card) bool { return len(h) < tichu.HandSize }); seat = seat.Next() {
		if len(hands[seat]) < tichu.HandSize {
			hands[seat], rest = append(hands[seat], rest.Lowest()), rest&(rest-1)
		}
	}
	for seat, hand := range hands {
		copy(deal[seat][:], hand)
	}
	return deal, nil
}

// unexchange works back from hands to a deal, and an opening that leads to them.
func unexchange(hands tichu.Deal) (deal tichu.Deal, opening []tichu.Action) {
	deal = hands
	for seat := range tichu.Seats {
		opening = append(opening, tichu.Action{Verb: tichu.DeclineLarge, Seat: seat})
	}
	for seat := range tichu.Seats {
		gifts := tichu.Gifts{hands[seat.Next()][0], hands[seat.Partner()][1], hands[seat.Previous()][2]}
		copy(deal[seat][:], gifts[:])
		opening = append(opening, tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: gifts})
	}
	return deal, opening
}

// Start sets the lesson's table up for the players of a header.
func (l Lesson) Start(header record.Header) (*record.Game, *Course, error) {
	rules, rulesErr := tichu.ParseRules(l.Rules)
	deal, dealErr := l.hands()
	before, beforeErr := parse(l.Before)
	course, courseErr := newCourse(l)
	if l.Exchanged {
		var opening []tichu.Action
		deal, opening = unexchange(deal)
		before = append(opening, before...)
	}
	header.Rules = rules
	game := record.New(header)
	err := errors.Join(rulesErr, dealErr, beforeErr, courseErr, game.DealThis(deal))
	for i := 0; err == nil && i < len(before); i++ {
		err = game.Apply(before[i])
	}
	return game, course, err
}
