package sheetimport

import (
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
)

// undo takes the last import back, after asking with what that would do.
func (f *form) undo() {
	f.tryUndo(true, func(undone history.Undone) {
		question := f.env.T("sheetimport.undo-question", scoresheet.Undone(undone, true))
		f.env.Confirm(f.env.T("sheetimport.title"), question, func() {
			f.tryUndo(false, func(undone history.Undone) { f.undone = scoresheet.Undone(undone, false) })
		})
	})
}

// tryUndo calls then if there is an import to take back.
func (f *form) tryUndo(dryRun bool, then func(history.Undone)) {
	stored, attempt := f.env.history(), f.attempt
	f.reading, f.problem, f.undone = true, nil, nil
	f.env.Background(func() func() {
		undone, err := stored.UndoImport(dryRun)
		return func() {
			if dryRun && attempt != f.attempt {
				return
			}
			f.reading, f.problem = false, err
			if err == nil && undone.Removed+undone.Returned+len(undone.Changed) == 0 {
				f.undone = scoresheet.Undone(undone, dryRun)
			} else if err == nil {
				then(undone)
			}
		}
	})
}
