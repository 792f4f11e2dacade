package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/lesson"
)

// try does at the table what a lesson's line of a record says.
func (d *driver) try(line string) *driver {
	verb, rest, _ := strings.Cut(strings.Replace(line, " You", "", 1), " ")
	switch {
	case verb == "pass":
		return d.enter("p")
	case verb == "large":
		return d.press(rest[:1])
	case verb == "small":
		return d.press("ctrl+t", "enter")
	case verb == "take":
		return d.press("right", "enter")
	case d.shows(d.env.T("table.take-trick") + " ]"):
		d.press("b")
	}
	return d.enter(rest)
}

func TestEveryLessonPlaysThroughInBothLanguages(t *testing.T) {
	lessons, err := lesson.All()
	require.NoError(t, err)
	require.Len(t, lessons, 6)
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		d := launch(t, Options{Lang: lang}).open(lang.T("app.learn")).press("enter")
		for _, l := range lessons {
			for _, step := range l.Steps {
				require.NotEmpty(t, step.Say[lang])
				require.NotEmpty(t, step.Wrong[lang])
				d.sees(l.Title[lang], step.Say[lang]).try(step.Do[0])
			}
			require.NotEmpty(t, l.Done[lang])
			saves, _ := d.env.Data.SaveDir(store.Tichu).List()
			assert.Empty(t, saves, "a lesson is no saved game")
			d.sees(l.Done[lang]).press("enter")
		}
		d.enter("Mina").sees(lang.T("table.felt-large"))
		assert.Len(t, d.restart().env.Settings.Lessons, len(lessons))
	}
}

func TestALessonLeftHalfwayStaysChosen(t *testing.T) {
	launch(t, Options{}).open("Learn Tichu").press("4", "esc").sees("▸ 4 Bombs")
}

func TestAWrongTryIsExplainedAndChangesNothing(t *testing.T) {
	start := func(number string) *driver { return launch(t, Options{}).open("Learn Tichu").press(number) }
	start("1").enter("Qs Qd").sees("Play the same kind and length", "step 1 of 5")
	start("1").enter("8d").sees("the king is your only card", "step 1 of 5").enter("Ks").sees("step 2 of 5")
	start("3").enter("1", "K", "p", "p").sees("The wish for K can be met")
	start("4").enter("6s 6d 6h 6c", "p").press("enter").sees("That would give the trick away")
	start("5").press("y").sees("Bold!").press("n").enter("2c 9h 3s").press("enter").sees("too good to waste")
}
