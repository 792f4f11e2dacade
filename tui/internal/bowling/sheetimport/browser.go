package sheetimport

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// sheetsIn lists a folder's spreadsheets and then, ending in a slash, the folders in it.
func sheetsIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var files, folders []string
	for _, entry := range entries {
		name := entry.Name()
		info, err := os.Stat(filepath.Join(folder, name))
		switch {
		// Excel keeps a ~$ file beside one that is open.
		case err != nil, strings.HasPrefix(name, "."), strings.HasPrefix(name, "~$"):
		case info.IsDir():
			folders = append(folders, name+"/")
		case slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	return slices.Concat(files, folders, []string{"../"}), err
}

// browse opens the list of a folder, in which to choose a spreadsheet or go on to another folder.
func (e Env) browse(folder string, choose func(path string)) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	names, problem := sheetsIn(folder)
	list := kit.List{Count: len(names)}
	open := func() {
		e.Back()
		if path := filepath.Join(folder, names[list.At]); strings.HasSuffix(names[list.At], "/") {
			e.browse(path, choose)
		} else {
			choose(path)
		}
	}
	e.Open(kit.Simple(func() kit.Page {
		return e.page("", append(list.Keys(), kit.Enter.Does("key.open", open))...)
	}, func(c kit.Canvas) {
		c = c.Middle(76, c.H)
		if problem != nil {
			c.Paragraph(c.H-1, kit.Bad, e.Error(problem))
		}
		panel := c.Sub(0, 0, c.W, c.H-1).Panel(text.TruncateMiddle(text.Safe(folder), c.W-8))
		list.Draw(panel, 1, func(item kit.Canvas, i int) {
			style := kit.Bold
			if strings.HasSuffix(names[i], "/") {
				style = kit.Muted
			}
			item.Text(0, 0, style.Of(text.TruncateMiddle(text.Safe(text.Compose(names[i])), item.W)))
		}, open)
	}))
}
