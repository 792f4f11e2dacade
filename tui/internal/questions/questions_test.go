package questions

import (
	"os"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

// signedIn is one run of the program, on a data folder.
func signedIn(folder store.Folder, name string) *shared {
	env := Env{
		Env:    &kit.Env{Lang: locale.English},
		Data:   folder,
		Writer: retry.NewWriter(func(time.Duration, func()) {}),
		Now:    func() time.Time { return time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC) },
	}
	return &shared{env: env, name: name, drafts: Drafts{}}
}

func typed(letters string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(letters)} }

func (s *shared) write(question qna.ID, words string) *composer {
	c := s.compose(qna.Post{ID: question}, func() {}).(*composer)
	c.edit(typed(words))
	return c
}

func TestADraftIsKeptForItsAuthorAndQuestionUntilPosted(t *testing.T) {
	folder := store.Folder(t.TempDir())
	mina := signedIn(folder, "Mina")
	c := mina.write(0, "Which ball?")
	mina.env.Writer.Retry()
	assert.Equal(t, "Which ball?", signedIn(folder, "MINA").draft(0).Value())
	assert.Empty(t, signedIn(folder, "Mina").draft(1).Value())
	assert.Empty(t, signedIn(folder, "Alex").draft(0).Value())
	c.post()
	require.NoError(t, c.refusal)
	assert.Empty(t, signedIn(folder, "Mina").draft(0).Value())
}

func TestAHugePasteIsRefusedAndTheTextKept(t *testing.T) {
	c := signedIn(store.Folder(t.TempDir()), "Mina").write(0, "Hello")
	c.edit(typed(strings.Repeat("a", editorLimit)))
	assert.Equal(t, message.Err("qna.too-long", editorLimit+5, qna.LongestPost), c.refusal)
	assert.Equal(t, "Hello", c.written())
}

func TestTheListSearchesWhatEveryWindowHasPosted(t *testing.T) {
	folder := store.Folder(t.TempDir())
	mina, alex := signedIn(folder, "Mina"), signedIn(folder, "Alex")
	mina.write(0, "Which ball?").post()
	alex.write(0, "Which lane?").post()
	alex.write(1, "The heavy one").post()
	list := &questionList{shared: mina, query: kit.NewInput("")}
	list.Wake()
	assert.Len(t, list.found, 2)
	list.Page().Field(typed("heavy"))
	require.Len(t, list.found, 1)
	assert.Equal(t, "Which ball?", list.found[0].Text)
}

func TestAThreadChoosesANewAnswerAndRefusesToDeleteAnothers(t *testing.T) {
	folder := store.Folder(t.TempDir())
	mina := signedIn(folder, "Mina")
	mina.write(0, "Which ball?").post()
	open := &thread{shared: mina, question: 1}
	open.Wake()
	signedIn(folder, "Alex").write(1, "The heavy one").post()
	open.Wake()
	assert.Equal(t, 1, open.chosen)
	open.askDelete()
	assert.Equal(t, message.Err("qna.not-author", "Alex"), open.refusal)
}

func TestADamagedFileIsReportedAndNeverOverwritten(t *testing.T) {
	folder := store.Folder(t.TempDir())
	require.NoError(t, os.WriteFile(folder.Path(fileName), []byte("{"), 0o600))
	mina := signedIn(folder, "Mina")
	mina.reload()
	require.Error(t, mina.problem)
	c := mina.write(0, "Which ball?")
	c.post()
	require.Error(t, c.refusal)
	assert.Equal(t, "Which ball?", c.written())
	data, err := folder.Read(fileName)
	require.NoError(t, err)
	assert.Equal(t, "{", string(data))
}
