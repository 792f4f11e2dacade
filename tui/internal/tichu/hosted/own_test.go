package hosted_test

import (
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/hosted"
)

var codeInLink = regexp.MustCompile(`http://127\.0\.0\.1:\d+/([\w-]+)`)

// own opens the host's own screen, as the command does.
func own(t *testing.T, options tui.Options, order serve.Order) (d *driver.Driver, table *serve.Server) {
	options.Start = func(env *tui.Services) kit.Screen {
		var err error
		table, err = env.Host().Ordered(order)
		require.NoError(t, err)
		return hosted.OpenOwn(env.Env, env.Games, table, "")
	}
	return driver.Launch(t, options), table
}

// phone comes in as the page does.
func phone(t *testing.T, table *serve.Server, code, name string) *host.Connection {
	c, err := table.Join(host.Identity{Code: code, Name: name, Phone: "secret of " + name}, func(error) {})
	require.NoError(t, err)
	return c
}

// room is the host's screen while four phones play a script.
func room(t *testing.T, options tui.Options, script string) (d *driver.Driver, table *serve.Server, phones []*host.Connection) {
	order := serve.Order{Choices: host.Choices{Code: "code"}, Game: driver.Parse(t, driver.RecordOf("official", script))}
	d, table = own(t, options, order)
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora"} {
		phones = append(phones, phone(t, table, "code", name))
	}
	return d.Step(), table, phones
}

func TestChoosingASeatAndThenANameSeatsTheHost(t *testing.T) {
	for _, keys := range [][]string{{"home", "down", "enter"}, {"2"}} {
		d, _ := own(t, tui.Options{}, serve.Order{})
		d.Press(keys...).Sees("Who has come?").Press("esc").Sees("Friends type").Press(keys...)
		d.Enter("Mina").Sees("2 team B Mina you").Hold().Press("s").Sees("round 1").Lacks("To join")
	}
}

func TestTheLobbyHasItsQRCodeInBlackOnWhiteWithoutColour(t *testing.T) {
	const paper, ink = "\x1b[30;107m", "\x1b[97;40m"
	d, _ := own(t, tui.Options{}, serve.Order{})
	d.Sees("http://127.0.0.1:", "ssh -p", "4 team B free", "█▀▀▀▀▀█")
	assert.Equal(t, 17, strings.Count(d.Frame, paper), "version 2, with its quiet zone")

	d, _ = own(t, tui.Options{ASCII: true}, serve.Order{})
	d.Sees("needs a larger window", "http://127.0.0.1:", "4 team B free").Resize(120, 40).Lacks("larger window", "#")
	assert.Contains(t, d.Frame, ink)
}

func TestTheLongestCodeLeavesTheLobbyWhole(t *testing.T) {
	code := strings.Repeat("a_", 16)
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		d, table := own(t, tui.Options{Lang: lang}, serve.Order{Choices: host.Choices{Code: code}})
		words := strings.Join(strings.Fields(regexp.MustCompile(`[▀▄█]`).ReplaceAllString(d.Screen(), "")), "")
		assert.Contains(t, words, table.Invitation.Links(code)[0])
		d.Sees(code+"@127.0.0.1", "4 "+lang.T("host.team", "B"), "█▀▀▀▀▀█")
	}
}

func TestSetUpOpensTheRoomsTableWithoutAPage(t *testing.T) {
	d := driver.Launch(t, tui.Options{}).Open("Host a table")
	d.Env.Settings.OwnName = "Mina"
	d.Field("This screen").Press("right").Sees("the room's table").Field("Phones").Press("right", "enter")
	d.Sees("Friends type", "1 team A free").Lacks("http", "█")
	assert.Equal(t, "Mina", d.Env.Settings.OwnName)
	line := portInLine.FindStringSubmatch(d.Screen())
	guesttest.Join(t, line[1], line[2]+"+Alex", nil).Sees("lobby").Type("2").Sees("Alex you")
	d.Step().Press("s").Sees("To join: ssh -p", "choosing…")
}

func TestTheRoomsTableShowsWhatIsPublic(t *testing.T) {
	script := driver.Exchanged + "small Sora;play Mina 1;call Mina Q;play Alex 3s;"
	for _, size := range [][2]int{{80, 24}, {120, 40}} {
		d, _, _ := room(t, tui.Options{}, script)
		d.Resize(size[0], size[1]).Sees("★ TICHU ★", "WISH Q", "single 3", "▀ Joon ▀", "▸ to play", "A Mina·Joon")
		d.Press("@").Sees("Phones scan the code", "ssh -p").Lacks("WISH").Press("@").Sees("WISH Q")

		other, _, _ := room(t, tui.Options{}, driver.Swapping(script, "7c/8h", "Jc/Kd", "dragon/dog"))
		table := func(d *driver.Driver) string { return codeInLink.ReplaceAllString(d.InColour().Frame, "") }
		assert.Equal(t, table(d), table(other.Resize(size[0], size[1])), "whatever the hands hold")
	}
}

func TestTheRoomsTableDrawsEveryMomentOfARound(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(driver.UpToRound(driver.DrawnGame, 2)), "\n")
	for end := len(lines); strings.Count(strings.Join(lines[:end], "\n"), "\ndeal") == 4; end -= 9 {
		order := serve.Order{Choices: host.Choices{Code: "code"}, Game: driver.Parse(t, strings.Join(lines[:end], "\n"))}
		d, table := own(t, tui.Options{ASCII: end%2 == 0}, order)
		for _, name := range order.Game.Players {
			phone(t, table, "code", name)
		}
		d.Step().Sees("Mina", "Alex", "Joon", "Sora", "To join").Resize(120, 40).InColour().Sees("A Mina", "To join").Exit()
	}
}

func TestARequestComesUpByItselfOnTheRoomsTable(t *testing.T) {
	d, table, phones := room(t, tui.Options{}, driver.OnSix)
	phones[1].Leave()
	alex := phone(t, table, "code", "alex")
	require.NoError(t, alex.AskForSeat())
	d.Step().Sees("Is it Alex?").Press("esc").Sees("ctrl+r answers").Lacks("Is it Alex?")
	d.Press("esc").Field("To the main menu").Press("enter").Sees("a seat is asked for").Open("Your open table")
	d.Press("ctrl+r", "down", "enter").Lacks("Somebody asks", "away")
	assert.EqualValues(t, 1, alex.View().Seat)
}

func TestChatFades(t *testing.T) {
	d, _, phones := room(t, tui.Options{}, driver.OnSix)
	require.NoError(t, phones[0].Say("hello"))
	d.Hold().Send(nil)
	var seen bool
	d.Watch = func(tea.Msg) func() { return func() { seen = seen || d.Shows("Mina: hello") } }
	d.Release().Lacks("Mina: hello").Sees("To join")
	assert.True(t, seen)
}

func TestTheHostMovesTheirSeatToAPhoneAndBack(t *testing.T) {
	d, table := own(t, tui.Options{}, serve.Order{Choices: host.Choices{Code: "code"}, Game: driver.Parse(t, driver.RecordOf("house", driver.OnSix))})
	for _, name := range []string{"Mina", "Joon", "Sora"} {
		phone(t, table, "code", name)
	}
	d.Press("2").Sees("DOG").Press("esc").Field("Move my seat to a phone").Press("enter").Sees("yours alone", "█▀▀▀▀▀█").Lacks("DOG")
	code := codeInLink.FindStringSubmatch(d.Screen())[1]
	assert.EqualValues(t, 1, phone(t, table, code, "").View().Seat)
	d.Step().Sees("To join").Lacks("DOG", code, "away")
	d.Press("esc").Field("Bring Alex's seat back").Press("enter").Sees("DOG").Enter("Ks")
	assert.NotContains(t, driver.ReadFile(t, table.File().Path()), "stand-in")
}

func TestAGuestMovesTheirSeatToAPhoneAndBack(t *testing.T) {
	t.Parallel()
	h, _, alex, _, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	alex.Type(esc).Sees("Move my seat").Type(up + up + "\r").Sees("yours alone")
	assert.EqualValues(t, 1, phone(t, h.Server, codeInLink.FindStringSubmatch(alex.Screen())[1], "").View().Seat)
	assert.Contains(t, alex.LastWords(), "connected again elsewhere")
	h.join("Alex").Sees("DOG")
}

func TestTheLobbyHasRoomForAComputerPlayersLevel(t *testing.T) {
	d, _ := own(t, tui.Options{}, serve.Order{Choices: host.Choices{Level: record.Strong}, Players: []string{"Mina"}})
	d.Sees("computer, strong", "not here yet")
}
