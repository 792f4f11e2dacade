package tui

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/gamefile"
	"tichu-bowl/internal/host"
	"tichu-bowl/internal/importer"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/server"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/hosted"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichusetup"
)

// Host hosts a table until the host quits or a signal comes. Without a screen it
// prints the lines that guests type, and also ends once the game is over and
// everyone has left.
func Host(options Options, order host.Order, in io.Reader, out io.Writer) error {
	if order.Headless {
		return hostHeadless(options, order, out)
	}
	inFile, inIsFile := in.(*os.File)
	outFile, outIsFile := out.(*os.File)
	if !inIsFile || !outIsFile {
		return message.Err("app.no-terminal")
	}
	return run(options, inFile, outFile, func(env *services) (Start, error) {
		table, err := env.serveOrder(order)
		return func(env *services) kit.Screen { return hosted.OpenOwn(env.Env, env.Games, table, "") }, err
	})
}

func hostHeadless(options Options, order host.Order, out io.Writer) error {
	ctx, stop := untilSignal()
	defer stop()
	env := newServices(options, lipgloss.NewRenderer(io.Discard))
	table, err := env.serveOrder(order)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, strings.Join(table.Invitation.Lines(table.Invitation.Code), "\n"))
	told, failing := 0, false
	for err == nil && ctx.Err() == nil && !table.Deserted() {
		select {
		case <-ctx.Done():
		case <-time.After(time.Second / 5):
		}
		if unsaved := table.Unsaved(); unsaved != nil && !failing {
			failing = true
			options.Warn(env.T("app.not-saved", unsaved))
		} else if unsaved == nil && failing {
			failing = false
			options.Warn(env.T("app.saved-again"))
		}
		env.noteKeptAside(table.File())
		told = env.warnOfNotices(options.Warn, told)
	}
	table.Close()
	return cmp.Or(store.Rescue(table.Unsaved()), err)
}

// serveOrder opens the table that the command line asks for.
func (s *services) serveOrder(order host.Order) (*hosted.Server, error) {
	if order.Game != nil {
		return s.serveFile(order)
	}
	header := record.Header{Rules: *cmp.Or(order.Rules, new(tichu.House())), Clockwise: s.Settings.Clockwise, Seed: s.Seed()}
	if order.Players != nil {
		header.Players, header.Computers = tichusetup.Seating(s.Lang, order.Players, s.tichu().Levels(order.Level))
	}
	order.Hints = order.Hints || len(order.Players) == 1
	return s.serve(host.Plan{Choices: order.Choices, Game: record.New(header)}, order.Headless)
}

func (s *services) serveFile(order host.Order) (*hosted.Server, error) {
	if order.Game.Outcome() != tichu.Unfinished {
		return nil, message.Err("host.finished")
	}
	adopted, err := importer.Adopt(s.Data, gamefile.Game{Record: order.Game}, order.Path, s.Now())
	if err != nil {
		return nil, err
	}
	remembered, _ := host.Remembered(s.Data, adopted.Save.ID())
	table, err := s.serve(host.Plan{Choices: order.Over(remembered), Game: adopted.Record, File: adopted.Save}, order.Headless)
	if err != nil {
		adopted.Save.Close()
	}
	return table, err
}

func (s *services) serveSaved(id store.ID, choices host.Choices) (*hosted.Server, error) {
	s.Games.CloseGame(store.Tichu, id)
	id, err := s.Data.SaveDir(store.Tichu).Gather(importer.Identity(store.Tichu), id)
	if err != nil {
		return nil, err
	}
	file, data, err := s.Data.SaveDir(store.Tichu).Open(id)
	if err != nil {
		return nil, err
	}
	game, _, err := record.ParseSave(data)
	var table *hosted.Server
	if err = store.In(file.Path(), err); err == nil {
		table, err = s.serve(host.Plan{Choices: choices, Game: game, File: file}, false)
	}
	if err != nil {
		file.Close()
	}
	return table, err
}

func (s *services) serve(plan host.Plan, headless bool) (*hosted.Server, error) {
	plan.Listen = cmp.Or(plan.Listen, s.Address)
	seeds := newSeeds(s.Seed())
	around := host.Surroundings{
		Folder: s.Data, Notices: s.Notices, Now: s.Now, Seed: seeds, Pace: s.tichu().Pace(),
		ComputerNames: strings.Fields(s.T("table.computer-names")), Headless: headless,
	}
	return hosted.Serve(plan, around, s.Lang, server.DefaultLimits(), showGuest(s.Lang, s.Theme.ASCII))
}

// hostNew is the way to a new table from the menu, or back to the one that is open.
func (s *services) hostNew() kit.Screen {
	if open := s.Games.HeldIn(saves.HostedSlot); open != nil {
		return open
	}
	request := hosted.Request{Choices: host.Choices{Listen: s.Address}, Header: s.tichu().Remembered(), Name: s.tichu().OwnName()}
	return hosted.NewSetup(s.Env, request, func(request hosted.Request) (kit.Screen, error) {
		request.Header.Seed = s.Seed()
		table, err := s.serve(host.Plan{Choices: request.Choices, Game: record.New(request.Header)}, false)
		if err != nil {
			return nil, err
		}
		s.tichu().RememberOwnName(request.Name)
		return hosted.OpenOwn(s.Env, s.Games, table, request.Name), nil
	})
}

// hostSaved hosts a saved game: as it was hosted before or else, and if that fails,
// as its form says.
func (s *services) hostSaved(id store.ID) (kit.Screen, error) {
	if open := s.Games.HeldIn(saves.HostedSlot); open != nil && open.File().ID() == id {
		return open, nil
	} else if open != nil {
		return nil, message.Err("host.one-table")
	}
	open := func(request hosted.Request) (kit.Screen, error) {
		table, err := s.serveSaved(id, request.Choices)
		if err != nil {
			return nil, err
		}
		return hosted.OpenOwn(s.Env, s.Games, table, ""), nil
	}
	choices, hostedBefore := host.Remembered(s.Data, id)
	request := hosted.Request{Choices: choices.Over(host.Choices{Listen: s.Address}), Saved: true}
	if hostedBefore {
		screen, err := open(request)
		if err == nil {
			return screen, nil
		}
		request.Refused = err
	}
	return hosted.NewSetup(s.Env, request, open), nil
}

func (s *services) openHosted(id store.ID) error {
	screen, err := s.hostSaved(id)
	if err == nil {
		s.Open(screen)
	}
	return err
}
