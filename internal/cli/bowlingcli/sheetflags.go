package bowlingcli

import (
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// sheetFlags adds the flags of a command that reads a spreadsheet.
func sheetFlags(c *console.Command, kind scoresheet.Kind, source *scoresheet.Source) {
	console.Flag(c, &source.Encoding, "encoding", c.T("file.flag-encoding"), func(name string) (string, error) {
		named, err := text.ParseEncoding(name)
		return named.Name, err
	}, console.Encodings...)
	console.Flag(c, &source.Sheet, "sheet", c.T("sheet.flag-sheet"), func(name string) (string, error) { return name, nil })
	console.Flag(c, &source.Columns, "columns", c.T("sheet.flag-columns", kind.RoleNames()), func(typed string) ([]scoresheet.Column, error) {
		columns, err := kind.ParseColumns(typed)
		return append(source.Columns, columns...), err
	})
	for flag, names := range map[string]*[]string{"is-bowler": &source.Bowlers, "not-bowler": &source.NotBowlers} {
		about := c.T("sheet.flag-is-bowler")
		if names == &source.NotBowlers {
			about = c.T("sheet.flag-not-bowler")
		}
		console.Flag(c, names, flag, about, func(name string) ([]string, error) { return append(*names, name), nil })
	}
	c.Cobra.Flags().BoolVar(&source.NoHeadings, "no-headings", false, c.T("sheet.flag-no-headings"))
	c.Cobra.Flags().BoolVar(&source.Sideways, "sideways", false, c.T("sheet.flag-sideways"))
	c.Refuses("sheet.needs-columns", func([]string) bool { return source.NoHeadings && source.Columns == nil })
}

// openSheet reads a file, and takes up any layout that is remembered for its headings.
func openSheet(p *console.Program, path string, kind scoresheet.Kind, source *scoresheet.Source) ([]byte, error) {
	data, err := p.Read(path, spreadsheet.Limit)
	if err != nil {
		return nil, err
	}
	said, err := kind.Recall(p.Data, data, source)
	for _, line := range said {
		p.Print(p.Say(line))
	}
	return data, err
}
