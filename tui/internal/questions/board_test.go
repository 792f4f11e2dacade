package questions_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestOnlyItsAuthorDeletesAPost(t *testing.T) {
	t.Parallel()
	mina, alex := driver.Answered(t)
	before := mina.BoardFile()
	mina.Press("tab", "delete").Sees("Only its author, Alex, can delete this.")
	alex.Press("tab", "delete").Sees("Only its author, Mina, can delete this.")
	alex.Press("tab", "delete").Sees("Delete your answer “No.”?").Press("enter").Sees("answer #2")
	assert.Equal(t, before, mina.BoardFile())
}

func TestAQuestionGoesOnlyOnceOthersAnswersHaveAndTheHistorySaysSo(t *testing.T) {
	t.Parallel()
	mina, alex := driver.Answered(t)
	mina.Press("enter").Post("Thanks!").Press("tab", "delete").Sees("Alex has answered this question")
	alex.Press("delete", "y").Lacks("answer #2")
	mina.Press("esc", "enter", "delete").Sees("Your 1 answer goes with it.").Press("y").Sees("No questions yet")
	mina.Click("deletion history").Sees("answer #2 Alex 2026-03-14 19:30 question #1 Mina 2026-03-14 19:30 ▸ answer #3 Mina")
	assert.Contains(t, mina.BoardFile(), "Thanks!", "nothing is erased")
}

func TestAQuestionDeletedInAnotherWindowIsNotFound(t *testing.T) {
	t.Parallel()
	mina, alex := driver.Answered(t)
	alex.Press("delete", "y", "enter").Write("On second thoughts")
	again := mina.SecondWindow().SignIn("mina").Press("enter", "delete")
	mina.Press("esc", "enter", "delete", "y")
	alex.Press("ctrl+s").Sees("Not found", "On second thoughts")
	again.Press("y").Sees("Not found")
	assert.Equal(t, 2, strings.Count(mina.BoardFile(), `"kind"`))
}

func TestAnAnswerThatComesDuringTheConfirmationSavesTheQuestion(t *testing.T) {
	t.Parallel()
	mina, alex := driver.Answered(t)
	alex.Press("delete", "y")
	mina.Press("esc", "enter", "delete")
	alex.Press("enter").Post("Still no.")
	mina.Press("y").Sees("Alex has answered this question", "Still no.")
}

func TestARefusedPostIsKept(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).SignIn("Mina").Press("enter", "ctrl+s").Sees("The post is empty")
	d.Post(strings.Repeat("abc ", 1000)+"end").Sees("4003 characters, and the limit is 4000", "abc end")
	d.Paste(strings.Repeat("x", 1<<20)).Sees("the limit is 4000", "4003/4000")
	d.Press("esc", "enter", "backspace", "backspace", "backspace", "ctrl+s").Sees("1 question")
}

func TestADraftWaitsForItsAuthor(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).SignIn("Mina").Press("enter").Write("Half a thought").Press("esc", "esc")
	d.SignIn("Alex").Press("enter").Lacks("Half a thought").Press("esc")
	d.Click("change name").Press("esc").Sees("as Alex", "No questions yet")
	d.Click("change name").Press("ctrl+u").Enter("mina").Press("enter").Sees("Half a thought")
	d.Press("ctrl+s", "ctrl+n").Lacks("Half a thought")
}

func TestADraftOutlivesTheProgramUntilItIsPosted(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).SignIn("Mina").Press("enter").Enter("Half a thought").Write("반쪽")
	d.SecondWindow().SignIn("Alex").Press("enter").Lacks("Half a thought").Write("Another")
	d = d.Restart().SignIn("MINA").Press("enter").Sees("Half a thought", "반쪽").Post(" and the rest").Sees("1 question")
	d.Restart().SignIn("Mina").Press("ctrl+n").Sees("0/4000")
	d.Restart().SignIn("Alex").Press("ctrl+n").Sees("Another")
}

func TestVersion1DraftsOpen(t *testing.T) {
	t.Parallel()
	d := boardIn(t, driver.ReadFile(t, "testdata/board-1.json"))
	require.NoError(t, os.WriteFile(d.Env.Data.Path("drafts.json"), []byte(driver.ReadFile(t, "testdata/drafts-1.json")), 0o600))
	assert.NotContains(t, d.SignIn("Mina").Press("ctrl+n").Sees("Who has the key?", "열쇠").Frame, "\x1b")
	d.Press("esc", "enter", "enter").Sees("Half an answer")
}

func TestDamagedDraftsAreLeftAloneAndPostingGoesOn(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{})
	require.NoError(t, os.WriteFile(d.Env.Data.Path("drafts.json"), []byte("oops"), 0o600))
	d.SignIn("Mina").Press("enter").Write("Hello").Sees("NOT SAVED", "drafts.json").Press("esc", "enter", "ctrl+s").Sees("1 question")
	assert.Equal(t, "oops", driver.ReadFile(t, d.Env.Data.Path("drafts.json")))
}

func TestAFullEditorCanBeCutDown(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).SignIn("Mina").Press("enter").Paste(strings.Repeat(strings.Repeat("x", 49)+"\n", 400))
	d.Press("enter").Sees("20001/4000").Press("backspace", "backspace").Sees("19999/4000")
}

func TestANewQuestionIsNotHiddenByTheSearchBeforeIt(t *testing.T) {
	t.Parallel()
	mina, _ := driver.Answered(t)
	mina.Press("esc").Write("zebra").Press("enter").Post("Who has the key?").Sees("▸ Who has the key?")
}

func TestTheLongestNameLeavesRoomForTheDate(t *testing.T) {
	t.Parallel()
	driver.Launch(t, tui.Options{}).SignIn(strings.Repeat("한", qna.LongestName)).Press("enter").Post("Hello").Sees("19:30 0 answers")
}

func TestAPostThatCannotBeSavedIsKeptAndChangesNothing(t *testing.T) {
	t.Parallel()
	mina, alex := driver.Answered(t)
	before := mina.BoardFile()
	require.NoError(t, os.MkdirAll(mina.Env.Data.Path("board.json.tmp/in the way"), 0o700))
	mina.Press("enter").Post("Thanks!").Sees("It is a folder", "Thanks!")
	alex.Press("delete", "y").Sees("It is a folder", "answer #2")
	assert.Equal(t, before, mina.BoardFile())
}

func TestSearching(t *testing.T) {
	t.Parallel()
	mina, _ := driver.Answered(t)
	mina.Press("esc", "ctrl+n").Post("Which ball for dry lanes?").Sees("2 questions").Write("폭탄 ALEX").Sees("May a bomb").Lacks("Which ball")
	mina.Write(" zebra").Sees("Nothing matches")
}

func boardIn(t testing.TB, content string) *driver.Driver {
	data := store.Folder(t.TempDir())
	require.NoError(t, os.WriteFile(data.Path("board.json"), []byte(content), 0o600))
	return driver.Launch(t, tui.Options{Data: data})
}

func TestAVersion1BoardOpensAndItsControlCharactersStayOffTheTerminal(t *testing.T) {
	t.Parallel()
	d := boardIn(t, driver.ReadFile(t, "testdata/board-1.json")).SignIn("Mina").Sees("1 question").Lacks("Gone")
	assert.NotContains(t, d.Frame, "\x1b")
	assert.NotContains(t, d.Press("enter").Sees("?[31mred", "둘째 줄").Frame, "\x1b")
	d.Press("esc").Click("deletion history").Sees("question #3 Alex 2026-12-25 20:00")
}

func TestADamagedOrNewerBoardIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]string{"{\n\"version\": 1,\n oops": "line 3", `{"version": 2}`: "version 2"} {
		d := boardIn(t, content).SignIn("Mina").Sees(want).Press("enter").Post("Hello").Sees(want, "Hello")
		assert.Equal(t, content, d.BoardFile())
	}
}

func BenchmarkBoardOf10000Posts(b *testing.B) {
	posts := make([]qna.Post, 10_000)
	for i := range posts {
		posts[i] = qna.Post{ID: qna.ID(i + 1), Author: "Mina", At: driver.GamesNight, Text: strings.Repeat(fmt.Sprint("Which Ball for lane ", i, "? 어떤 공이 좋을까요?\n"), 5)}
		if i%3 != 0 {
			posts[i].Question = posts[i-i%3].ID
		}
	}
	content, err := json.MarshalIndent(map[string]any{"version": 1, "posts": posts}, "", " ")
	require.NoError(b, err)
	d := boardIn(b, string(content)).SignIn("Mina")
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			d.Press("esc", "3", "enter")
		}
		d.Sees("3334 questions")
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			d.Paste("공이 9876").Press("ctrl+u")
		}
	})
}
