package hosted_test

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/serve/sshd"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
	"tichu-bowl/tui/internal/saves"
)

type guest = guesttest.Guest

// hostedTable is a table on the loopback address, with a key for each name.
type hostedTable struct {
	t testing.TB
	*serve.Server
	port string
	keys map[string]ssh.Signer
}

var portInLine = regexp.MustCompile(`ssh -p (\d+) ([\w-]+)@127\.0\.0\.1`)

func hosting(t testing.TB, order serve.Order) *hostedTable {
	env := tui.NewServices(tui.Options{Data: store.Folder(t.TempDir()), Seed: new(uint64(1))}, lipgloss.NewRenderer(io.Discard))
	env.Settings.Pace = store.Fast
	order.Listen, order.Code, order.Level = "127.0.0.1:0", "Code", record.Easy
	machine := env.Host()
	machine.Headless = true
	table, err := machine.Ordered(order)
	require.NoError(t, err)
	t.Cleanup(table.Close)
	return &hostedTable{t, table, portInLine.FindStringSubmatch(table.Invitation.Lines("Code")[0])[1], map[string]ssh.Signer{}}
}

func (h *hostedTable) join(name string) *guest {
	if h.keys[name] == nil {
		h.keys[name] = guesttest.NewKey(h.t)
	}
	g := guesttest.Join(h.t, h.port, "CODE+"+name, h.keys[name])
	return g.Sees("TICHU")
}

func (h *hostedTable) saved() string { return driver.ReadFile(h.t, h.File().Path()) }

// hostingScript seats four guests at a game that has come as far as a script.
func hostingScript(t testing.TB, rules, script string, choices host.Choices) (h *hostedTable, mina, alex, joon, sora *guest) {
	h = hosting(t, serve.Order{Choices: choices, Game: driver.Parse(t, driver.RecordOf(rules, script))})
	mina, alex, joon, sora = h.join("Mina"), h.join("Alex"), h.join("Joon"), h.join("Sora")
	for _, g := range []*guest{mina, alex, joon, sora} {
		g.Sees("round 1")
	}
	return h, mina, alex, joon, sora
}

func TestGuestsPickSeatsAndComputersTakeTheRest(t *testing.T) {
	t.Parallel()
	h := hosting(t, serve.Order{})
	mina := h.join("Mina").Sees("ssh -p "+h.port+" Code@127.0.0.1", "house rules").Type("1").Sees("Mina you")
	nameless := guesttest.Join(t, h.port, "code", nil).Sees("Who has come?")
	nameless.Type("mina\r").Sees("is taken").Type("\x15Al_x\r").Sees("holds “_”").Type("\x15준\r").Sees("Watching (1): 준")
	nameless.Type("1").Sees("That seat is Mina's").Type("3").Sees("준 you")
	watcher := h.join("Sora")
	mina.Sees("Watching (1): Sora").Type("s").Sees("Mina·준", "Ruby·Jade", "Call Grand Tichu?")
	watcher.Sees("You are watching", "Waiting for")
	assert.False(t, watcher.Shows("♠") || watcher.Shows("♥") || watcher.Shows("hint"))
	assert.False(t, mina.Shows("hint"), "hints are off between people")
}

func TestASeatBelongsToItsKeyAndNotToItsName(t *testing.T) {
	t.Parallel()
	h, mina, alex, _, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	alex.Drop()
	mina.Sees("away")
	impostor := guesttest.Join(t, h.port, "code+Alex", guesttest.NewKey(t)).Sees("is taken", "Waiting for Alex")
	assert.False(t, impostor.Shows("DOG"))

	second := h.join("Alex").Sees("DOG", "YOUR TURN")
	third := guesttest.Join(t, h.port, "code", h.keys["Alex"]).Sees("DOG")
	assert.Contains(t, second.LastWords(), "connected again elsewhere")
	third.Type("Ks\r")
	assert.False(t, mina.Sees("single K").Shows("away"), "the old connection's end does not count against the new")
}

func TestAGuestWithoutAKeyComesBackWithAPersonalCode(t *testing.T) {
	t.Parallel()
	h := hosting(t, serve.Order{Players: []string{"Mina"}})
	first := guesttest.Join(t, h.port, "code+Mina", nil).Sees("To come back:", "Call Grand Tichu?", "hint")
	code := portInLine.FindStringSubmatch(first.Screen())[2]
	assert.Contains(t, first.Type("n").Sees("three cards").Type("\x03").LastWords(), code)
	assert.False(t, guesttest.Join(t, h.port, "code+Mina", nil).Sees("is taken").Shows("three cards"))
	guesttest.Join(t, h.port, strings.ToUpper(code), nil).Sees("three cards")
}

func TestASeatIsKeptWhenTheGameStartsDuringAReconnect(t *testing.T) {
	t.Parallel()
	h := hosting(t, serve.Order{})
	mina := h.join("Mina").Type("1").Sees("Mina you")
	h.join("Alex").Type("2").Sees("Alex you").Drop()
	mina.Sees("Alex away").Type("s").Sees("round 1")
	h.join("Alex").Sees("Call Grand Tichu?")
}

func TestCardsPickedAheadOutlastOthersMovesAndARefusalLocksNothing(t *testing.T) {
	t.Parallel()
	h, _, alex, joon, _ := hostingScript(t, "official", driver.OnSix, host.Choices{})
	joon.Sees("You can pick cards ahead").Type("Ah\r").Sees("It is Alex's turn")
	alex.Type("\x14\r").Sees("Alex(B-S)").Type("Ks\r")
	joon.Sees("YOUR TURN", "> Ah").Type("\r")
	alex.Sees("single A")
	assert.True(t, strings.HasSuffix(h.saved(), "small Alex\nplay Alex Ks\nplay Joon Ah\n"))
}

func TestAMoveAimedAtAnOldTableIsRefusedButOneThatCrossedACallIsNot(t *testing.T) {
	t.Parallel()
	h, mina, alex, joon, sora := hostingScript(t, "official", driver.OnSix+"pass Alex;", host.Choices{})
	joon.Type("p").Sees("✓ pass")
	alex.Type("b\r")
	joon.Sees("B O M B").Type("\r").Sees("The table has changed: Alex has played bomb of four 7s")
	assert.True(t, strings.HasSuffix(h.saved(), "play Alex 7s 7d 7h 7c\n"))
	sora.Type("\x14\r")
	joon.Sees("Sora(B-S)").Type("\r")
	mina.Sees("Joon passed")
}

func TestPassingATrickAheadAndTakingThatBack(t *testing.T) {
	t.Parallel()
	h, mina, alex, joon, sora := hostingScript(t, "house", driver.OnSix, host.Choices{})
	joon.Type("p\r").Sees("You pass for the rest of this trick")
	sora.Type("p\r").Sees("You pass for the rest").Type("\r").Loses("You pass for the rest")
	alex.Type("J\r")
	sora.Sees("YOUR TURN").Type("Q\r")
	mina.Sees("YOUR TURN").Type("p\r")
	alex.Sees("single Q", "YOUR TURN").Type("p\r")
	sora.Sees("You lead").Type("2\r")
	assert.Contains(t, h.saved(), "play Alex Js\npass Joon\nplay Sora Qh\npass Mina\npass Alex\npass Joon\ntake Sora\n")
	joon.Sees("single 2").Loses("You pass for the rest")
}

func TestTheFirstBombWinsARace(t *testing.T) {
	t.Parallel()
	h, _, alex, _, sora := hostingScript(t, "official", driver.OnSix, host.Choices{})
	alex.Type("b").Sees("bomb of four 7s")
	sora.Type("b\r").Sees("B O M B")
	alex.Type("\r").Sees("The table has changed: Sora")
	assert.NotContains(t, h.saved(), "play Alex")
}

func TestTheBombWindowClosesByItselfAndCannotBeHurried(t *testing.T) {
	t.Parallel()
	const wait = 300 * time.Millisecond
	h, mina, _, _, sora := hostingScript(t, "official", driver.OnSix+"pass Alex;pass Joon;", host.Choices{BombWait: wait})
	began := time.Now()
	sora.Type("p\r\r\r")
	mina.Sees("Mina takes the trick · 0 points")
	assert.GreaterOrEqual(t, time.Since(began), wait)
	assert.True(t, strings.HasSuffix(h.saved(), "take Mina\n"))
}

func TestTheTurnTimerMakesOneMoveEvenAWish(t *testing.T) {
	t.Parallel()
	h, mina, alex, _, _ := hostingScript(t, "house", driver.Wishing, host.Choices{TurnSeconds: 1})
	mina.Drop()
	alex.Until("the wish", func() bool { return strings.Contains(h.savedIfAny(), "call Mina") })
	assert.NotContains(t, h.saved(), "stand-in")
}

// savedIfAny is saved for a game that may not have been written yet.
func (h *hostedTable) savedIfAny() string {
	data, _ := store.ReadFile(h.File().Path(), record.Limit)
	return string(data)
}

func TestAStandInsRoundIsMarkedAndThePlayerGetsTheSeatBack(t *testing.T) {
	t.Parallel()
	h, mina, alex, joon, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	alex.Drop()
	mina.Sees("away").Type("\x1b").Sees("Let a computer play for Alex").Type("\x1b[A\x1b[A\r").Sees("computer")
	joon.Sees("YOUR TURN")
	assert.Equal(t, [4]bool{1: true}, driver.Parse(t, h.saved()).Latest().StandIns)
	h.join("Alex").Sees("DOG")
	mina.Loses("computer")
}

func TestEveryoneSeesTheLastTrickAndARematchKeepsTheTable(t *testing.T) {
	t.Parallel()
	source := driver.DrawnGame
	lines := strings.Split(strings.TrimSpace(source), "\n")
	last := strings.Fields(lines[len(lines)-1])
	h := hosting(t, serve.Order{Game: driver.Parse(t, strings.Join(lines[:len(lines)-1], "\n"))})
	guests := map[string]*guest{}
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora", "Watcher"} {
		guests[name] = h.join(name)
	}
	first, cards := h.File().Path(), strings.Join(last[2:], " ")
	guests[last[1]].Sees("YOUR TURN").Type(cards + "\r")
	action := driver.Parse(t, source).Latest().Actions
	for _, g := range guests {
		g.Sees("A tie", "Total 100 100", last[1]+" "+locale.English.Word(action[len(action)-1].Cards))
	}
	for _, name := range []string{"Mina", "Alex", "Joon"} {
		guests[name].Type("r")
	}
	guests["Sora"].Sees("Ready for a rematch: Mina, Alex, Joon").Type("r").Sees("Call Grand Tichu?")
	guests["Watcher"].Sees("round 1", "You are watching")

	h.Close()
	for name, g := range guests {
		assert.Contains(t, g.LastWords(), "The host has closed the table", name)
	}
	assert.Len(t, driver.Parse(t, driver.ReadFile(t, first)).Scores(), 2, "the last game is kept")
	assert.Len(t, driver.Parse(t, h.saved()).Rounds(), 1)
}

func TestChatStaysTextAndIsLimited(t *testing.T) {
	t.Parallel()
	_, mina, alex, _, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	alex.Type("K").Sees("> K")
	mina.Type("/" + ansi.BracketedPasteStart + "hi\x1b]0;x\a\u202e 안녕" + ansi.BracketedPasteEnd + "\r")
	alex.Sees("Mina: hi", "안녕", "> K")
	assert.NotRegexp(t, "\x1b]|\a|\u202e", string(alex.Output()))
	mina.Type(strings.Repeat("/a\r", 5)).Sees("the limit is 5 lines")
	alex.Type("/" + strings.Repeat("x", 201) + "\r").Sees("the limit is 200")
}

func TestAGuestHasOnlyItsOwnDisplayAndNoWayToTheMenu(t *testing.T) {
	t.Parallel()
	_, mina, alex, joon, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	joon.Type("\x1b").Sees("This table").Type("\x1b[C").Sees("이 테이블").Type("\x1b[B\x1b[B\x1b[B\x1b[C\x1b").Sees("1라운드")
	for range 4 {
		mina.Type("\x1b\x1b\x1bq")
	}
	mina.Type("?").Sees("A hosted table")
	assert.NotRegexp(t, `Bowling|Past games|/tmp|\.tichu`, string(mina.Output()))
	alex.Type("p\r")
	assert.Contains(t, string(joon.Sees("내 차례").Output()), "\a")
	assert.NotContains(t, string(mina.Output()), "\a")
}

func TestAPanicOnAGuestsScreenEndsOnlyThatConnection(t *testing.T) {
	t.Parallel()
	machine := tui.NewServices(tui.Options{Data: store.Folder(t.TempDir())}, lipgloss.NewRenderer(io.Discard)).Host()
	machine.Terminal = func(ctx context.Context, g sshd.Guest, place *host.Connection, invitation serve.Invitation) (locale.Lang, error) {
		if strings.HasSuffix(g.User, "Faulty") {
			invitation = serve.Invitation{} // It has no line to show.
		}
		return tui.Guests(locale.English, false)(ctx, g, place, invitation)
	}
	table, err := machine.Ordered(serve.Order{Choices: host.Choices{Listen: "127.0.0.1:0", Code: "code"}})
	require.NoError(t, err)
	defer table.Close()
	port := portInLine.FindStringSubmatch(table.Invitation.Lines("code")[0])[1]
	mina := guesttest.Join(t, port, "code+Mina", nil).Sees("lobby")
	assert.Equal(t, "Sorry, this screen had a fault. The game goes on: connect again.\r\n", guesttest.Join(t, port, "code+Faulty", nil).LastWords())
	assert.Contains(t, driver.ReadFile(t, machine.Folder.Path("kept/fault-1.txt")), "index out of range")
	mina.Type("1").Sees("Mina you")
}

// frames returns the frames that changed something. How many others there are is
// up to the scheduler.
func frames(g *guest, port string) []string {
	output := strings.ReplaceAll(string(g.Output()), port, "PORT")
	idle := regexp.MustCompile(`^\x1b\[\?2026h\x1b\[\?25l(\x1b\[\d+;\d+H\x1b\[\?25h)?$`)
	return slices.DeleteFunc(strings.Split(output, ansi.ResetModeSynchronizedOutput), idle.MatchString)
}

func TestTheBytesSentAreTheSameWhateverTheHiddenHandsHold(t *testing.T) {
	t.Parallel()
	// Both bombs are broken up and the Dragon moves, while Mina's cards stay.
	swaps := []string{"7c/8h", "Jc/Jd", "dragon/dog"}
	play := func(script string) (toMina, toWatcher []string) {
		h, mina, alex, joon, sora := hostingScript(t, "official", script, host.Choices{BombWait: time.Hour})
		mina.Drop()
		mina = h.join("Mina").Sees("round 1") // Its first frame is then the table, whoever came first.
		watcher := h.join("Watcher").Sees("round 1")
		for _, step := range []struct {
			who        *guest
			keys, sees string
		}{
			{alex, "Ks\r", "single K"}, {joon, "p\r", "Joon passed"}, {sora, "\x14\r", "Sora(B-S)"}, {sora, "p\r", "Sora passed"},
			{mina, "b", "holds no bomb"}, {mina, "p", "✓ pass"}, {mina, "\r", "Everyone has passed"},
		} {
			step.who.Type(step.keys)
			mina.Sees(step.sees)
			if step.who != mina || step.keys == "\r" {
				watcher.Sees(step.sees)
			}
		}
		return frames(mina, h.port), frames(watcher, h.port)
	}
	toMina, toWatcher := play(driver.OnSix)
	otherToMina, otherToWatcher := play(driver.Swapping(driver.OnSix, swaps...))
	assert.Equal(t, toMina, otherToMina)
	assert.Equal(t, toWatcher, otherToWatcher)
}

func TestAGameMovesBetweenTheKeyboardAndAHostedTable(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("esc").Open("Past games").Click("host ]").Sees("Turn timer").Press("enter").Sees("Friends type")
	line := portInLine.FindStringSubmatch(d.Screen())
	key := guesttest.NewKey(t)
	alex := guesttest.Join(t, line[1], line[2]+"+Alex", key).Sees("Alex you")
	d.Press("1").Sees("Mina you").Press("s").Sees("Waiting for Alex")
	alex.Sees("YOUR TURN")
	d.Press("esc").Field("Stop hosting").Press("enter", "esc").Sees("Continue hosting")
	alex.LastWords()

	d.Open("Continue Tichu").Press("space").Enter("Ks").LastSaved("play Alex Ks")
	d = d.Restart().Open("Continue hosting").Sees("single K", "away")
	guesttest.Join(t, line[1], line[2], key).Sees("DOG")
	d.Press("esc").Field("To the main menu").Press("enter").Sees("Your open table")
	assert.NotNil(t, d.Env.Games.HeldIn(saves.HostedSlot))
}

func TestTheHostGivesAnAbsentPlayersSeatToASpectator(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Host a table").Enter("").Sees("Type a name").Enter("Mina").Sees("Mina you")
	line := portInLine.FindStringSubmatch(d.Screen())
	alex := guesttest.Join(t, line[1], line[2]+"+Alex", nil).Sees("lobby").Type("2").Sees("Alex you")
	bob := guesttest.Join(t, line[1], line[2]+"+Bob", nil).Sees("lobby")
	d.Press("s")
	alex.Sees("round 1").Drop()
	bob.Sees("away")
	d.Step().Press("esc").Field("Give Alex's seat to Bob").Press("enter").Sees("(Bob)")
	bob.Sees("Call Grand Tichu?").Type("n").Loses("Call Grand Tichu?")
	assert.Contains(t, driver.ReadFile(t, d.Env.Games.HeldIn(saves.HostedSlot).File().Path()), "#! stand-in Alex\n")
}

// BenchmarkHostedPass times a pass from its Enter to the last of the three other
// players' frames, with its sync. One spectator never reads.
func BenchmarkHostedPass(b *testing.B) {
	for _, spectators := range []int{20, 60} {
		b.Run(fmt.Sprint(spectators, " spectators"), func(b *testing.B) {
			var times []time.Duration
			most := 0
			for b.Loop() {
				h, mina, alex, joon, sora := hostingScript(b, "official", driver.OnLead, host.Choices{BombWait: time.Millisecond})
				guesttest.Open(b, guesttest.Dial(b, h.port, "code+Stalled", nil))
				for range spectators - 1 {
					_, output := guesttest.Open(b, guesttest.Dial(b, h.port, "code+Watcher", nil))
					go func() { _, _ = io.Copy(io.Discard, output) }()
				}
				players := []*guest{mina, alex, joon, sora}
				for _, card := range strings.Fields("2s 3d 4h 5c 6s 8s 8d 9s 9d Qs") {
					mina.Sees("YOUR TURN").Type(card + "\r")
					for i, passer := range players[1:] {
						passer.Sees("YOUR TURN").Type("p").Sees("✓ pass")
						took, bytes := timePass(passer, players)
						times = append(times, took)
						if i < 2 { // The third pass also ends the trick.
							most = max(most, bytes)
						}
					}
				}
				h.Close()
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(most), "most-bytes")
		})
	}
}

func timePass(passer *guest, players []*guest) (took time.Duration, mostBytes int) {
	time.Sleep(100 * time.Millisecond) // The last move's frames go out.
	var before [4]int
	for i, g := range players {
		before[i] = len(g.Output())
	}
	began := time.Now()
	passer.Type("\r")
	for i, g := range players {
		if g != passer {
			g.Until("a frame", func() bool { return len(g.Output()) > before[i] })
		}
	}
	took = time.Since(began)
	time.Sleep(10 * time.Millisecond)
	for i, g := range players {
		mostBytes = max(mostBytes, len(g.Output())-before[i])
	}
	return took, mostBytes
}

func TestConnectionsLeaveNoGoroutineBehind(t *testing.T) {
	h, _, _, _, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	before := runtime.NumGoroutine()
	for range 20 {
		guesttest.Join(t, h.port, "code+Watcher", nil).Sees("round 1").Drop()
	}
	assert.Eventually(t, func() bool { return runtime.NumGoroutine() <= before+2 }, guesttest.Patience, 10*time.Millisecond)
}

func TestAGuestCannotStartAReviewOnTheHost(t *testing.T) {
	t.Parallel()
	source := strings.TrimSpace(driver.UpToRound(driver.DrawnGame, 2))
	end := strings.LastIndexByte(source, '\n')
	last := strings.Fields(source[end:])
	h := hosting(t, serve.Order{Game: driver.Parse(t, source[:end])})
	guests := map[string]*guest{}
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora"} {
		guests[name] = h.join(name)
	}
	player := guests[last[1]].Sees("YOUR TURN").Type(strings.Join(last[2:], " ") + "\r").Sees("replay")
	player.Type("\x1b[C\r").Sees("replay 1/1 · move 0/").Type("g!\x1b[C").Sees("replay 1/1 · move 1/")
	assert.False(t, player.Shows("review") || player.Shows("coach"))
}
