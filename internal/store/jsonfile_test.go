package store

import (
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAVersion1FolderOpens(t *testing.T) {
	folder := Folder("testdata/version-1")
	settings, err := folder.Settings()
	require.NoError(t, err)
	assert.Equal(t, Settings{
		Versioned: Versioned{1}, Lang: "ko", ASCII: true, NoColour: true, Clockwise: true,
		TichuNames: []string{"Al", "민수", "Alex", "Kate"}, TichuRules: "official target=500", Bowlers: []string{"PJS"},
	}, settings)
	assert.Equal(t, []ID{"2026-12-25-193000-abcdefgh"}, folder.SaveDir(Tichu).Unfinished())
}

func TestReadingMakesNoFolder(t *testing.T) {
	folder := Folder(t.TempDir() + "/new")
	settings, err := folder.Settings()
	require.NoError(t, err)
	assert.Zero(t, settings)
	assert.Empty(t, folder.SaveDir(Tichu).Unfinished())
	assert.NoDirExists(t, string(folder))
}

func TestADocumentThatCannotBeReadIsNamedAndLeftUntouched(t *testing.T) {
	for source, want := range map[string]string{
		"{\n\"version\": 1,\n\"lang\" \"ko\"}": "line 3: It is damaged",
		"{\"version\": 1,\n\"ascii\": \"no\"}": "line 2: It is damaged",
		`{"lang": "ko"}`:                       "line 1: It is damaged",
		`{"version": 2, "lang": []}`:           "It is of version 2",
	} {
		folder := Folder(t.TempDir())
		path := folder.Path(settingsFile)
		require.NoError(t, os.WriteFile(path, []byte(source), fileMode))
		assert.ErrorContains(t, folder.ChangeSettings(func(s *Settings) { s.ASCII = true }), path+": "+want)
		assert.Equal(t, source, content(t, path))
	}
}

func TestWindowsWritingAtOnceLoseNoChange(t *testing.T) {
	folder := Folder(t.TempDir())
	var windows sync.WaitGroup
	for range 10 {
		windows.Go(func() {
			assert.NoError(t, folder.ChangeSettings(func(s *Settings) { s.Bowlers = append(s.Bowlers, "A") }))
		})
		windows.Go(func() {
			assert.NoError(t, folder.Change("tally", func(old []byte) ([]byte, error) { return append(old, '|'), nil }))
		})
	}
	windows.Wait()
	settings, err := folder.Settings()
	require.NoError(t, err)
	assert.Len(t, settings.Bowlers, 10)
	assert.Len(t, content(t, folder.Path("tally")), 10)
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"version": 1, "lang": "ko", "ascii": true, "bowlers": ["PJS"]}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, err := Decode[Settings](data, settingsVersion)
		if err != nil {
			require.Zero(t, settings)
			return
		}
		written, err := json.Marshal(settings)
		require.NoError(t, err)
		again, err := Decode[Settings](written, settingsVersion)
		require.NoError(t, err)
		require.Equal(t, settings.Lang, again.Lang)
	})
}
