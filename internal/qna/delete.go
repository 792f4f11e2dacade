package qna

import (
	"time"

	"tichu-bowl/internal/message"
)

// Deletion is an entry of the deletion history.
type Deletion struct {
	Kind Kind      `json:"kind"`
	Post ID        `json:"post"`
	By   string    `json:"by"`
	At   time.Time `json:"at"`
}

// ToDelete returns the posts that would go if someone deleted one: an answer
// alone, or a question with its answers. All of them must be that person's.
func (b *Board) ToDelete(id ID, by string) ([]Post, error) {
	at := b.find(id)
	switch {
	case at < 0:
		return nil, ErrNotFound
	case !b.Posts[at].By(by):
		return nil, message.Err("qna.not-author", b.Posts[at].Author)
	case b.Posts[at].Kind() == Answer:
		return []Post{b.Posts[at]}, nil
	}
	thread := b.Thread(id)
	for _, answer := range thread {
		if !answer.By(by) {
			return nil, message.Err("qna.answered", answer.Author)
		}
	}
	return thread, nil
}

// Delete hides the posts that ToDelete returns, and notes each in the history.
func (b *Board) Delete(id ID, by string, at time.Time) error {
	posts, err := b.ToDelete(id, by)
	for _, post := range posts {
		b.Posts[b.find(post.ID)].Deleted = true
		b.History = append(b.History, Deletion{post.Kind(), post.ID, by, at})
	}
	return err
}
