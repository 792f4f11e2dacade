package calendar

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var spellings = []string{
	"2024-02-16", "2024/2/16", "2024. 2. 16.", "20240216", "2/16/2024", "16.02.2024", "2/16/24", "16-Feb-24",
	"Friday, February 16th, 2024",
	"2024년 2월 16일 (금)", "24년 2월 16일", "２０２４-０２-１６", "45338", "45338.791666666664",
	"2024-02-16T19:30:00.123456789+09:00",
	"2/16/2024 7:30 PM", "Fri Feb 16 19:30:00 2024", "19:30 16/2/2024",
}

func TestADayIsReadInEverySpelling(t *testing.T) {
	for _, written := range spellings {
		day, err := ParseDay(written)
		assert.NoError(t, err)
		assert.Equal(t, Day(20240216), day, written)
	}
}

func TestADayThatIsImpossibleOrUnclearIsRefused(t *testing.T) {
	for _, written := range []string{
		"", "soon", "2023-02-29", "2024-13-01", "2024-02", "2/6/2024", "24.02.06", "Feb 6 19:30", "2/16 19:30",
		"2/16/202", "00000",
	} {
		_, err := ParseDay(written)
		assert.ErrorContains(t, err, "not a clear date", written)
	}
}

func FuzzParseDay(f *testing.F) {
	for _, written := range spellings {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		day, err := ParseDay(written)
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		again, err := ParseDay(day.String())
		require.NoError(t, err)
		require.Equal(t, day, again)
	})
}
