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
	"2/16/2024 7pm", "16.02.2024 19.30", "16 Feb 2024 at 7.30 p.m.", "2024. 2. 16. 금 오후 7:30:00", "2024년 2월 16일 금요일 19시 30분",
	"2024-02-16 (Fri)", "2024.02.16(금)", "Fri. Feb. 16, '24", "16th of February 2024", "2024-Feb-16", "20240216T193000Z",
	"2024-02-16T19:30:00Z", "2024-02-16 19:30 UTC", "Fri 16/2/2024", "16Feb2024",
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
		"Feb 16 7pm", "Feb 16 10 PM", "Feb 16 19", "2/16 19", "2/16 10am", "16 Feb 19h", "2월 16일 19시", "2/16 19.30",
		"2024-02-16 to 2024-02-23", "2024-02-16 or 17", "Week 13 2/16", "16 Marathon 2024", "2024-02-16?", "2/16/2024/5",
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
