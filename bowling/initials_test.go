package bowling

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInitialsAreTrimmedCapitals(t *testing.T) {
	for typed, want := range map[string]string{"a": "A", " pjs ": "PJS", "박지성": "박지성", "김j": "김J"} {
		got, err := ParseInitials(typed)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestRefusedInitials(t *testing.T) {
	for _, c := range []struct {
		name, typed string
		want        Refusal
	}{
		{"nothing", " ", Refusal{Reason: NoInitials}},
		{"four letters", "ABCD", Refusal{Reason: InitialsTooLong, Text: "ABCD", Limit: 3}},
		{"four syllables", "남궁민수", Refusal{Reason: InitialsTooLong, Text: "남궁민수", Limit: 3}},
		{"a digit", "A1", Refusal{Reason: NotLetters, Text: "A1"}},
		{"a space inside", "A B", Refusal{Reason: NotLetters, Text: "A B"}},
		{"parts of syllables", "ㅂㅈ", Refusal{Reason: NotLetters, Text: "ㅂㅈ"}},
		{"a letter whose capital is English", "ı", Refusal{Reason: NotLetters, Text: "ı"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := ParseInitials(c.typed)
			assert.Equal(t, c.want, err)
		})
	}
}

func FuzzParseInitials(f *testing.F) {
	f.Add(" pjs")
	f.Add("박\xff")
	f.Fuzz(func(t *testing.T, text string) {
		initials, err := ParseInitials(text)
		if err != nil {
			require.ErrorAs(t, err, new(Refusal))
			return
		}
		require.Regexp(t, `^[A-Z가-힣]{1,3}$`, initials)
	})
}
