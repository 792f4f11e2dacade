package bowlingcli

import (
	"bufio"
	"errors"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// longestGame bounds a line of standard input, so that a stray file is refused
// without being read whole.
const longestGame = 4096

type scoredGame struct {
	OK       bool   `json:"ok"`
	Frames   []int  `json:"frames"`
	Total    int    `json:"total"`
	Max      int    `json:"max"`
	Finished bool   `json:"finished"`
	Marks    string `json:"marks"`
}

type refusedGame struct {
	OK    bool   `json:"ok"`
	Error string `json:"error"`
}

// scorer scores typed games, and remembers whether it refused one.
type scorer struct {
	*console.Program
	asJSON   *bool
	scoring  bowling.Scoring
	encoding text.Encoding
	failed   error
}

func scoreCommand(p *console.Program) *console.Command {
	c := p.Command("score [GAME...]", "cli.score", 0, console.Unlimited)
	s := &scorer{Program: p, asJSON: c.JSONFlag()}
	c.EncodingFlag(&s.encoding)
	s.scoringFlag(c, bowling.NoTap, "cli.flag-no-tap")
	s.scoringFlag(c, bowling.CurrentFrame, "cli.flag-current-frame")
	return c.Does(func(args []string) error {
		if len(args) > 0 {
			s.score(0, strings.Join(args, " "))
		} else if err := s.scoreLines(); err != nil {
			return err
		}
		return s.failed
	})
}

func (s *scorer) scoringFlag(c *console.Command, scoring bowling.Scoring, about message.Key) {
	c.Cobra.Flags().BoolFunc(history.ScoringNames()[scoring], s.T(about), func(value string) error {
		on, err := strconv.ParseBool(value)
		if on && s.scoring != bowling.Standard && s.scoring != scoring {
			return message.Err("cli.one-scoring")
		} else if on {
			s.scoring = scoring
		}
		return err
	})
}

// EscapeGutterArgs keeps a game that starts with a gutter ball, such as "-8" or "--",
// from being taken for a flag, by putting a space before it.
func EscapeGutterArgs(args []string) []string {
	at := slices.Index(args, "score")
	if at < 0 || !slices.Contains(args[:at], "bowling") {
		return append([]string{}, args...) // Given nil, cobra would read os.Args.
	}
	args = slices.Clone(args)
	for i := at + 1; i < len(args); i++ {
		// Before one quoted game, "--" ends the flags as it does everywhere.
		beforeOneGame := i == len(args)-2 && strings.ContainsAny(args[i+1], " ,|")
		if args[i] == "--" && beforeOneGame && (i == at+1 || endsWithFlag(args[:i])) {
			break
		}
		if strings.HasPrefix(args[i], "-") && !strings.ContainsFunc(strings.ToLower(args[i]), isFlagLetter) {
			args[i] = " " + args[i]
		}
	}
	return args
}

// endsWithFlag takes arguments whose games have been escaped already.
func endsWithFlag(args []string) bool {
	last := len(args) - 1
	return strings.HasPrefix(args[last], "--") || slices.Contains([]string{"--lang", "--data-dir", "--encoding"}, args[last-1])
}

func isFlagLetter(r rune) bool { return r >= 'a' && r <= 'z' && !strings.ContainsRune("xfs", r) }

func (s *scorer) scoreLines() error {
	lines := s.encoding.Lines(s.In, longestGame)
	number := 0
	for lines.Scan() {
		number++
		if text.Garbled(lines.Text()) {
			s.refuse(number, message.Err("file.name-encoding", s.encoding.String()))
		} else if strings.Trim(text.Clean(lines.Text()), " \t,;|\"") != "" {
			s.score(number, lines.Text())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		s.refuse(number+1, message.Err("cli.game-too-long", longestGame))
		return nil
	}
	return lines.Err()
}

func (s *scorer) score(line int, typed string) {
	// A spreadsheet may have put quotes round its cells.
	game, err := bowling.ParseGame(strings.ReplaceAll(text.Clean(typed), `"`, " "), s.scoring)
	switch {
	case err != nil:
		s.refuse(line, err)
	case *s.asJSON:
		s.PrintJSON(scoredGame{true, game.Totals(), game.Total(), game.Max(), game.Finished(), game.String()})
	default:
		s.printGame(game)
	}
}

func (s *scorer) refuse(line int, err error) {
	s.failed = console.ErrReported
	err = history.InFrame(err)
	switch {
	case *s.asJSON:
		s.PrintJSON(refusedGame{Error: locale.English.Error(err)})
	case line > 0:
		s.Warn(s.T("file.line", line, err))
	default:
		s.WarnOf(err)
	}
}

func (s *scorer) printGame(game bowling.Game) {
	const column = 6
	var marks, totals string
	for _, frame := range strings.Fields(game.String()) {
		marks += text.PadLeft(frame, column)
	}
	for _, total := range game.Totals() {
		totals += text.PadLeft(strconv.Itoa(total), column)
	}
	s.Print(marks, totals)
	if game.Finished() {
		s.Print(s.T("cli.final-score", game.Total()))
	} else {
		s.Print(s.T("cli.score-so-far", game.Total(), game.Max()))
	}
}
