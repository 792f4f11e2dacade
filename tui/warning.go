package tui

import (
	"path/filepath"
	"strings"
	"time"

	"tichu-bowl/internal/text"
)

// noticeTime is how long a notice stays under the title. It is printed again at the end.
const noticeTime = 30 * time.Second

// warning words a failing save or else a fresh notice. One that is too long gives up the
// data folder's path before the file's name or the cause.
func (s *Services) warning(width int) string {
	briefly := func(line string) string {
		return text.TruncateMiddle(strings.Replace(line, text.Safe(s.Data.Path(""))+string(filepath.Separator), "", 1), width)
	}
	for _, game := range s.Games.All() {
		s.Notices.KeptAside(game.File().KeptAside())
	}
	if err := s.Games.Unsaved(); err != nil {
		if warning := s.T("app.not-saved", err); text.Width(warning) <= width {
			return warning
		}
		return briefly(s.T("app.not-saved-briefly", err))
	}
	notices := s.Notices.All()
	if len(notices) > s.told {
		s.told, s.toldAt = len(notices), s.Now()
	}
	if s.told == 0 || s.Now().Sub(s.toldAt) > noticeTime {
		return ""
	}
	return briefly(s.Say(notices[s.told-1]))
}
