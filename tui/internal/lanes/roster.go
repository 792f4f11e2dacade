package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/tui/internal/kit"
)

// roster skips, withdraws, brings back and adds bowlers.
type roster struct {
	m      *Model
	list   kit.List
	button int
}

func (r *roster) buttons() []kit.Button {
	m, at := r.m, r.list.At
	step := func(label string, step history.Step) kit.Button {
		return kit.Button{Label: label, Press: func() {
			m.do(step)
			m.env.Back()
		}}
	}
	bowler, t := m.log.Match().Bowlers()[at], m.env.T
	buttons := []kit.Button{step(t("lanes.skip"), history.Step{Skip: &at})}
	if bowler.Away || bowler.Withdrawn {
		buttons[0] = step(t("lanes.bring-back"), history.Step{Return: &at})
	}
	if !bowler.Withdrawn {
		buttons = append(buttons, step(t("lanes.withdraw"), history.Step{Withdraw: &at}))
	}
	return append(buttons, kit.Button{Label: t("lanes.add-late"), Press: r.add})
}

func (r *roster) add() {
	r.m.env.Replace(&latecomer{m: r.m, initials: kit.NewInput(""), average: kit.NewInput("")})
}

func (r *roster) Page() kit.Page {
	r.list.Count, r.button = len(r.m.log.Match().Bowlers()), min(r.button, len(r.buttons())-1)
	return kit.Page{
		Title: r.m.env.T("lanes.title"), Detail: r.m.detail(), Help: "bowling",
		Keys: slices.Concat(r.list.Keys(), kit.ButtonKeys(&r.button, r.buttons()), []kit.Binding{kit.Press("a").Does("lanes.add-late", r.add)}),
	}
}

func (r *roster) Draw(c kit.Canvas) {
	env, bowlers := r.m.env, r.m.log.Match().Bowlers()
	c = c.Middle(64, len(bowlers)+7)
	r.list.Draw(c.Sub(0, 0, c.W, c.H-5).Panel(env.T("lanes.bowlers-title")), 1, func(row kit.Canvas, i int) {
		bowler := bowlers[i]
		row.Text(0, 0, kit.Bold.Of(bowler.Initials))
		if bowler.Team > 0 {
			row.Text(9, 0, teamStyle(bowler.Team).Of(teamName(env.Lang, bowler.Team)))
		}
		row.Text(20, 0, kit.Plain.Of(env.T("lanes.frames-done", bowler.Game.FramesDone())))
		row.Right(0, r.m.absence(bowler))
	}, func() {})
	kit.Buttons(c.Sub(0, c.H-4, c.W, 1), r.button, r.buttons())
	c.Paragraph(c.H-2, kit.Muted, env.T("lanes.roster-note"))
}

// absence says that a bowler is away or has withdrawn, and is empty otherwise.
func (m *Model) absence(bowler bowling.Bowler) kit.Span {
	switch {
	case bowler.Withdrawn:
		return kit.Bad.Of(m.env.T("lanes.withdrawn"))
	case bowler.Away:
		return kit.Accent.Of(m.env.T("lanes.away"))
	}
	return kit.Span{}
}
