package lanes

import (
	"fmt"
	"strings"
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// savedMatch is the scoreboard of a match that stays open behind the menu.
type savedMatch struct {
	*scoreboard
	*match.Saved
}

func (env Env) open(saved *match.Saved) *savedMatch {
	options := scoreboardOptions{
		rematch:  func(again bowling.Match) { env.Replace(Start(env, again)) },
		averages: func() averages { return newAverages(env.history()) },
		link:     env.archive().Link,
	}
	screen := &savedMatch{newScoreboard(env.Env, saved.Keeper, options), saved}
	env.Games.Hold(screen)
	env.Background(saved.ReadHistory)
	return screen
}

// Start opens the scoreboard on a new match.
func Start(env Env, match bowling.Match) kit.Screen {
	now := env.Now()
	return env.open(env.archive().Start(env.Data.SaveDir(store.Bowling).New(now), now, match))
}

// Resume opens a saved match.
func (env Env) Resume(file *store.Save, data []byte) (kit.Screen, error) {
	saved, cut, err := env.archive().Resume(file, data)
	if err != nil {
		return nil, err
	}
	screen := env.open(saved)
	if cut {
		screen.message = kit.Accent.Of(env.T("file.cut-off"))
	}
	return screen, nil
}

// Describe sums up a saved match.
func Describe(lang locale.Lang, data []byte) (saves.Summary, error) {
	keeper, _, err := match.Parse(data)
	if err != nil {
		return saves.Summary{}, err
	}
	return summary(lang, keeper.Date(), keeper.Match()), nil
}

func summary(lang locale.Lang, date time.Time, match bowling.Match) saves.Summary {
	players := make([]string, len(match.Bowlers()))
	for _, s := range match.Standings() {
		pins := s.Total
		if s.Withdrawn {
			pins = s.Scratch
		}
		players[s.Side] = fmt.Sprint(match.Bowlers()[s.Side].Initials, " ", pins)
	}
	return saves.Summary{
		Date:     date,
		Players:  strings.Join(players, ", "),
		Result:   progress(lang, match),
		Finished: match.Finished(),
	}
}

// Summary sums up the match as it stands.
func (s *savedMatch) Summary() saves.Summary {
	return summary(s.env.Lang, s.Date(), s.Match())
}
