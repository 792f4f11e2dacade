package tui

import (
	"regexp"
	"strings"
	"testing"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/importer"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheWholeGameIsReviewedRoundByRoundAndLeadsToEachMistake(t *testing.T) {
	d := launch(t, Options{Start: fromRecord(parse(t, drawnGame(t)))}).hold().press("g").sees("Reviewing round 1 of 2")
	d.step().sees("Reviewing round 2 of 2", "Hand", "Better")
	d.release().sees("Summary of 2 rounds", "Mina", "Sora")

	d.press("down")
	chosen := regexp.MustCompile(`▸ +-(\d+) +round (\d), move (\d+) +(\w+)`).FindStringSubmatch(d.screen())
	require.NotNil(t, chosen, d.screen())
	d.press("enter").sees("replay "+chosen[2]+"/2 · move "+chosen[3]+"/", "This costs about "+chosen[1]+" points")

	d.hold().press("g").sees("Summary of 2 rounds")
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora"} {
		d.press("right").sees("Costliest decisions of " + name)
		for _, row := range regexp.MustCompile(`move \d+ +(\w+)`).FindAllStringSubmatch(d.screen(), -1) {
			assert.Equal(t, name, row[1])
		}
	}
}

func TestLeavingTheReviewStopsItAndKeepsWhatIsDone(t *testing.T) {
	d := launch(t, Options{Start: fromRecord(parse(t, drawnGame(t)))}).hold().press("g")
	d.step().press("esc").release().sees("replay 1/2", "Costliest moves")
	d.press("tab").lacks("Costliest moves", "playing through", "clearly cost")
	d.hold().press("g").sees("Reviewing round 2 of 2")
}

func TestANoticeStandsOnTheFirstScreenOfAnOpenedGame(t *testing.T) {
	const notice = "A score was corrected."
	launch(t, Options{Start: File(importer.Parsed{Record: parse(t, drawnGame(t))}, "", notice)}).sees(notice).press("right").lacks(notice)
	launch(t, Options{Start: File(importer.Parsed{Record: parse(t, upToRound(drawnGame(t), 2))}, "", notice)}).sees(notice)
}

func TestAGuestCannotStartAReviewOnTheHost(t *testing.T) {
	source := strings.TrimSpace(upToRound(drawnGame(t), 2))
	end := strings.LastIndexByte(source, '\n')
	last := strings.Fields(source[end:])
	h := hosting(t, serve.Order{Game: parse(t, source[:end])})
	guests := map[string]*guest{}
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora"} {
		guests[name] = h.join(name)
	}
	player := guests[last[1]].Sees("YOUR TURN").Type(strings.Join(last[2:], " ") + "\r").Sees("replay")
	player.Type("\x1b[C\r").Sees("replay 1/1 · move 0/").Type("g!\x1b[C").Sees("replay 1/1 · move 1/")
	assert.False(t, player.Shows("review") || player.Shows("coach"))
}

func TestTheReplaysKeyBarHasRoomForTheReviewInKorean(t *testing.T) {
	launch(t, Options{Lang: locale.Korean, Start: fromRecord(parse(t, drawnGame(t)))}).sees("! 복기 · g 전체")
}
