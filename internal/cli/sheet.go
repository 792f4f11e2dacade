package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/sheet"
)

// sheetFlags adds the flags of a command that reads a spreadsheet.
func (p *program) sheetFlags(command *cobra.Command, options *sheet.Options) {
	encodings := []string{"utf-8", "windows-1252", "cp949", "shift_jis"}
	valueFlag(command, command.Flags(), "encoding", p.T("sheet.flag-encoding"), encodings, func(name string) error {
		options.Encoding = strings.TrimSpace(name)
		return sheet.CheckEncoding(options.Encoding)
	})
	valueFlag(command, command.Flags(), "sheet", p.T("sheet.flag-sheet"), nil, func(name string) error {
		options.Sheet = name
		return nil
	})
}
