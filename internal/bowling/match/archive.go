package match

import (
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/store"
)

// Writer makes writes, and tries the latest of each name again until it works.
type Writer interface {
	Save(name string, write func() error)
	Forget(name string)
}

// Archive is the history, and the writer through which it and the matches are saved.
type Archive struct {
	History history.History
	Writer  Writer
}

func historyWrite(id string) string { return "history/" + id }

// Start begins a match, and saves it.
func (a Archive) Start(file *store.Save, date time.Time, match bowling.Match) *Saved {
	for _, bowler := range match.Bowlers() {
		a.Link(bowler.Entrant)
	}
	saved := a.open(file, New(date, match, nil))
	saved.save()
	return saved
}

// Link makes an entrant's initials stand for their full name, unless they stand
// for someone already.
func (a Archive) Link(entrant bowling.Entrant) {
	if entrant.Name != "" {
		a.Writer.Save("names/"+entrant.Initials, func() error { return a.History.Link(entrant) })
	}
}

// Resume goes on with a saved match, and reports whether its last line was cut off.
func (a Archive) Resume(file *store.Save, data []byte) (saved *Saved, cut bool, err error) {
	keeper, cut, err := Parse(data)
	if err != nil {
		return nil, false, err
	}
	return a.open(file, keeper), cut, nil
}

// OpenGame keeps one game of the history as a match of its own, to correct it. A
// correction never leaves a finished game unfinished, so each is saved as it is made.
func (a Archive) OpenGame(entry history.Entry) *Keeper {
	match, _ := bowling.NewMatch(entry.Game.Scoring(), "A")
	for _, ball := range entry.Game.Balls() {
		match, _ = match.Roll(ball) // They have been a game before.
	}
	var keeper *Keeper
	was := entry
	keeper = New(time.Time{}, match, func() {
		entry.Game = keeper.Match().Bowlers()[0].Game
		entry.Score = entry.Game.Total()
		a.PutGame(was, entry)
	})
	return keeper
}

// PutGame replaces a game of the history, once a copy of it as it was has been kept.
func (a Archive) PutGame(was, now history.Entry) {
	a.Writer.Save(historyWrite(now.ID), func() error {
		if _, err := a.History.Keep(was); err != nil {
			return err
		}
		return a.History.Put(now)
	})
}

// DeleteGame takes a game out of the history, with any correction that is still unsaved,
// and returns where a copy of it is kept.
func (a Archive) DeleteGame(entry history.Entry) (kept string, err error) {
	if kept, err = a.History.Keep(entry); err != nil {
		return "", err
	}
	a.Writer.Forget(historyWrite(entry.ID))
	return kept, a.History.Delete(entry)
}
