package tichucli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/importer"
)

// manyGames are summed up as soon as they are imported, or the standings would be slow to open.
const manyGames = 100

func importCommand(p *console.Program) *console.Command {
	c := p.Command("import FILE...", "log.import", 1, console.Unlimited)
	choice := readingFlags(c)
	c.CompleteFiles("tichu", "pad", "tch")
	return c.Does(func(paths []string) error {
		into, err := importer.Open(p.Data, func() { p.Warn(p.T("log.import-waiting")) })
		if err != nil {
			return err
		}
		run := importRun{Progress: p.Progress(), into: into, outcomes: map[importer.Outcome]int{}}
		err = run.addFiles(expandWildcards(paths), *choice)
		into.Close()
		run.printOutcomes()
		if run.outcomes[importer.Added] >= manyGames {
			club.Load(p.Data)
		}
		if err == nil && run.refused > 0 {
			return console.ErrReported
		}
		return err
	})
}

// importRun counts what becomes of the games of an import.
type importRun struct {
	*console.Progress
	into     *importer.Importer
	outcomes map[importer.Outcome]int
	refused  int
}

// addFiles goes on after a bad file, but stops when the data folder takes no more.
func (r *importRun) addFiles(paths []string, choice logChoice) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	defer r.Clear()
	r.Delay()
	files := readAhead(ctx, r.Program, paths, choice)
	for i, path := range paths {
		r.Update(func() string { return r.T("log.import-progress", i+1, len(paths)) })
		for _, game := range <-files {
			if err := r.add(path, game); err != nil {
				return err
			}
		}
	}
	return nil
}

// readAhead sends each file's games in turn, so that one is read while the last is synced.
func readAhead(ctx context.Context, p *console.Program, paths []string, choice logChoice) <-chan []importer.Parsed {
	files := make(chan []importer.Parsed)
	go func() {
		for _, path := range paths {
			select {
			case files <- readGames(p, path, choice):
			case <-ctx.Done():
				return
			}
		}
	}()
	return files
}

func (r *importRun) add(path string, game importer.Parsed) error {
	var result importer.Result
	err := game.Err
	if err == nil {
		// A second apart, the games of one file keep their order.
		result, err = r.into.Add(game, lastChanged(path).Add(time.Duration(game.Number)*time.Second))
		if _, unwritten := errors.AsType[*fs.PathError](err); unwritten {
			return err
		}
	}
	if err != nil {
		r.Clear()
		r.WarnOf(store.In(gameName(r.Program, path, game), err))
		r.refused++
		return nil
	}
	if result.Note != nil {
		r.Clear()
		r.Warn(r.T("file.in", gameName(r.Program, path, game), *result.Note))
	}
	if result.Outcome != importer.Known && len(game.Notes) > 0 {
		r.Clear()
		warnNotes(r.Program, path, game)
	}
	r.outcomes[result.Outcome]++
	return nil
}

// lastChanged is the nearest thing to a date that a log has.
func lastChanged(path string) time.Time {
	if info, err := os.Stat(path); err == nil && path != "-" {
		return info.ModTime()
	}
	return time.Now()
}

func (r *importRun) printOutcomes() {
	r.Print(r.T("log.imported", r.outcomes[importer.Added], r.outcomes[importer.Known]))
	if extended := r.outcomes[importer.Extended]; extended > 0 {
		r.Print(r.T("log.extended", extended))
	}
	if corrected := r.outcomes[importer.Corrected]; corrected > 0 {
		r.Print(r.T("log.pads-corrected", corrected))
	}
	if r.refused > 0 {
		r.Warn(r.T("log.refused", r.refused))
	}
}
