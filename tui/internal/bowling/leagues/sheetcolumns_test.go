package leagues_test

import (
	"strings"
	"testing"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestALeaguesUnknownSheetOpensOnItsGridOnce(t *testing.T) {
	t.Parallel()
	const sheet = "Woche,Verein,Kegler,Eins,Zwei\n1,Crows,Eve Ray,110,109\n"
	d := driver.InLeague(t, locale.English).Press("i").Preview(driver.SheetFile(t, sheet)).Sees("Woche", "Choose a column")
	d.Press("2", "right", "3", "right", "1", "right", "4", "right", "4").Sees("A week", "110  109").Press("enter").Lacks("Woche")
	next := driver.SheetFile(t, strings.Replace(sheet, "1,Crows,Eve Ray,110", "2,Crows,Eve Ray,130", 1))
	d.Press("i").Preview(next).Sees("chosen before").Lacks("Woche")
	d.Press("i").Paste(next).Field("Columns").Press("right", "enter").Sees("Woche", "130  109")
}

func TestANewLeaguesUnknownRosterOpensOnItsGrid(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Lang: locale.English}).Press("e", "enter").Write("Tuesday").Press("down", "down")
	d.Preview(driver.SheetFile(t, "Verein,Kegler,Schnitt\nOwls,Uwe,150\nHawks,Ida,160\n"))
	d.Press("2", "right", "1", "right", "3").Sees("Owls (1)").Press("enter").Lacks("Verein").Sees("Owls", "Hawks")
}
