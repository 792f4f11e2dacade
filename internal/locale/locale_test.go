package locale_test

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	_ "tichu-bowl/internal/bowling/season" // It registers the wording of refusals.
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func TestALocaleNameGivesItsLanguage(t *testing.T) {
	for name, want := range map[string]locale.Lang{"ko": locale.Korean, "ko_KR.UTF-8": locale.Korean, " KO-kr": locale.Korean, "en_GB": locale.English} {
		lang, known := locale.Parse(name)
		assert.True(t, known && lang == want, name)
	}
	for _, name := range []string{"", "C", "kok_IN", "de_DE"} {
		lang, known := locale.Parse(name)
		assert.True(t, !known && lang == locale.English, name)
	}
}

func TestErrorsAreWordedWithTheirFacts(t *testing.T) {
	names := record.Players{"Mina", "Alex", "Joon", "Sora"}
	for want, err := range map[string]error{
		"It is Joon's turn.":                      names.Refused(tichu.Refusal{Reason: tichu.OutOfTurn, Seat: 2}),
		"Not now: the round is over.":             tichu.Refusal{Reason: tichu.WrongPhase, Phase: tichu.Over},
		"Only 1 pin is standing. Enter 0 to 1.":   bowling.Refusal{Reason: bowling.TooManyPins, Standing: 1},
		"Only 3 pins are standing. Enter 0 to 3.": bowling.Refusal{Reason: bowling.TooManyPins, Standing: 3},
		"It is larger than the limit of 8 MiB.":   text.TooLargeError{Limit: 8 * text.MiB},
		"?{2}: line 3: The disk is full.":         message.Err("file.in", "\x1b{2}", message.Err("file.line", 3, &fs.PathError{Err: syscall.ENOSPC})),
		"odd?":                                    errors.New("odd\a"),
	} {
		assert.Equal(t, want, locale.English.Error(err))
	}
	assert.Equal(t, "3번째 줄: 디스크가 가득 찼습니다.", locale.Korean.Error(message.Err("file.line", 3, syscall.ENOSPC)))
}

func TestEveryRefusalIsWordedWithNoGapLeft(t *testing.T) {
	for _, key := range reasonKeys(t) {
		game, reason, _ := strings.Cut(key, ".")
		var err error = bowling.Refusal{Reason: bowling.Reason(reason)}
		if game == "tichu" {
			err = tichu.Refusal{Reason: tichu.Reason(reason), Phase: tichu.Playing}
		}
		if game == "season" {
			err = league.Refusal{Reason: league.Reason(reason)}
		}
		assert.NotRegexp(t, `[{}]|`+game+`\.`, locale.English.Error(err), key)
		assert.Regexp(t, `^[^{}]*\p{Hangul}[^{}]*$`, locale.Korean.Error(err), key)
	}
}
