package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

func TestATapThatIsSentTwiceActsOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	mina, _, _, _ := s.seated()
	first := mina.Number(phonetest.TapOf("chat one"))
	var copies sync.WaitGroup
	for range 4 {
		copies.Go(func() { assert.Equal(t, "{}\n", mina.Send(first).Body) })
	}
	copies.Wait()
	mina.Drop()
	assert.Empty(t, mina.Open().Send(first).Refusal, "after a new stream")

	s.forget()
	mina.Ending()
	assert.Equal(t, http.StatusGone, mina.Send(first).Status)
	assert.Equal(t, "The connection was lost.", mina.Open().Send(first).Refusal, "after a new session")

	mina.Do("chat two")
	mina.Send(first)
	assert.Len(t, mina.Do("chat three").Chat, 3)
}

func TestAStateAcknowledgesExactlyTheTapsThatItShows(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{})
	p := s.join("")
	s.mutex.Lock()
	tab := slices.Collect(maps.Values(s.sessions))[0]
	s.mutex.Unlock()
	// This is a tap that is held up halfway, with the stream awake.
	tab.acting.Lock()
	require.NoError(t, tab.place.Rename("Mina"))
	time.Sleep(50 * time.Millisecond)
	tab.done.Store(1)
	tab.acting.Unlock()
	assert.Contains(t, p.Event(1).Data, `"name":"Mina"`)
	assert.Contains(t, p.Event(1).Data, `"done":1`)
}

func TestARefusedTapSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	_, alex, joon, _ := s.seated()
	watcher := s.join("Watcher")
	for _, c := range []struct {
		by             *phone
		tap, aim, want string
	}{
		{by: alex, tap: "play 2d", want: "6"},
		{by: alex, tap: "play Ah", want: "A"},
		{by: alex, tap: "play nonsense", want: "nonsense"},
		{by: alex, tap: "play 7s", aim: "none", want: "moved on"},
		{by: alex, tap: "pass", aim: "2-0-0", want: "moved on"},
		{by: alex, tap: "pass", aim: "1-0-0", want: "Mina has played"},
		{by: alex, tap: "dragon 4", want: "did not understand"},
		{by: alex, tap: "sit -1", want: "did not understand"},
		{by: alex, tap: "take-back", want: "did not understand"},
		{by: alex, tap: "next", want: "moved on"},
		{by: alex, tap: "rematch", want: "cannot be done"},
		{by: alex, tap: "stand-in 0", want: "Mina is here"},
		{by: alex, tap: "chat " + strings.Repeat("가", 201), want: "limit is 200"},
		{by: joon, tap: "play Ah", want: "Alex"},
		{by: watcher, tap: "pass", want: "not your seat"},
		{by: watcher, tap: "sit 1", want: "Alex's"},
		{by: watcher, tap: "stand-in 1", want: "cannot be done"},
	} {
		tap := phonetest.TapOf(c.tap)
		tap.Aim = c.aim
		assert.Contains(t, c.by.Try(tap).Refusal, c.want, c.tap)
	}
	assert.Contains(t, alex.Send(phonetest.TapOf("pass")).Refusal, "did not understand", "a tap needs a number")
	assert.Contains(t, alex.Send(phonetest.TapOf("hint")).Refusal, "moved on", "the host allows none")
	assert.Contains(t, watcher.Send(phonetest.TapOf("suggest")).Refusal, "not your seat")
	alex.Lang = "ko-KR"
	assert.Regexp(t, `\p{Hangul}`, alex.Open().Try(phonetest.TapOf("play 2d")).Refusal)
	assert.Empty(t, s.saved())
	alex.Do("play 7s")
}

func TestAPlayMayCrossACallButNotABomb(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{rules: "official", script: onSix + "pass Alex;"})
	_, alex, joon, sora := s.seated()
	play := phonetest.Tap{Do: "play", Cards: []string{"8h"}, Aim: joon.State().Ask.Aim}
	sora.Do("small")
	assert.Empty(t, joon.Try(play).Refusal)
	late := sora.Until("her turn", func(s shown) bool { return s.Ask.Awaited }).Ask.Aim
	alex.Until("the play", func(s shown) bool { return s.Ask.Aim == late })
	alex.Do("play 7s 7d 7h 7c")
	for _, tap := range []phonetest.Tap{{Do: "play", Cards: []string{"Ac"}, Aim: late}, {Do: "pass", Aim: late}, {Do: "pass-ahead", Aim: late}} {
		assert.Contains(t, sora.Try(tap).Refusal, "Alex has played", tap.Do)
	}
}

func TestACallAfterAPartnersIsAskedAboutAndACopyDoesNotAnswer(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: dealt})
	mina, _, joon, _ := s.seated()
	mina.Do("large")
	call := joon.Number(phonetest.TapOf("large"))
	for range 2 {
		assert.Contains(t, joon.Send(call).Confirm, "Your partner Mina")
	}
	assert.NotContains(t, s.saved(), "large Joon")
	joon.Do("large")
	assert.Contains(t, s.saved(), "large Joon")
}

func TestTheTimerMovesForAPhoneThatOnlyReconnectsAndIsRefused(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix, choices: host.Choices{TurnSeconds: 1}})
	_, alex, _, _ := s.seated()
	for began := time.Now(); s.saved() == ""; {
		require.Less(t, time.Since(began), phonetest.Patience)
		alex = alex.Reload()
		require.NotEmpty(t, alex.Try(phonetest.TapOf("play 2d")).Refusal)
		time.Sleep(100 * time.Millisecond)
	}
	assert.Regexp(t, `(pass|play) Alex`, s.saved())
}

func TestChatIsTextAndLimited(t *testing.T) {
	t.Parallel()
	mina := serve(t, setting{}).join("Mina")
	said := mina.Do("chat <b>\x1b[2J\n\ndata: {}").Chat[0].Text
	assert.Contains(t, said, "<b>")
	assert.NotRegexp(t, "[\x1b\n]", said)
	for range 4 {
		mina.Do("chat more")
	}
	assert.Contains(t, mina.Try(phonetest.TapOf("chat more")).Refusal, "5 lines")
}

// sent plays the start of a round, and returns every byte that one phone gets.
func sent(t *testing.T, rules, name string, seed int, swaps ...string) (all []string) {
	change := strings.NewReplacer(swaps...)
	s := serve(t, setting{rules: rules, script: change.Replace(dealt), seed: seed, choices: host.Choices{BombWait: time.Hour}})
	players := map[string]*phone{}
	players["Mina"], players["Alex"], players["Joon"], players["Sora"] = s.seated()
	observer := s.join("Watcher")
	if name != "Watcher" {
		observer = players[name].Open()
	}
	steps := "Sora no-call;Alex no-call;Mina no-call;Joon no-call;Alex give 3h 3c 3d;Mina give 2d 2h 2c;Joon give 4c 4h 4s;Sora give 5c 5s 5d;"
	if rules == "house" {
		steps += "Mina go-on;Joon go-on;Sora go-on;Alex go-on;"
	}
	steps += "Mina play 8s 8d 9s 9d;Alex pass;Joon pass;Sora pass"
	for i, step := range strings.Split(change.Replace(steps), ";") {
		for _, question := range []string{"suggest", "bomb", "tricks", "hint", "judge 7s 7d 7h 7c", "judge As"} {
			all = append(all, observer.Send(phonetest.TapOf(question)).Body)
		}
		by, tap, _ := strings.Cut(step, " ")
		aim := observer.State().Ask.Aim
		players[by].Until("the table", func(s shown) bool { return s.Ask.Aim == aim })
		players[by].Do(tap)
		all = append(all, observer.Event(i+1).Data)
	}
	return append(all, observer.Event(0).Data)
}

func TestTheBytesSentAreTheSameWhateverTheHiddenHandsHold(t *testing.T) {
	t.Parallel()
	swap := func(cards ...string) (pairs []string) {
		for pair := range slices.Chunk(cards, 2) {
			pairs = append(pairs, pair[0], pair[1], pair[1], pair[0])
		}
		return pairs
	}
	// Alex loses his bomb, Sora her stairs, and other cards pass between the three.
	others, own := swap("7h", "Qh", "dog", "dragon", "3h", "5d", "10h", "Jc"), swap("phoenix", "Kh")
	for _, rules := range []string{"house", "official"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			usual := sent(t, rules, "Mina", 0)
			assert.Equal(t, usual, sent(t, rules, "Mina", 1, others...))
			assert.NotEqual(t, usual, sent(t, rules, "Mina", 0, own...), "her own cards do show")
			assert.Equal(t, sent(t, rules, "Watcher", 0), sent(t, rules, "Watcher", 1, append(own, others...)...))
		})
	}
}

func FuzzRequest(f *testing.F) {
	scripts := []string{dealt, strings.Split(exchanged, "give")[0], onLead, exchanged + "play Mina 1;"}
	open := func(t testing.TB, script string) (*room.Client, seat.View) {
		r, err := room.Open(gameOf(t, setting{script: script}), room.Options{Flow: flow.Options{AskAtOnce: true, OpenHands: true}, Hosted: &room.Hosted{}})
		require.NoError(t, err)
		t.Cleanup(r.Close)
		client := r.Join(flow.Only(0))
		return client, seat.Look(client, 0)
	}
	for at, script := range scripts {
		_, v := open(f, script)
		for _, tap := range []string{
			`"play","cards":["8s","9s","8d","phoenix"],"phoenix":"9"`, `"give","cards":["2s","2d","1"]`, `"wish","value":"K"`,
			`"dragon","value":"1"`, `"pass"`, `"pass-ahead"`, `"large"`, `"small"`, `"go-on"`, `"next"`,
		} {
			f.Add(uint(at), `{"tab":"a","number":1,"aim":"`+v.Aim().String()+`","do":`+tap+`}`)
		}
	}
	f.Fuzz(func(t *testing.T, at uint, body string) {
		request, err := parseRequest(strings.NewReader(body))
		if err != nil {
			return
		}
		require.LessOrEqual(t, len(body), largestBody)
		client, before := open(t, scripts[at%uint(len(scripts))])
		command, err := commandOf(&before, request)
		if err == nil {
			require.Zero(t, command.Speakers()&^flow.Only(0), "it speaks for another seat")
			err = client.Do(command)
		}
		if after := seat.Look(client, tichu.Seat(0)); err != nil {
			require.Equal(t, before, after)
			require.NotEmpty(t, before.Players.Refused(err).Error())
		}
	})
}
