package saves

import (
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/store"
)

// Settings is the settings in force.
type Settings struct {
	store.Settings
	folder store.Folder
	writer *retry.Writer
}

// LoadSettings reads the settings. A damaged file, which the menu reports, gives the defaults.
func LoadSettings(folder store.Folder, writer *retry.Writer) *Settings {
	saved, _ := folder.Settings()
	return &Settings{saved, folder, writer}
}

// Remember changes the settings, here and on disk. Only that change is written,
// so another window's settings survive.
func (s *Settings) Remember(name string, change func(*store.Settings)) {
	change(&s.Settings)
	s.writer.Save("settings/"+name, func() error { return s.folder.ChangeSettings(change) })
}
