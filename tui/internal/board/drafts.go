package board

import (
	"strings"

	"tichu-bowl/internal/qna"
	"tichu-bowl/tui/internal/kit"
)

// Drafts is unposted text. It outlives the board's screens, so that one Esc too
// many loses nothing.
type Drafts map[draftKey]*kit.Editor

type draftKey struct {
	author   string
	question qna.ID
}

func (n *notices) draftKey(question qna.ID) draftKey {
	return draftKey{strings.ToLower(n.name), question}
}

func (d Drafts) editor(key draftKey) *kit.Editor {
	if d[key] == nil {
		d[key] = kit.NewEditor()
	}
	return d[key]
}
