package setup_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/lesson"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// try does at the table what a lesson's line of a record says.
func try(d *driver.Driver, line string) *driver.Driver {
	verb, rest, _ := strings.Cut(strings.Replace(line, " You", "", 1), " ")
	switch {
	case verb == "pass":
		return d.Enter("p")
	case verb == "large":
		return d.Press(rest[:1])
	case verb == "small":
		return d.Press("ctrl+t", "enter")
	case verb == "take":
		return d.Press("right", "enter")
	case d.Shows(d.Env.T("table.take-trick") + " ]"):
		d.Press("b")
	}
	return d.Enter(rest)
}

func TestEveryLessonPlaysThroughInBothLanguages(t *testing.T) {
	t.Parallel()
	lessons, err := lesson.All()
	require.NoError(t, err)
	require.Len(t, lessons, 6)
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		d := driver.Launch(t, tui.Options{Lang: lang}).Open(lang.T("app.learn")).Press("enter")
		for _, l := range lessons {
			for _, step := range l.Steps {
				require.NotEmpty(t, step.Say[lang])
				require.NotEmpty(t, step.Wrong[lang])
				try(d.Sees(l.Title[lang], step.Say[lang]), step.Do[0])
			}
			require.NotEmpty(t, l.Done[lang])
			saves, _ := d.Env.Data.SaveDir(store.Tichu).List()
			assert.Empty(t, saves, "a lesson is no saved game")
			d.Sees(l.Done[lang]).Press("enter")
		}
		d.Enter("Mina").Sees(lang.T("table.felt-large"))
		assert.Len(t, d.Restart().Env.Settings.Lessons, len(lessons))
	}
}

func TestALessonLeftHalfwayStaysChosen(t *testing.T) {
	t.Parallel()
	driver.Launch(t, tui.Options{}).Open("Learn Tichu").Press("4", "esc").Sees("▸ 4 Bombs")
}

func TestAWrongTryIsExplainedAndChangesNothing(t *testing.T) {
	t.Parallel()
	start := func(number string) *driver.Driver {
		return driver.Launch(t, tui.Options{}).Open("Learn Tichu").Press(number)
	}
	start("1").Enter("Qs Qd").Sees("Play the same kind and length", "step 1 of 5")
	start("1").Enter("8d").Sees("the king is your only card", "step 1 of 5").Enter("Ks").Sees("step 2 of 5")
	start("3").Enter("1", "K", "p", "p").Sees("The wish for K can be met")
	start("4").Enter("6s 6d 6h 6c", "p").Press("enter").Sees("That would give the trick away")
	start("5").Press("y").Sees("Bold!").Press("n").Enter("2c 9h 3s").Press("enter").Sees("too good to waste")
}
