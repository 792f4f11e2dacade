package bowlingcli

import (
	"slices"
	"strings"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
)

// reportChoice is what the flags say of a report. A week of 0 is the last that has scores.
type reportChoice struct {
	first, week     int
	json, csv, html *bool
	file            *string
}

func reportFlags(c *console.Command) *reportChoice {
	choice := &reportChoice{
		json: c.JSONFlag(), csv: c.BoolFlag("csv", "season.flag-csv"), html: c.BoolFlag("html", "season.flag-html"),
		file: c.Cobra.Flags().String("output", "", c.T("season.flag-output")),
	}
	c.Refuses("season.one-format", func([]string) bool {
		formats := []bool{*choice.json, *choice.csv, *choice.html, *choice.file != ""}
		return len(slices.DeleteFunc(formats, func(chosen bool) bool { return !chosen })) > 1
	})
	completeLeague(c)
	return choice
}

func reportCommand(p *console.Program, part report.Part, about message.Key) *console.Command {
	c := p.Command(string(part)+" NAME", about, 1, 1)
	choice := reportFlags(c)
	if part != report.Schedule {
		console.Flag(c, &choice.week, "week", p.T("season.flag-week"), season.ParseWeek)
	}
	if part == report.Standings || part == report.Whole {
		console.Flag(c, &choice.first, "from-week", p.T("season.flag-from-week"), season.ParseWeek)
	}
	return c.Does(func(args []string) error { return printReport(p, args[0], part, *choice) })
}

func recapCommand(p *console.Program) *console.Command {
	c := p.Command("recap NAME WEEK", "season.cli-recap", 2, 2)
	choice := reportFlags(c)
	return c.Does(func(args []string) (err error) {
		choice.week, err = season.ParseWeek(args[1])
		if err != nil {
			return err
		}
		return printReport(p, args[0], report.Recap, *choice)
	})
}

func printReport(p *console.Program, name string, part report.Part, choice reportChoice) error {
	l, err := readLeague(p, name)
	if err != nil {
		return err
	}
	if part == report.Recap && !l.HasSheets(choice.week) {
		return message.Err("season.week-empty", choice.week)
	}
	if choice.week == 0 {
		choice.week = max(1, l.LastWeek())
	}
	if choice.first > choice.week {
		return message.Err("season.weeks-backwards", choice.first, choice.week)
	}
	made := report.NewFrom(p.Lang, l, choice.first, choice.week)
	switch {
	case *choice.file != "":
		return made.WriteFile(part, *choice.file)
	case *choice.json:
		for _, object := range made.JSON(part) {
			p.PrintJSON(object)
		}
	case *choice.csv:
		p.PrintRaw(strings.TrimSuffix(string(made.Bytes(part, report.CSV)), "\n"))
	case *choice.html:
		p.PrintRaw(strings.TrimSuffix(string(made.Bytes(part, report.Page)), "\n"))
	default:
		p.Print(made.Lines(part)...)
	}
	return nil
}
