package qna

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// thread is Mina's question 1, with an answer from each name, numbered from 2.
func thread(t *testing.T, answerers ...string) *Board {
	b := new(Board)
	_, err := b.Post(0, "Mina", "May a bomb beat the Dog?", noon)
	require.NoError(t, err)
	for _, name := range answerers {
		_, err := b.Post(1, name, "No, nothing can. 아니요.", noon)
		require.NoError(t, err)
	}
	return b
}

func TestARefusedDeletionChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name string
		post ID
		by   string
		want error
	}{
		{"only its author deletes a question", 1, "Alex", message.Err("qna.not-author", "Mina")},
		{"only its author deletes an answer, not even the asker", 3, "Mina", message.Err("qna.not-author", "Alex")},
		{"a question stays while someone else's answer does", 1, "Mina", message.Err("qna.answered", "Alex")},
		{"a post that never was is not found", 9, "Mina", ErrNotFound},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := thread(t, "Mina", "Alex")
			assert.Equal(t, c.want, b.Delete(c.post, c.by, noon))
			assert.Equal(t, thread(t, "Mina", "Alex"), b)
		})
	}
}

func TestADeletionHidesTheQuestionThenItsAnswersAndErasesNothing(t *testing.T) {
	b, later := thread(t, "Mina", "Alex", "MINA"), noon.Add(time.Hour)
	require.NoError(t, b.Delete(3, "alex", noon))
	require.NoError(t, b.Delete(1, "Mina", later), "an answer already deleted does not count")
	assert.Equal(t, []Deletion{{Answer, 3, "alex", noon}, {Question, 1, "Mina", later}, {Answer, 2, "Mina", later},
		{Answer, 4, "Mina", later}}, b.History)
	assert.Empty(t, b.Index())
	require.Len(t, b.Posts, 4)
	assert.Equal(t, "May a bomb beat the Dog?", b.Posts[0].Text)
}

func TestADeletedQuestionIsNotFound(t *testing.T) {
	b := thread(t)
	require.NoError(t, b.Delete(1, "Mina", noon))
	_, err := b.Post(1, "Alex", "No.", noon)
	assert.Equal(t, ErrNotFound, err)
	assert.Equal(t, ErrNotFound, b.Delete(1, "Mina", noon))
	id, _ := b.Post(0, "Alex", "Which ball?", noon)
	assert.Equal(t, ID(2), id, "its number is not used again")
}

func TestPostsThatAreRefused(t *testing.T) {
	for want, c := range map[message.Key]struct {
		question     ID
		author, text string
	}{
		"qna.empty": {0, "Mina", " \n "}, "qna.too-long": {0, "Mina", strings.Repeat("가", LongestPost+1)},
		"qna.no-name": {0, " ", "Hello"}, "qna.name-too-long": {0, strings.Repeat("a", LongestName+1), "Hello"},
		"qna.not-found": {2, "Mina", "An answer to an answer"},
	} {
		_, err := thread(t, "Alex").Post(c.question, c.author, c.text, noon)
		var refusal *message.Error
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, want, refusal.Key)
	}
	_, err := thread(t).Post(0, "Mina", strings.Repeat("가", LongestPost), noon)
	assert.NoError(t, err, "the limit counts characters, not bytes")
}

func TestASearchWantsEveryWordSomewhereInTheLiveThread(t *testing.T) {
	b := thread(t, "Alex")
	for query, want := range map[string]int{"": 1, "DOG alex": 1, "아니": 1, "dog phoenix": 0} {
		assert.Len(t, b.Index().Search(query), want, query)
	}
	require.NoError(t, b.Delete(2, "Alex", noon))
	assert.Empty(t, b.Index().Search("alex"))
}
