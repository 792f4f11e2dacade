package web

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/assets"
	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/tichu/host"
)

// BenchmarkTap times a play or a pass from its request to the last of the three other
// phones' events, with its sync. One of the 20 spectators never reads.
func BenchmarkTap(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		s := serve(b, setting{script: onLead})
		mina, alex, joon, sora := s.seated()
		s.stall(phonetest.New(b, s.link, "").Load())
		for range 19 {
			stream := phonetest.New(b, s.link, "Watcher").Load().Stall()
			go func() { _, _ = io.Copy(io.Discard, stream) }()
		}
		players := []*phone{mina, alex, joon, sora}
		for _, card := range strings.Fields("2s 3d 4h 5c 8s 8d 9s 9d Qs Kd") {
			times = append(times, timeTap(b, mina, "play "+card, players))
			for _, passer := range players[1:] {
				times = append(times, timeTap(b, passer, "pass", players))
			}
		}
		s.Table.Close()
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "taps")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func timeTap(b *testing.B, by *phone, words string, players []*phone) (took time.Duration) {
	time.Sleep(50 * time.Millisecond) // The last move's events go out.
	var before [4]int
	for i, p := range players {
		before[i] = len(p.Events())
	}
	tap := by.Number(phonetest.TapOf(words))
	began := time.Now()
	require.Empty(b, by.Send(tap).Refusal)
	for i, p := range players {
		if p != by {
			took = max(took, p.Event(before[i]).At.Sub(began))
		}
	}
	return took
}

// sizes plays a game in Korean, whose words are the longer in bytes. The first load is every
// file of the page with its header, and the first event.
func sizes(t testing.TB, rules string) (firstLoad, largestMove int) {
	s := serve(t, setting{rules: rules, script: dealt, choices: host.Choices{BombWait: time.Millisecond}})
	mina, alex, joon, sora := s.seated()
	players := []*phone{mina, alex, joon, sora}
	for _, p := range players {
		p.Lang = "ko"
		p.Open()
	}
	files, _ := fs.Glob(assets.Files, "page/*")
	for _, file := range files {
		firstLoad += mina.Received("/-/" + path.Base(file))
	}
	for turn, began := 0, time.Now(); !mina.State().Over(); turn++ {
		require.Less(t, time.Since(began), 4*phonetest.Patience)
		if tap, asked := players[turn%4].Simplest(); asked {
			players[turn%4].Try(tap) // One that a state on its way has made stale is refused.
		}
	}
	for _, p := range players {
		for _, event := range p.Events()[1:] {
			largestMove = max(largestMove, len(event.Data))
		}
	}
	return firstLoad + len(mina.Event(0).Data), largestMove
}

func TestAWholeGameIsPlayedInFewBytes(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"house,target=100", "official,target=100"} {
		firstLoad, largestMove := sizes(t, rules)
		assert.Less(t, firstLoad, 100_000)
		assert.Less(t, largestMove, 4000)
	}
}

func BenchmarkBytes(b *testing.B) {
	for b.Loop() {
		firstLoad, largestMove := sizes(b, "official")
		b.ReportMetric(float64(firstLoad), "first-load-bytes")
		b.ReportMetric(float64(largestMove), "largest-move-bytes")
	}
}
