package lanes

import (
	"fmt"
	"strings"
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

func open(env Env, log *history.MatchLog, file *store.Save) *Model {
	m := &Model{env: env, log: log, file: file, line: kit.NewInput("")}
	ledger := history.NewLedger(env.Data, file, log)
	m.save = func() { env.Writer.Save(file.Path(), func() error { return ledger.Save(log) }) }
	env.Games.Hold(m)
	m.readHistory(ledger)
	return m
}

// Start opens the scoreboard on a new match.
func Start(env Env, match bowling.Match) kit.Screen {
	m := open(env, history.NewMatchLog(env.Now(), match), env.Games.Create(store.Bowling, env.Now()))
	m.save()
	return m
}

// Resume opens a saved match.
func (env Env) Resume(file *store.Save, data []byte) (kit.Screen, error) {
	log, cut, err := history.ParseMatchLog(data)
	if err != nil {
		return nil, err
	}
	m := open(env, log, file)
	if cut {
		m.message = kit.Accent.Of(env.T("file.cut-off"))
	}
	return m, nil
}

// openLone shows one game of the history by itself. A correction never leaves a
// finished game unfinished, so the history can take each as it is made.
func openLone(env Env, entry history.Entry) kit.Screen {
	match, _ := bowling.NewMatch(entry.Game.Scoring(), "A")
	for _, ball := range entry.Game.Balls() {
		match, _ = match.Roll(ball) // They have been a game before.
	}
	m := &Model{env: env, log: history.NewMatchLog(time.Time{}, match), lone: &entry, line: kit.NewInput("")}
	m.save = func() {
		entry.Game = m.log.Match().Bowlers()[0].Game
		entry.Score = entry.Game.Total()
		putEntry(env, entry)
	}
	return m
}

func putEntry(env Env, entry history.Entry) {
	env.Writer.Save("history/"+entry.ID, func() error { return history.History{Folder: env.Data}.Put(entry) })
}

// readHistory learns the best games so far, and makes good what the history lacks
// of this match. It reads off the UI goroutine, so that size never slows the board.
func (m *Model) readHistory(ledger *history.Ledger) {
	stored, match := history.History{Folder: m.env.Data}, string(m.file.ID())
	m.env.Background(func() func() {
		entries, err := stored.LoadWithDeleted()
		if err != nil {
			return func() {} // Saving and the statistics report it.
		}
		var own []history.Entry
		highs := map[string]int{}
		for _, e := range entries {
			if strings.HasPrefix(e.ID, match+"/") {
				own = append(own, e)
			} else if name := strings.ToUpper(e.Bowler); e.Game.Scoring() == bowling.Standard && e.Score > highs[name] {
				highs[strings.Clone(name)] = e.Score
			}
		}
		return func() {
			m.highs = highs
			m.env.Writer.Save("history/"+match, func() error { return ledger.Repair(own) })
		}
	})
}

// Describe sums up a saved match.
func Describe(lang locale.Lang, data []byte) (saves.Summary, error) {
	log, _, err := history.ParseMatchLog(data)
	if err != nil {
		return saves.Summary{}, err
	}
	return summary(lang, log), nil
}

func summary(lang locale.Lang, log *history.MatchLog) saves.Summary {
	match := log.Match()
	players := make([]string, len(match.Bowlers()))
	for _, s := range match.Standings() {
		players[s.Side] = fmt.Sprint(match.Bowlers()[s.Side].Initials, " ", s.Total)
	}
	return saves.Summary{Date: log.Date, Players: strings.Join(players, ", "), Finished: match.Finished(), Result: progress(lang, match)}
}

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

// Summary sums up the match as it stands.
func (m *Model) Summary() saves.Summary { return summary(m.env.Lang, m.log) }

// File returns where the match is saved.
func (m *Model) File() *store.Save { return m.file }

// Close lets other windows open the match.
func (m *Model) Close() { m.file.Close() }

// Abandon is Close for a match that need not be saved any more.
func (m *Model) Abandon() { m.file.Abandon() }
