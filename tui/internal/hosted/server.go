package hosted

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"tichu-bowl/internal/flow"
	"tichu-bowl/internal/host"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/server"
	"tichu-bowl/tui/internal/kit"
)

// ShowGuest runs a screen on a guest's terminal until it quits or ctx ends.
type ShowGuest func(ctx context.Context, guest server.Guest, first func(*kit.Env) kit.Screen) error

// Server is a table and the SSH server in front of it.
type Server struct {
	*host.Table
	Invitation Invitation
	server     *server.Server
}

// Serve opens a table to guests. Its refusals are in the host's language.
func Serve(plan host.Plan, around host.Surroundings, lang locale.Lang, limits server.Limits, show ShowGuest) (*Server, error) {
	listener, err := server.Listen(plan.Listen)
	if err != nil {
		return nil, err
	}
	// The port that was really got is kept, so that the same lines work next time.
	plan.Listen = server.WithPortOf(plan.Listen, listener)
	key, err := server.HostKey(around.Folder)
	var table *host.Table
	if err == nil {
		table, err = host.Open(plan, around)
	}
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	addresses := server.Reachable(listener)
	invitation := Invitation{table.Choices(), func(code string) []string {
		lines := make([]string, len(addresses))
		for i, at := range addresses {
			lines[i] = fmt.Sprintf("ssh -p %d %s@%s", at.Port(), code, at.Addr())
		}
		return lines
	}}
	return &Server{table, invitation, server.Start(listener, key, guests{table, invitation, lang, show, around.Notices}, limits)}, nil
}

// Close sends everyone away, and stops listening. The game stays saved.
func (s *Server) Close() {
	s.Table.Close()
	s.server.Close()
}

// guests gives each guest that the server lets in a screen at the table.
type guests struct {
	*host.Table
	invitation Invitation
	lang       locale.Lang
	show       ShowGuest
	notices    *notice.Log
}

func (g guests) Word(err error) string { return g.lang.Error(err) }

func (g guests) Fault(trace string) { g.notices.Fault("app.guest-fault", trace) }

func (g guests) Serve(ctx context.Context, guest server.Guest) (string, error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	connection, err := g.Join(host.Identity{User: guest.User, Key: guest.Key}, end)
	if err != nil {
		return "", err
	}
	defer connection.Leave()
	// A screen that is stuck must not keep its player from being shown as away.
	context.AfterFunc(ctx, connection.Leave)
	envs := make(chan *kit.Env, 1)
	if err := g.show(ctx, guest, func(env *kit.Env) kit.Screen {
		envs <- env
		return NewGuest(env, connection, g.invitation)
	}); err != nil {
		g.Fault(err.Error())
		return "", errFault // The cause may name a path, or hold a trace.
	}
	lang, view := (<-envs).Lang, connection.View()
	switch why := context.Cause(ctx); {
	case errors.Is(why, host.ErrClosed), errors.Is(why, host.ErrClosedUnsaved), errors.Is(why, host.ErrReplaced):
		return lang.Error(why), nil
	case view.Seat == flow.Nobody:
		return "", nil
	}
	return lang.T("host.seat-waits", g.invitation.Lines(cmp.Or(view.Code, g.invitation.Code))[0]), nil
}

var errFault = message.Err("host.fault")
