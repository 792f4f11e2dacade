package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/tui/internal/kit"
)

// roster skips, withdraws, brings back and adds bowlers.
type roster struct {
	env    *kit.Env
	match  bowling.Match
	detail func() string
	do     func(history.Step)
	// latecomer returns the form for adding a bowler.
	latecomer func() kit.Screen

	list   kit.List
	button int
}

func (r *roster) buttons() []kit.Button {
	at := r.list.At
	step := func(label string, step history.Step) kit.Button {
		return kit.Button{Label: label, Press: func() {
			r.do(step)
			r.env.Back()
		}}
	}
	bowler, t := r.match.Bowlers()[at], r.env.T
	buttons := []kit.Button{step(t("lanes.skip"), history.Step{Skip: &at})}
	if bowler.Away || bowler.Withdrawn {
		buttons[0] = step(t("lanes.bring-back"), history.Step{Return: &at})
	}
	if !bowler.Withdrawn {
		buttons = append(buttons, step(t("lanes.withdraw"), history.Step{Withdraw: &at}))
	}
	return append(buttons, kit.Button{Label: t("lanes.add-late"), Press: r.add})
}

func (r *roster) add() { r.env.Replace(r.latecomer()) }

func (r *roster) Page() kit.Page {
	r.list.Count = len(r.match.Bowlers())
	buttons := r.buttons()
	r.button = min(r.button, len(buttons)-1)
	keys := slices.Concat(r.list.Keys(), kit.ButtonKeys(&r.button, buttons))
	return matchPage(r.env, r.detail(), append(keys, kit.Press("a").Does("lanes.add-late", r.add))...)
}

func (r *roster) Draw(c kit.Canvas) {
	env, bowlers := r.env, r.match.Bowlers()
	c = c.Middle(64, len(bowlers)+7)
	r.list.Draw(c.Sub(0, 0, c.W, c.H-5).Panel(env.T("lanes.bowlers-title")), 1, func(row kit.Canvas, i int) {
		bowler := bowlers[i]
		row.Text(0, 0, kit.Bold.Of(bowler.Initials))
		if bowler.Team > 0 {
			row.Text(9, 0, teamStyle(bowler.Team).Of(teamName(env.Lang, bowler.Team)))
		}
		row.Text(20, 0, kit.Plain.Of(env.T("lanes.frames-done", bowler.Game.FramesDone())))
		row.Right(0, absence(env.Lang, bowler))
	}, func() {})
	kit.Buttons(c.Sub(0, c.H-4, c.W, 1), r.button, r.buttons())
	c.Paragraph(c.H-2, kit.Muted, env.T("lanes.roster-note"))
}
