// Package questions is the Q&A screens. It leaves who may do what to package qna.
package questions

import (
	"strings"

	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Posts and history are one file, so they are saved together or not at all.
const (
	fileName    = "board.json"
	fileVersion = 1
)

type file struct {
	store.Versioned
	qna.Board
}

// Env is what the Q&A screens need.
type Env saves.Shared

// shared is what the screens have in common: the posts, and who is at the keyboard.
type shared struct {
	env   Env
	name  string
	board qna.Board
	// problem is why the board cannot be read.
	problem error
	drafts  Drafts
}

// reload picks up what another window may have posted.
func (s *shared) reload() {
	loaded, err := store.Load[file](s.env.Data, fileName, fileVersion)
	s.board, s.problem = loaded.Board, err
}

// change applies the rules to the board as it is on disk now, under its lock.
func (s *shared) change(apply func(*qna.Board) error) error {
	return store.Edit(s.env.Data, fileName, fileVersion, func(f *file) error { return apply(&f.Board) })
}

func (s *shared) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{
		Title: s.env.T("board.title"), Detail: detail, Help: "board", Keys: keys,
		Status: kit.Line{kit.Muted.Of(s.env.T("board.as") + " "), kit.Bold.Of(s.name)},
	}
}

const whenLayout = "2006-01-02 15:04"

// nameWidth is the most of a name that leaves room for a date and a count.
const nameWidth = 26

func (s *shared) byline(post qna.Post) kit.Line {
	return kit.Line{
		kit.Muted.Of(s.env.T("board.number", post.ID) + " "),
		kit.Blue.Of(text.Truncate(post.Author, nameWidth)),
		kit.Muted.Of(" · " + post.At.Format(whenLayout)),
	}
}

func firstLine(post string, width int) string {
	line, _, _ := strings.Cut(post, "\n")
	return text.Truncate(text.Safe(line), width)
}

// column is the middle of a canvas, as wide as text reads well.
func column(c kit.Canvas) kit.Canvas { return c.Middle(100, c.H).Inset(1, 0) }
