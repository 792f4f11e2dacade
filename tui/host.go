package tui

import (
	"os"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/hosted"
)

// Host is Run for the host's own screen at a table.
func Host(options Options, order serve.Order, in, out *os.File) error {
	return run(options, in, out, func(env *Services) (Start, error) {
		table, err := env.Host().Ordered(order)
		return func(env *Services) kit.Screen { return hosted.OpenOwn(env.Env, env.Games, table, "") }, err
	})
}

// Host is what opens a hosted table on this machine.
func (s *Services) Host() serve.Host {
	return serve.Host{
		Folder: s.Data, Settings: s.Settings.Settings, Lang: s.Lang, Notices: s.Notices, Now: s.Now, Seed: s.Seed,
		Address: s.Address, Terminal: Guests(s.Lang, s.Theme.ASCII),
	}
}

// hostNew is the way to a new table from the menu, or back to the one that is open.
func (s *Services) hostNew() kit.Screen {
	if open := s.Games.HeldIn(saves.HostedSlot); open != nil {
		return open
	}
	request := hosted.Request{Choices: host.Choices{Listen: s.Address}, Header: s.tichu().Remembered(), Name: s.tichu().OwnName()}
	return hosted.NewSetup(s.Env, request, func(request hosted.Request) (kit.Screen, error) {
		table, err := s.Host().New(request.Header, request.Choices)
		if err != nil {
			return nil, err
		}
		if request.Name != "" {
			s.tichu().RememberOwnName(request.Name)
		}
		return hosted.OpenOwn(s.Env, s.Games, table, request.Name), nil
	})
}

// hostSaved hosts a saved game: as it was hosted before or else, and if that fails,
// as its form says.
func (s *Services) hostSaved(id store.ID) (kit.Screen, error) {
	if open := s.Games.HeldIn(saves.HostedSlot); open != nil && open.File().ID() == id {
		return open, nil
	} else if open != nil {
		return nil, message.Err("host.one-table")
	}
	open := func(request hosted.Request) (kit.Screen, error) {
		s.Games.CloseGame(store.Tichu, id)
		table, err := s.Host().Saved(id, request.Choices)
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

func (s *Services) openHosted(id store.ID) error { return s.TryOpen(s.hostSaved(id)) }
