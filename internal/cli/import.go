package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/importer"
)

// manyGames are summed up as soon as they are imported, or the standings would be slow to open.
const manyGames = 100

func (p *program) importGamesCommand() *cobra.Command {
	var choice logChoice
	command := p.command("import FILE...", "log.import", 1, unlimited, func(paths []string) error {
		into, err := importer.Open(p.data, func() { p.warn(p.T("log.import-waiting")) })
		if err != nil {
			return err
		}
		run := importRun{progress: p.newProgress(), into: into, outcomes: map[importer.Outcome]int{}}
		err = run.addFiles(expandWildcards(paths), choice)
		into.Close()
		run.sayOutcomes()
		if run.outcomes[importer.Added] >= manyGames {
			club.Load(p.data)
		}
		if err == nil && run.refused > 0 {
			return errReported
		}
		return err
	})
	p.readingFlags(command, &choice)
	return completeFiles(command, "tichu", "pad", "tch")
}

// importRun counts what becomes of the games of an import.
type importRun struct {
	*progress
	into     *importer.Importer
	outcomes map[importer.Outcome]int
	refused  int
}

// addFiles goes on after a bad file, but stops when the data folder takes no more.
func (r *importRun) addFiles(paths []string, choice logChoice) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	defer r.clear()
	r.delay()
	files := r.readAhead(ctx, paths, choice)
	for i, path := range paths {
		r.show(func() string { return r.T("log.import-progress", i+1, len(paths)) })
		for _, game := range <-files {
			if err := r.add(path, game); err != nil {
				return err
			}
		}
	}
	return nil
}

// readAhead sends each file's games in turn, so that one is read while the last is synced.
func (p *program) readAhead(ctx context.Context, paths []string, choice logChoice) <-chan []importer.Parsed {
	files := make(chan []importer.Parsed)
	go func() {
		for _, path := range paths {
			select {
			case files <- p.readGames(path, choice):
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
		r.clear()
		r.warn(r.Error(store.In(r.gameName(path, game), err)))
		r.refused++
		return nil
	}
	if result.Note != nil {
		r.clear()
		r.warn(r.T("file.in", r.gameName(path, game), *result.Note))
	}
	if result.Outcome != importer.Known && len(game.Notes) > 0 {
		r.clear()
		r.warnNotes(path, game)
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

func (r *importRun) sayOutcomes() {
	r.say(r.T("log.imported", r.outcomes[importer.Added], r.outcomes[importer.Known]))
	if extended := r.outcomes[importer.Extended]; extended > 0 {
		r.say(r.T("log.extended", extended))
	}
	if corrected := r.outcomes[importer.Corrected]; corrected > 0 {
		r.say(r.T("log.pads-corrected", corrected))
	}
	if r.refused > 0 {
		r.warn(r.T("log.refused", r.refused))
	}
}
