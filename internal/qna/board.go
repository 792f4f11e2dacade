// Package qna holds the rules of the question and answer board. It knows
// nothing of screens, files, clocks or languages.
package qna

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"tichu-bowl/internal/message"
)

// The limits, in characters.
const (
	LongestPost = 4000
	LongestName = 24
)

// ErrNotFound refuses a post that has been deleted, or never was.
var ErrNotFound = message.Err("qna.not-found")

// ID names a post. Questions and answers share one count, from 1.
type ID int

// Post is a question or an answer.
type Post struct {
	ID ID `json:"id"`
	// Question is the one that an answer belongs to, and 0 in a question.
	Question ID        `json:"question,omitempty"`
	Author   string    `json:"author"`
	At       time.Time `json:"at"`
	Text     string    `json:"text"`
	// Deleted posts are hidden, never erased.
	Deleted bool `json:"deleted,omitempty"`
}

// Kind says which of the two a post is.
type Kind string

// The kinds.
const (
	Question Kind = "question"
	Answer   Kind = "answer"
)

// Kind returns the post's kind.
func (p Post) Kind() Kind {
	if p.Question == 0 {
		return Question
	}
	return Answer
}

// By reports whether a name, in any letter case, is the post's author.
func (p Post) By(name string) bool { return strings.EqualFold(p.Author, name) }

// Board is every post, oldest first, and every deletion. A method that returns
// an error has changed nothing.
type Board struct {
	Posts   []Post     `json:"posts"`
	History []Deletion `json:"deletions"`
}

// ParseName reads who someone says they are.
func ParseName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch {
	case name == "":
		return "", message.Err("qna.no-name")
	case utf8.RuneCountInString(name) > LongestName:
		return "", message.Err("qna.name-too-long", LongestName)
	}
	return name, nil
}

// Post adds an answer to a question or, with question 0, a new question.
func (b *Board) Post(question ID, author, text string, at time.Time) (ID, error) {
	author, err := ParseName(author)
	text = strings.TrimSpace(text)
	switch length := utf8.RuneCountInString(text); {
	case err != nil:
		return 0, err
	case question != 0 && len(b.Thread(question)) == 0:
		return 0, ErrNotFound
	case length == 0:
		return 0, message.Err("qna.empty")
	case length > LongestPost:
		return 0, message.Err("qna.too-long", length, LongestPost)
	}
	id := ID(1)
	for _, post := range b.Posts {
		id = max(id, post.ID+1)
	}
	b.Posts = append(b.Posts, Post{ID: id, Question: question, Author: author, At: at, Text: text})
	return id, nil
}

// Thread returns a live question and then its live answers, oldest first, or
// nothing if there is no such question.
func (b *Board) Thread(question ID) []Post {
	at := b.find(question)
	if at < 0 || b.Posts[at].Kind() != Question {
		return nil
	}
	thread := []Post{b.Posts[at]}
	for _, post := range b.Posts {
		if post.Question == question && post.Kind() == Answer && !post.Deleted {
			thread = append(thread, post)
		}
	}
	return thread
}

// find returns where a live post is, or -1.
func (b *Board) find(id ID) int {
	return slices.IndexFunc(b.Posts, func(p Post) bool { return p.ID == id && !p.Deleted })
}
