package standings

import (
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/tui/internal/kit"
)

func (s *screen) askMerge() {
	name, into, t := kit.NewInput(""), kit.NewInput(""), s.env.T
	if player := s.chosen(); player != nil && !player.Computer {
		name.Set(player.Name)
	}
	rows := []kit.Row{
		{Label: t("club.merge-name"), Note: t("club.merge-note"), Input: name},
		{Label: t("club.merge-into"), Note: t("club.merge-note"), Input: into},
	}
	s.env.Ask(s.page(""), t("club.merge-title"), rows, func() (*kit.Input, error) {
		merge, err := s.book.Merge(s.env.Data, name.Value(), into.Value())
		if err != nil {
			return into, err
		}
		s.note = t("club.merged", merge.Name, merge.Into)
		s.reload(merge.Into)
		return nil, nil
	})
}

// askUnmerge offers to give a merged name its games back.
func (p *profile) askUnmerge(name string) {
	s := p.club
	s.env.Confirm(s.env.T("club.title"), s.env.T("club.ask-unmerge", name), func() {
		p.problem, s.note = club.Unmerge(s.env.Data, name), ""
		s.reload(p.name)
	})
}
