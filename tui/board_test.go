package tui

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
)

func (d *driver) signIn(name string) *driver {
	return d.open("Q&A").sees("A name is not a password").press("ctrl+u").enter(name)
}

func (d *driver) post(text string) *driver { return d.paste(text).press("ctrl+s") }

func (d *driver) boardFile() string { return readFile(d.t, d.env.Data.Path("board.json")) }

// answered opens Mina's question, with Alex's answer, in a window for each.
func answered(t *testing.T) (mina, alex *driver) {
	mina = launch(t, Options{}).signIn("Mina").sees("No questions yet").press("enter").enter("May a bomb beat the Dog?").post("개 위에 폭탄?")
	alex = mina.secondWindow().signIn("Alex").press("enter", "enter").write("No.").press("tab", "enter")
	return mina.press("enter").sees("May a bomb beat the Dog?", "개 위에 폭탄?", "answer #2 Alex", "No."), alex
}

func TestOnlyItsAuthorDeletesAPost(t *testing.T) {
	mina, alex := answered(t)
	before := mina.boardFile()
	mina.press("tab", "delete").sees("Only its author, Alex, can delete this.")
	alex.press("tab", "delete").sees("Only its author, Mina, can delete this.")
	alex.press("tab", "delete").sees("Delete your answer “No.”?").press("enter").sees("answer #2")
	assert.Equal(t, before, mina.boardFile())
}

func TestAQuestionGoesOnlyOnceOthersAnswersHaveAndTheHistorySaysSo(t *testing.T) {
	mina, alex := answered(t)
	mina.press("enter").post("Thanks!").press("tab", "delete").sees("Alex has answered this question")
	alex.press("delete", "y").lacks("answer #2")
	mina.press("esc", "enter", "delete").sees("Your 1 answer goes with it.").press("y").sees("No questions yet")
	mina.click("deletion history").sees("answer #2 Alex 2026-03-14 19:30 question #1 Mina 2026-03-14 19:30 ▸ answer #3 Mina")
	assert.Contains(t, mina.boardFile(), "Thanks!", "nothing is erased")
}

func TestAQuestionDeletedInAnotherWindowIsNotFound(t *testing.T) {
	mina, alex := answered(t)
	alex.press("delete", "y", "enter").write("On second thoughts")
	again := mina.secondWindow().signIn("mina").press("enter", "delete")
	mina.press("esc", "enter", "delete", "y")
	alex.press("ctrl+s").sees("Not found", "On second thoughts")
	again.press("y").sees("Not found")
	assert.Equal(t, 2, strings.Count(mina.boardFile(), `"kind"`))
}

func TestAnAnswerThatComesDuringTheConfirmationSavesTheQuestion(t *testing.T) {
	mina, alex := answered(t)
	alex.press("delete", "y")
	mina.press("esc", "enter", "delete")
	alex.press("enter").post("Still no.")
	mina.press("y").sees("Alex has answered this question", "Still no.")
}

func TestARefusedPostIsKept(t *testing.T) {
	d := launch(t, Options{}).signIn("Mina").press("enter", "ctrl+s").sees("The post is empty")
	d.post(strings.Repeat("abc ", 1000)+"end").sees("4003 characters, and the limit is 4000", "abc end")
	d.paste(strings.Repeat("x", 1<<20)).sees("the limit is 4000", "4003/4000")
	d.press("esc", "enter", "backspace", "backspace", "backspace", "ctrl+s").sees("1 question")
}

func TestADraftWaitsForItsAuthor(t *testing.T) {
	d := launch(t, Options{}).signIn("Mina").press("enter").write("Half a thought").press("esc", "esc")
	d.signIn("Alex").press("enter").lacks("Half a thought").press("esc")
	d.click("change name").press("esc").sees("as Alex", "No questions yet")
	d.click("change name").press("ctrl+u").enter("mina").press("enter").sees("Half a thought")
	d.press("ctrl+s", "ctrl+n").lacks("Half a thought")
}

func TestADraftOutlivesTheProgramUntilItIsPosted(t *testing.T) {
	d := launch(t, Options{}).signIn("Mina").press("enter").enter("Half a thought").write("반쪽")
	d.secondWindow().signIn("Alex").press("enter").lacks("Half a thought").write("Another")
	d = d.restart().signIn("MINA").press("enter").sees("Half a thought", "반쪽").post(" and the rest").sees("1 question")
	d.restart().signIn("Mina").press("ctrl+n").sees("0/4000")
	d.restart().signIn("Alex").press("ctrl+n").sees("Another")
}

func TestVersion1DraftsOpen(t *testing.T) {
	d := boardIn(t, readFile(t, "testdata/board-1.json"))
	require.NoError(t, os.WriteFile(d.env.Data.Path("drafts.json"), []byte(readFile(t, "testdata/drafts-1.json")), 0o600))
	assert.NotContains(t, d.signIn("Mina").press("ctrl+n").sees("Who has the key?", "열쇠").frame, "\x1b")
	d.press("esc", "enter", "enter").sees("Half an answer")
}

func TestDamagedDraftsAreLeftAloneAndPostingGoesOn(t *testing.T) {
	d := launch(t, Options{})
	require.NoError(t, os.WriteFile(d.env.Data.Path("drafts.json"), []byte("oops"), 0o600))
	d.signIn("Mina").press("enter").write("Hello").sees("NOT SAVED", "drafts.json").press("esc", "enter", "ctrl+s").sees("1 question")
	assert.Equal(t, "oops", readFile(t, d.env.Data.Path("drafts.json")))
}

func TestAFullEditorCanBeCutDown(t *testing.T) {
	d := launch(t, Options{}).signIn("Mina").press("enter").paste(strings.Repeat(strings.Repeat("x", 49)+"\n", 400))
	d.press("enter").sees("20001/4000").press("backspace", "backspace").sees("19999/4000")
}

func TestANewQuestionIsNotHiddenByTheSearchBeforeIt(t *testing.T) {
	mina, _ := answered(t)
	mina.press("esc").write("zebra").press("enter").post("Who has the key?").sees("▸ Who has the key?")
}

func TestTheLongestNameLeavesRoomForTheDate(t *testing.T) {
	launch(t, Options{}).signIn(strings.Repeat("한", qna.LongestName)).press("enter").post("Hello").sees("19:30 0 answers")
}

func TestAPostThatCannotBeSavedIsKeptAndChangesNothing(t *testing.T) {
	mina, alex := answered(t)
	before := mina.boardFile()
	require.NoError(t, os.MkdirAll(mina.env.Data.Path("board.json.tmp/in the way"), 0o700))
	mina.press("enter").post("Thanks!").sees("It is a folder", "Thanks!")
	alex.press("delete", "y").sees("It is a folder", "answer #2")
	assert.Equal(t, before, mina.boardFile())
}

func TestSearching(t *testing.T) {
	mina, _ := answered(t)
	mina.press("esc", "ctrl+n").post("Which ball for dry lanes?").sees("2 questions").write("폭탄 ALEX").sees("May a bomb").lacks("Which ball")
	mina.write(" zebra").sees("Nothing matches")
}

func boardIn(t testing.TB, content string) *driver {
	data := store.Folder(t.TempDir())
	require.NoError(t, os.WriteFile(data.Path("board.json"), []byte(content), 0o600))
	return launch(t, Options{Data: data})
}

func TestAVersion1BoardOpensAndItsControlCharactersStayOffTheTerminal(t *testing.T) {
	d := boardIn(t, readFile(t, "testdata/board-1.json")).signIn("Mina").sees("1 question").lacks("Gone")
	assert.NotContains(t, d.frame, "\x1b")
	assert.NotContains(t, d.press("enter").sees("?[31mred", "둘째 줄").frame, "\x1b")
	d.press("esc").click("deletion history").sees("question #3 Alex 2026-12-25 20:00")
}

func TestADamagedOrNewerBoardIsNamedAndLeftAlone(t *testing.T) {
	for content, want := range map[string]string{"{\n\"version\": 1,\n oops": "line 3", `{"version": 2}`: "version 2"} {
		d := boardIn(t, content).signIn("Mina").sees(want).press("enter").post("Hello").sees(want, "Hello")
		assert.Equal(t, content, d.boardFile())
	}
}

func BenchmarkBoardOf10000Posts(b *testing.B) {
	posts := make([]qna.Post, 10_000)
	for i := range posts {
		posts[i] = qna.Post{ID: qna.ID(i + 1), Author: "Mina", At: gamesNight, Text: strings.Repeat(fmt.Sprint("Which Ball for lane ", i, "? 어떤 공이 좋을까요?\n"), 5)}
		if i%3 != 0 {
			posts[i].Question = posts[i-i%3].ID
		}
	}
	content, err := json.MarshalIndent(map[string]any{"version": 1, "posts": posts}, "", " ")
	require.NoError(b, err)
	d := boardIn(b, string(content)).signIn("Mina")
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			d.press("esc", "3", "enter")
		}
		d.sees("3334 questions")
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			d.paste("공이 9876").press("ctrl+u")
		}
	})
}
