package serve

import (
	"context"
	"errors"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/serve/sshd"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
)

// Terminal shows a table on a guest's terminal until the guest quits or ctx ends. It
// returns the language that the guest was last reading.
type Terminal func(ctx context.Context, guest sshd.Guest, place *host.Connection, invitation Invitation) (locale.Lang, error)

// terminals gives each guest that comes by SSH a place at the table.
type terminals struct{ *Server }

func (t terminals) Admits(user string) bool { return t.Table.Admits(host.SSHIdentity(user, "").Code) }

func (t terminals) Holds(user, key string) bool { return t.Table.Holds(host.SSHIdentity(user, key)) }

func (t terminals) Word(err error) string { return t.machine.Lang.Error(err) }

func (t terminals) Fault(trace string) { t.machine.Notices.Fault("app.guest-fault", trace) }

func (t terminals) Serve(ctx context.Context, guest sshd.Guest) (string, error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	place, err := t.Join(host.SSHIdentity(guest.User, guest.Key), end)
	if err != nil {
		return "", err
	}
	defer place.Leave()
	// A screen that is stuck must not keep its player from being shown as away.
	context.AfterFunc(ctx, place.Leave)
	lang, err := t.machine.Terminal(ctx, guest, place, t.Invitation)
	if err != nil {
		t.Fault(err.Error())
		return "", message.Err("host.fault") // The cause may name a path, or hold a trace.
	}
	switch why, view := context.Cause(ctx), place.View(); {
	case errors.Is(why, host.ErrClosed), errors.Is(why, host.ErrClosedUnsaved), errors.Is(why, host.ErrReplaced):
		return lang.Error(why), nil
	case view.Seat == flow.Nobody:
		return "", nil
	default:
		return lang.T("host.seat-waits", t.Invitation.WayBack(view)), nil
	}
}
