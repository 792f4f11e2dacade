// Package serve opens a hosted table, and the ways in to it. It is handed what shows a
// guest's terminal, and knows no screen.
package serve

import (
	"cmp"
	"math/rand/v2"
	"net"
	"strings"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/serve/sshd"
	"tichu-bowl/internal/serve/web"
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
	// web is nil if there is no page.
	web *web.Server
}

func (h Host) open(plan host.Plan) (*Server, error) {
	ports, err := h.listen(&plan.Choices)
	if err != nil {
		return nil, err
	}
	key, err := sshd.HostKey(h.Folder)
	s := &Server{machine: h}
	if err == nil {
		s.Table, err = host.Open(plan, h.surroundings())
	}
	if err != nil {
		ports.close()
		return nil, err
	}
	s.Invitation = Invitation{Choices: s.Choices(), ssh: reachable(ports.ssh)}
	guests := admission.New(guessDelay)
	if ports.web != nil {
		s.Invitation.web = reachable(ports.web)
		s.web = web.Start(ports.web, web.Options{
			Table: s.Table, Guests: guests, Lang: h.Lang, AnyPeer: ports.anyPeer, Limits: web.DefaultLimits(),
			SSHLine: func(code string) string { return s.Invitation.Lines(code)[0] }, Fault: terminals{s}.Fault,
		})
	}
	s.ssh = sshd.Start(ports.ssh, key, terminals{s}, guests, sshd.DefaultLimits())
	return s, nil
}

// ports are a table's listeners. web is nil if it has no page.
type ports struct {
	ssh, web net.Listener
	anyPeer  bool
}

func (p ports) close() {
	_ = p.ssh.Close()
	if p.web != nil {
		_ = p.web.Close()
	}
}

// listen notes in the choices the ports that it really got, so that the same lines work next time.
func (h Host) listen(choices *host.Choices) (p ports, err error) {
	choices.Listen = cmp.Or(choices.Listen, h.Address, DefaultAddress)
	if p.ssh, err = listen(choices.Listen); err != nil {
		return p, err
	}
	choices.Listen = withPort(choices.Listen, portOf(p.ssh))
	if choices.Web == WebOff {
		return p, nil
	}
	if p.web, p.anyPeer, err = listenForPhones(*choices, portOf(p.ssh)); err != nil {
		p.close()
		return p, err
	}
	choices.WebPort = portOf(p.web)
	return p, nil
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
	if t.web != nil {
		t.web.Close()
	}
}
