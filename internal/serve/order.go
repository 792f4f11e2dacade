package serve

import (
	"cmp"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Order is a table as the command line asks for it: a record, or else a new game.
type Order struct {
	host.Choices
	// Game, if set, was read from the file at Path.
	Game *record.Game
	Path string
	// Players and Rules, if set, are those of a new game.
	Players []string
	Rules   *tichu.Rules
}

// Ordered opens the table that the command line asks for.
func (h Host) Ordered(order Order) (*Server, error) {
	if order.Game != nil {
		return h.file(order)
	}
	header := record.Header{Rules: *cmp.Or(order.Rules, new(tichu.House())), Clockwise: h.Settings.Clockwise}
	if order.Players != nil {
		header.Players, header.Computers = record.Seating(h.Lang, order.Players, record.LevelsOr(order.Level, h.Settings.Levels))
	}
	order.Hints = order.Hints || len(order.Players) == 1
	return h.New(header, order.Choices)
}

// New opens a table for a new game. If its players have no names, guests pick the seats.
func (h Host) New(header record.Header, choices host.Choices) (*Server, error) {
	header.Seed = h.Seed()
	return h.open(host.Plan{Choices: choices, Game: record.New(header)})
}

// Saved opens a table for a game of the data folder.
func (h Host) Saved(id store.ID, choices host.Choices) (*Server, error) {
	adopted, err := importer.Reopen(h.Folder.SaveDir(store.Tichu), id)
	if err != nil {
		return nil, err
	}
	if remembered, hosted := host.Remembered(h.Folder, id); hosted && machineOf(choices.Listen) != machineOf(remembered.Listen) {
		choices.Web = followListen(choices.Web)
	}
	return h.adopted(adopted, choices)
}

func (h Host) file(order Order) (*Server, error) {
	if order.Game.Outcome() != tichu.Unfinished {
		return nil, message.Err("host.finished")
	}
	adopted, err := importer.Adopt(h.Folder, importer.Parsed{Record: order.Game}, order.Path, h.Now())
	if err != nil {
		return nil, err
	}
	remembered, _ := host.Remembered(h.Folder, adopted.Save.ID())
	if order.Listen != "" {
		remembered.Web = followListen(remembered.Web)
	}
	return h.adopted(adopted, order.Over(remembered))
}

func (h Host) adopted(game importer.Adopted, choices host.Choices) (*Server, error) {
	table, err := h.open(host.Plan{Choices: choices, Game: game.Record, File: game.Save})
	if err != nil {
		game.Save.Close()
	}
	return table, err
}
