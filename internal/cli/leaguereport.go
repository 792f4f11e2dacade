package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/message"
)

// reportChoice is what the flags say of a report. A week of 0 is the last that has scores.
type reportChoice struct {
	week            int
	json, csv, html bool
	file            string
}

func (p *program) reportFlags(command *cobra.Command, choice *reportChoice) {
	p.jsonFlag(command, &choice.json)
	command.Flags().BoolVar(&choice.csv, "csv", false, p.T("season.flag-csv"))
	command.Flags().BoolVar(&choice.html, "html", false, p.T("season.flag-html"))
	command.Flags().StringVar(&choice.file, "output", "", p.T("season.flag-output"))
	command.PreRunE = func(*cobra.Command, []string) error {
		chosen := 0
		for _, set := range []bool{choice.json, choice.csv, choice.html, choice.file != ""} {
			if set {
				chosen++
			}
		}
		if chosen > 1 {
			return message.Err("season.one-format")
		}
		return nil
	}
	command.ValidArgsFunction = p.completeLeague
}

func (p *program) reportCommand(part report.Part, about message.Key) *cobra.Command {
	var choice reportChoice
	command := p.command(string(part)+" NAME", about, 1, 1, func(args []string) error { return p.sayReport(args[0], part, choice) })
	if part != report.Schedule {
		valueFlag(command, command.Flags(), "week", p.T("season.flag-week"), nil, func(value string) (err error) {
			choice.week, err = season.ParseWeek(value)
			return err
		})
	}
	p.reportFlags(command, &choice)
	return command
}

func (p *program) recapCommand() *cobra.Command {
	var choice reportChoice
	command := p.command("recap NAME WEEK", "season.cli-recap", 2, 2, func(args []string) (err error) {
		choice.week, err = season.ParseWeek(args[1])
		if err != nil {
			return err
		}
		return p.sayReport(args[0], report.Recap, choice)
	})
	p.reportFlags(command, &choice)
	return command
}

func (p *program) sayReport(name string, part report.Part, choice reportChoice) error {
	id, err := p.findLeague(name)
	if err != nil {
		return err
	}
	l, err := p.leagues().Read(id)
	if err != nil {
		return err
	}
	if part == report.Recap && !l.HasSheets(choice.week) {
		return message.Err("season.week-empty", choice.week)
	}
	if choice.week == 0 {
		choice.week = max(1, l.LastWeek())
	}
	made := report.New(p.Lang, l, choice.week)
	switch {
	case choice.file != "":
		return made.WriteFile(part, choice.file)
	case choice.json:
		for _, object := range made.JSON(part) {
			p.sayJSON(object)
		}
	case choice.csv:
		p.print(strings.TrimSuffix(string(made.Bytes(part, report.CSV)), "\n"))
	case choice.html:
		p.print(strings.TrimSuffix(string(made.Bytes(part, report.Page)), "\n"))
	default:
		for _, line := range made.Lines(part) {
			p.say(line)
		}
	}
	return nil
}
