package cli

import (
	"github.com/spf13/cobra"

	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// sheetFlags adds the flags of a command that reads a spreadsheet.
func (p *program) sheetFlags(command *cobra.Command, options *spreadsheet.Options) {
	p.encodingFlag(command, func(named text.Encoding) { options.Encoding = named.Name })
	valueFlag(command, command.Flags(), "sheet", p.T("sheet.flag-sheet"), nil, func(name string) error {
		options.Sheet = name
		return nil
	})
}

func (p *program) encodingFlag(command *cobra.Command, set func(text.Encoding)) {
	offers := []string{"utf-8", "cp949", "windows-1252", "windows-1251", "shift_jis", "gbk"}
	valueFlag(command, command.Flags(), "encoding", p.T("file.flag-encoding"), offers, func(name string) error {
		named, err := text.ParseEncoding(name)
		set(named)
		return err
	})
}
