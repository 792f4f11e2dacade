package bowlingcli

import (
	"bytes"
	"path/filepath"
	"strings"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
)

func exportCommand(p *console.Program) *console.Command {
	c := p.Command("export [FILE]", "cli.export", 0, 1)
	c.CompleteFiles("csv", "xlsx")
	return c.Does(func(args []string) error {
		entries, err := loadGames(p)
		if err != nil {
			return err
		}
		if len(args) == 0 || args[0] == "-" {
			return spreadsheet.WriteCSV(p.Out, scoresheet.Export(entries))
		}
		return p.Done(store.In(args[0], exportFile(args[0], entries)), "sheet.exported", len(entries), args[0])
	})
}

// exportFile touches the file only once all that goes in it is known.
func exportFile(path string, entries []history.Entry) (err error) {
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		err = spreadsheet.WriteExcelCSV(&content, scoresheet.Export(entries))
	case ".xlsx":
		err = spreadsheet.WriteXLSX(&content, "Games", scoresheet.Export(entries))
	default:
		err = message.Err("sheet.export-kind")
	}
	if err != nil {
		return err
	}
	return store.WriteFile(path, content.Bytes())
}
