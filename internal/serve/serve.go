// Package serve opens a hosted table, and the ways in to it. It is handed what shows a
// guest's terminal, and knows no screen.
package serve

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/serve/sshd"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
)

// guessDelay is the wait at an address from which wrong codes have come.
const guessDelay = time.Second

// Host is the machine that hosts.
type Host struct {
	Folder   store.Folder
	Settings store.Settings
	// Lang words what a guest is told before their own language is known.
	Lang    locale.Lang
	Notices *notice.Log
	Now     func() time.Time
	Seed    func() uint64
	// Address is where to listen, unless the table's choices say.
	Address string
	// Headless says that the host has no screen, so that the players start the game.
	Headless bool
	Terminal Terminal
}

// Server is a hosted table and the servers in front of it.
type Server struct {
	*host.Table
	Invitation Invitation
	machine    Host
	ssh        *sshd.Server
}

// Invitation is what everyone at a table may be told of it.
type Invitation struct {
	host.Choices
	// Lines returns the ssh lines for a code, the likeliest first.
	Lines func(code string) []string
}

func (h Host) open(plan host.Plan) (*Server, error) {
	plan.Listen = cmp.Or(plan.Listen, h.Address, DefaultAddress)
	listener, err := listen(plan.Listen)
	if err != nil {
		return nil, err
	}
	// The port that was really got is kept, so that the same lines work next time.
	plan.Listen = withPortOf(plan.Listen, listener)
	key, err := sshd.HostKey(h.Folder)
	t := &Server{machine: h}
	if err == nil {
		t.Table, err = host.Open(plan, h.surroundings())
	}
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	addresses := reachable(listener)
	t.Invitation = Invitation{t.Choices(), func(code string) []string {
		lines := make([]string, len(addresses))
		for i, at := range addresses {
			lines[i] = fmt.Sprintf("ssh -p %d %s@%s", at.Port(), code, at.Addr())
		}
		return lines
	}}
	t.ssh = sshd.Start(listener, key, terminals{t}, admission.New(guessDelay), sshd.DefaultLimits())
	return t, nil
}

func (h Host) surroundings() host.Surroundings {
	return host.Surroundings{
		Folder: h.Folder, Notices: h.Notices, Now: h.Now, Seed: rand.NewPCG(h.Seed(), 0).Uint64, Pace: h.Settings.Pace.Duration(),
		ComputerNames: strings.Fields(h.Lang.T("table.computer-names")), Headless: h.Headless,
	}
}

// Close sends everyone away, and stops listening. The game stays saved.
func (t *Server) Close() {
	t.Table.Close()
	t.ssh.Close()
}
