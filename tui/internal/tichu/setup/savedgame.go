// Package setup gets a game of Tichu going: the set-up screen, the list of
// lessons, and the room and the save behind each table.
package setup

import (
	"fmt"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/table"
)

// Env is what it takes to start a game.
type Env saves.Shared

// savedGame is a table with the room and the file behind it.
type savedGame struct {
	*table.Screen
	*room.Room
	env  Env
	file *store.Save
}

func (e Env) open(game *record.Game, file *store.Save, notice string) (kit.Screen, error) {
	header := game.Header
	fault := func(trace string) { e.Notices.Fault("app.computer-fault", trace) }
	r, err := room.Open(game, room.Options{Flow: flow.AtOneKeyboard(game), File: file, Pace: e.Settings.Pace.Duration(), Fault: fault, Schedule: e.Schedule})
	if err != nil {
		return nil, err
	}
	options := table.Options{Notice: notice, Rematch: func() { e.Replace(e.Start(header)) }}
	g := &savedGame{table.New(e.Env, r.Join(flow.Everyone), options), r, e, file}
	e.Games.Hold(g)
	return g, nil
}

// Start deals a new game.
func (e Env) Start(header record.Header) kit.Screen {
	header.Seed, header.Date, header.TakenBack = e.Seed(), e.Now(), false
	return e.Adopt(record.New(header), e.Data.SaveDir(store.Tichu).New(e.Now()), "")
}

// Seat is Start for names in turn order. Computer players fill the empty seats.
func (e Env) Seat(header record.Header, names []string, level record.Level) kit.Screen {
	header.Skipping = false // Only set-up says what it gives away.
	header.Players, header.Computers = record.Seating(e.Lang, names, e.Levels(level))
	return e.Start(header)
}

// Adopt goes on with an unfinished record in a save, or replays a finished one.
func (e Env) Adopt(game *record.Game, file *store.Save, notice string) kit.Screen {
	if game.Outcome() != tichu.Unfinished {
		if file != nil {
			file.Close()
		}
		return table.NewReplay(e.Env, flow.NewReplay(game), notice)
	}
	screen, _ := e.open(game, file, notice) // An unfinished game can be dealt.
	return screen
}

// Resume goes on with a saved game, with every hand covered.
func (e Env) Resume(file *store.Save, data []byte) (kit.Screen, error) {
	game, cut, err := record.ParseSave(data)
	if err != nil {
		return nil, err
	}
	if cut {
		return e.open(game, file, e.T("file.cut-off"))
	}
	return e.open(game, file, "")
}

// Replay steps through the finished rounds of a saved game.
func (e Env) Replay(data []byte) (kit.Screen, error) {
	game, _, err := record.ParseSave(data)
	if err != nil {
		return nil, err
	}
	if len(game.Scores()) == 0 {
		return nil, message.Err("table.nothing-to-replay")
	}
	return table.NewReplay(e.Env, flow.NewReplay(game), ""), nil
}

// Describe sums up a saved game.
func Describe(lang locale.Lang, data []byte) (saves.Summary, error) {
	game, _, err := record.ParseSave(data)
	if err != nil {
		return saves.Summary{}, err
	}
	return Summary(lang, game.Header, game.Total(), game.Outcome()), nil
}

// Summary sums up a game.
func Summary(lang locale.Lang, header record.Header, total tichu.Score, outcome tichu.Outcome) saves.Summary {
	s := saves.Summary{
		Date:     header.Date,
		Players:  lang.T("table.versus", header.Players.Team(tichu.TeamA), header.Players.Team(tichu.TeamB)),
		Result:   fmt.Sprint(total[tichu.TeamA], " : ", total[tichu.TeamB]),
		Finished: outcome != tichu.Unfinished,
	}
	if s.Finished {
		s.Result += " · " + lang.Say(header.Players.Verdict(outcome))
	}
	if header.TakenBack {
		s.Result += " · " + lang.T("table.unrated")
	}
	return s
}

// Summary sums up the game as it stands.
func (g *savedGame) Summary() saves.Summary {
	public := g.Public()
	return Summary(g.env.Lang, g.Header(), public.Total, public.Outcome)
}

// File returns where the game is saved.
func (g *savedGame) File() *store.Save { return g.file }

// Wake picks up a pace that was changed meanwhile.
func (g *savedGame) Wake() {
	g.SetPace(g.env.Settings.Pace.Duration())
	g.Screen.Wake()
}
