package qna

import (
	"slices"
	"strings"
)

// Topic is a live question with its number of live answers.
type Topic struct {
	Post
	Answers int
	// words is all that a search looks through, in lower case.
	words []string
}

// Index is the live questions, the newest first.
type Index []*Topic

// Index prepares the board for listing and searching.
func (b *Board) Index() Index {
	var index Index
	topics := map[ID]*Topic{}
	for _, post := range b.Posts {
		topic := topics[post.Question]
		switch {
		case post.Deleted:
			continue
		case post.Kind() == Question:
			topic = &Topic{Post: post}
			topics[post.ID], index = topic, append(index, topic)
		case topic == nil:
			continue
		default:
			topic.Answers++
		}
		topic.words = append(topic.words, strings.ToLower(post.Author), strings.ToLower(post.Text))
	}
	slices.Reverse(index)
	return index
}

// Search keeps the topics that hold every word of a query, in the question, an
// answer or an author's name, in any letter case.
func (index Index) Search(query string) Index {
	found := slices.Clone(index)
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		found = slices.DeleteFunc(found, func(t *Topic) bool {
			return !slices.ContainsFunc(t.words, func(text string) bool { return strings.Contains(text, word) })
		})
	}
	return found
}
