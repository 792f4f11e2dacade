package sheetimport

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// browser lists a folder's spreadsheets, and the folders in it.
type browser struct {
	env    Env
	folder string
	// names end in a slash where they are folders.
	names   []string
	problem error
	list    kit.List
	choose  func(path string)
}

func newBrowser(env Env, folder string, choose func(path string)) *browser {
	b := &browser{env: env, choose: choose}
	b.show(folder)
	return b
}

func (b *browser) show(folder string) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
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
	b.folder, b.problem, b.names = folder, err, slices.Concat(files, folders, []string{"../"})
	b.list = kit.List{Count: len(b.names)}
}

func (b *browser) open() {
	name := b.names[b.list.At]
	if path := filepath.Join(b.folder, name); strings.HasSuffix(name, "/") {
		b.show(path)
	} else {
		b.env.Back()
		b.choose(path)
	}
}

func (b *browser) Page() kit.Page {
	return b.env.page("", append(b.list.Keys(), kit.Enter.Does("key.open", b.open))...)
}

func (b *browser) Draw(c kit.Canvas) {
	c = c.Middle(76, c.H)
	if b.problem != nil {
		c.Paragraph(c.H-1, kit.Bad, b.env.Error(b.problem))
	}
	panel := c.Sub(0, 0, c.W, c.H-1).Panel(text.TruncateMiddle(text.Safe(b.folder), c.W-8))
	b.list.Draw(panel, 1, func(item kit.Canvas, i int) {
		style := kit.Bold
		if strings.HasSuffix(b.names[i], "/") {
			style = kit.Muted
		}
		item.Text(0, 0, style.Of(text.TruncateMiddle(text.Safe(text.Compose(b.names[i])), item.W)))
	}, b.open)
}
