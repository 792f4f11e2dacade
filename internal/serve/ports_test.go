package serve

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func loopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

// freePorts returns the first of three in a row. They are below those that systems hand
// out, which another test's connection could take meanwhile.
func freePorts(t *testing.T) int {
	free := func(port int) bool {
		listener, err := net.Listen("tcp", loopback(port))
		return err == nil && listener.Close() == nil
	}
	for range 100 {
		if port := 20000 + 3*rand.IntN(4000); free(port) && free(port+1) && free(port+2) {
			return port
		}
	}
	require.FailNow(t, "no free ports")
	return 0
}

func occupy(t *testing.T, port int) net.Listener {
	listener, err := net.Listen("tcp", loopback(port))
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func ordered(t *testing.T, h Host, order Order) *Server {
	table, err := h.Ordered(order)
	require.NoError(t, err)
	t.Cleanup(table.Close)
	return table
}

// again is the command line for a game that was hosted before.
func again(t *testing.T, save *store.Save, choices host.Choices) Order {
	data, err := os.ReadFile(save.Path())
	require.NoError(t, err)
	game, _, err := record.ParseSave(data)
	require.NoError(t, err)
	return Order{Choices: choices, Game: game, Path: save.Path()}
}

func TestThePageIsOnTheNextPortUpUnlessToldOtherwise(t *testing.T) {
	port := freePorts(t)
	sshLine := fmt.Sprintf("ssh -p %d code@127.0.0.1\n", port)
	for web, want := range map[string]string{
		"":                      "http://" + loopback(port+1) + "/code\n",
		"127.0.0.1:0":           "http://" + loopback(port+1) + "/code\n",
		fmt.Sprint(":", port+2): "http://" + loopback(port+2) + "/code\n",
		WebOff:                  "",
	} {
		table := ordered(t, machine(t), Order{Choices: host.Choices{Listen: loopback(port), Web: web, Code: "code"}})
		if want == "" {
			require.NoError(t, occupy(t, port+1).Close())
		} else {
			phonetest.Join(t, strings.TrimSpace(want), "").Drop()
		}
		var printed strings.Builder
		signalled, signal := context.WithCancel(t.Context())
		signal()
		require.NoError(t, table.RunHeadless(signalled, &printed, func(line string) { t.Error(line) }))
		assert.Equal(t, sshLine+want, printed.String(), web)
	}
}

func TestAPortThatWasAskedForIsNotSwappedForAnother(t *testing.T) {
	port := freePorts(t)
	occupy(t, port+1)
	_, err := machine(t).Ordered(Order{Choices: host.Choices{Listen: loopback(port), Web: fmt.Sprint(":", port+1)}})
	assert.ErrorContains(t, err, loopback(port+1)+" is in use")
	occupy(t, port) // Nothing is left listening.
}

func TestATakenPortGivesWayToAFreeOneWhichIsRemembered(t *testing.T) {
	port, h := freePorts(t), machine(t)
	taken := occupy(t, port+1)
	first := ordered(t, h, Order{Choices: host.Choices{Listen: loopback(port)}, Players: four[:1]})
	links := first.Invitation.Links(first.Invitation.Code)
	assert.NotContains(t, links[0], loopback(port+1))
	mina := phonetest.Join(t, links[0], "Mina")
	hand := mina.Shows("table").Cards()
	first.Close()
	mina.Ending()
	mina.Drop()
	require.NoError(t, taken.Close())

	second := ordered(t, h, again(t, first.File(), host.Choices{}))
	assert.Equal(t, links, second.Invitation.Links(second.Invitation.Code))
	assert.Equal(t, hand, mina.Open().State().Cards())
}

func TestOnlyAnAddressForThePageLetsAnyPeerIn(t *testing.T) {
	for web, want := range map[string]bool{"": false, ":0": false, "127.0.0.1:0": true} {
		ports, err := machine(t).listen(&host.Choices{Web: web})
		require.NoError(t, err)
		ports.close()
		assert.Equal(t, want, ports.anyPeer, web)
	}
}

func TestLoopbackKeepsThePageHomeWhereverTheGameWasHostedBefore(t *testing.T) {
	// The address for the page is one that no machine has, so that a fault opens nothing.
	for _, web := range []string{"", "192.0.2.1:0"} {
		for _, fromMenu := range []bool{false, true} {
			h, header := machine(t), record.Header{Rules: tichu.House()}
			header.Players, header.Computers = record.Seating(h.Lang, four[:1], record.LevelsOr("", h.Settings.Levels))
			first, err := host.Open(host.Plan{Choices: host.Choices{Listen: DefaultAddress, Web: web, Code: "code"}, Game: record.New(header)}, h.surroundings())
			require.NoError(t, err)
			_, err = first.Join(host.Identity{Code: "code", Name: "Mina"}, func(error) {})
			require.NoError(t, err)
			first.Close()

			var second *Server
			if home := (host.Choices{Listen: loopback(0)}); fromMenu {
				second, err = h.Saved(first.File().ID(), home.Over(first.Choices()))
			} else {
				second, err = h.Ordered(again(t, first.File(), home))
			}
			require.NoError(t, err)
			assert.Regexp(t, `^\[http://127\.0\.0\.1:\d+/code\]$`, fmt.Sprint(second.Invitation.Links("code")))
			second.Close()
		}
	}
}
