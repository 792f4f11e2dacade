package lanes

import (
	"slices"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/tui/internal/kit"
)

// nameKeys rename the chosen bowler, merge them into another, or undo either.
func (s *statsScreen) nameKeys() []kit.Binding {
	if len(s.standings) == 0 || s.loading {
		return nil
	}
	name := s.standings[s.list.At].Name
	keys := []kit.Binding{
		kit.Press("n").Does("stats.rename", func() { s.askNewName(name) }),
		kit.Press("m").Does("stats.merge", func() { s.askMerge(name) }),
	}
	if others := s.names.Others(name); others != nil {
		keys = append(keys, kit.Press("u").Does("stats.unmerge", func() { s.askUnmerge(name, others) }).Quiet())
	}
	return keys
}

// merged shows a merge that has been made, with the cursor on its bowler.
func (s *statsScreen) merged(merge alias.Merge, err error) error {
	if err == nil {
		s.news = s.env.T("stats.merged", merge.Name, merge.Into)
		s.reloadAt(merge.Into)
	}
	return err
}

func (s *statsScreen) askNewName(name string) {
	s.env.AskText(statsPage(s.env.Env), name, s.env.T("stats.new-name"), s.env.T("stats.rename-note", name), name, func(typed string) error {
		return s.merged(s.env.history().Rename(name, typed))
	})
}

func (s *statsScreen) askMerge(name string) {
	var others []string
	for _, bowler := range s.standings {
		if bowler.Name != name {
			others = append(others, bowler.Name)
		}
	}
	slices.SortFunc(others, func(a, b string) int { return strings.Compare(strings.ToUpper(a), strings.ToUpper(b)) })
	title, note := s.env.T("stats.merge-title", name), s.env.T("stats.merge-note")
	pickName(s.env.Env, title, note, others, func(into string) error {
		return s.merged(s.env.history().MergeNames(name, into))
	})
}

func (s *statsScreen) askUnmerge(name string, others []string) {
	title, note := s.env.T("stats.unmerge-title", name), s.env.T("stats.unmerge-note")
	pickName(s.env.Env, title, note, others, func(other string) error {
		if err := s.env.history().Unmerge(other); err != nil {
			return err
		}
		s.news = s.env.T("stats.unmerged", other)
		s.reloadAt(other)
		return nil
	})
}
