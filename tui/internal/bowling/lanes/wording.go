package lanes

import (
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// progress says how far a match is, or who won it.
func progress(lang locale.Lang, match bowling.Match) string {
	if match.Finished() {
		return verdict(lang, match)
	}
	var parts []string
	if games := match.Format().Games; games > 1 {
		parts = append(parts, lang.T("lanes.game-of", match.GamesDone()+1, games))
	}
	if up, playing := match.Up(); playing {
		parts = append(parts, lang.T("lanes.frame", match.Bowlers()[up].Game.FramesDone()+1))
	}
	return strings.Join(parts, " · ")
}

func verdict(lang locale.Lang, match bowling.Match) string {
	var winners []string
	for _, team := range match.WinningTeams() {
		winners = append(winners, teamName(lang, team))
	}
	if winners == nil {
		for _, i := range match.Winners() {
			winners = append(winners, match.Bowlers()[i].Initials)
		}
	}
	switch len(winners) {
	case 0:
		return lang.T("lanes.abandoned")
	case 1:
		return lang.T("lanes.wins", winners[0])
	}
	return lang.T("lanes.tie", strings.Join(winners, ", "))
}

func teamLetter(team int) string { return string(rune('A' + team - 1)) }

func teamName(lang locale.Lang, team int) string { return lang.T("lanes.team", teamLetter(team)) }

// teamNames are a league's names for team 1 and those after it. Other teams have letters.
type teamNames []string

func (names teamNames) of(lang locale.Lang, team int) string {
	if team >= 1 && team <= len(names) {
		return names[team-1]
	}
	return teamName(lang, team)
}

// nameWidth is the most columns that a form gives to a full name.
const nameWidth = 30

// bothNames writes the initials, and then any full name.
func bothNames(e bowling.Entrant) string {
	if e.Name == "" || e.Name == e.Initials {
		return e.Initials
	}
	return e.Initials + " · " + text.Truncate(e.Name, nameWidth)
}

// needs says how a side stands. The pins that it needs are known once its own balls and the leader's are all counted.
func needs(lang locale.Lang, s bowling.Standing, known bool) string {
	switch {
	case s.Withdrawn:
		return lang.T("lanes.withdrawn")
	case s.Needs == 0:
		return lang.T("lanes.leads")
	case !s.CanWin():
		return lang.T("lanes.out-of-reach")
	case !known:
		return ""
	}
	return lang.T("lanes.needs", s.Needs)
}

func scoringName(scoring bowling.Scoring) message.Key {
	return [...]message.Key{
		bowling.Standard:     "lanes.standard",
		bowling.NoTap:        "lanes.no-tap",
		bowling.CurrentFrame: "lanes.current-frame",
	}[scoring]
}

// absence says that a bowler is away or has withdrawn, and is empty otherwise.
func absence(lang locale.Lang, bowler bowling.Bowler) kit.Span {
	switch {
	case bowler.Withdrawn:
		return kit.Bad.Of(lang.T("lanes.withdrawn"))
	case bowler.Away:
		return kit.Accent.Of(lang.T("lanes.away"))
	}
	return kit.Span{}
}
