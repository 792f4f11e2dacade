package hosted

import (
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/setup"
)

// own is the host's own screen. It keeps the table open behind the main menu.
type own struct {
	*screen
	*serve.Server
}

// OpenOwn returns the host's screen at a table, and holds the table open. A name,
// if there is one, takes the first free seat.
func OpenOwn(env *kit.Env, games *saves.Games, table *serve.Server, name string) kit.Screen {
	connection, _ := table.Join(host.Identity{Local: true}, func(error) {}) // The table has just been opened.
	if view := connection.View(); name != "" && view.Name == "" && connection.Rename(name) == nil && !view.NamesFixed {
		_ = connection.Sit(connection.View().FirstFree()) // If a guest was quicker, the lobby offers the others.
	}
	stop := func() {
		games.Close(saves.HostedSlot)
		env.Back()
	}
	exits := []exit{{"host.to-main-menu", "host.to-main-menu-note", env.Back}, {"host.stop", "host.stop-note", stop}}
	o := &own{newScreen(env, connection, table.Invitation, exits), table}
	games.HoldIn(saves.HostedSlot, o)
	return o
}

// Summary sums up the game as it stands.
func (o *own) Summary() saves.Summary {
	header, total, outcome := o.Standing()
	summary := setup.Summary(o.env.Lang, header, total, outcome)
	if o.table == nil {
		summary.Result, summary.Players = o.env.T("host.lobby"), o.Invitation.Lines(o.Invitation.Code)[0]
	}
	if o.view.Requests != nil {
		summary.Result = o.env.T("host.seat-asked-for")
	}
	return summary
}

// Abandon is Close: a hosted game is not deleted under its players.
func (o *own) Abandon() { o.Close() }
