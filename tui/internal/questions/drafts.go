package questions

import (
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

const (
	draftsFileName = "drafts.json"
	draftsVersion  = 1
)

type draftsFile struct {
	store.Versioned
	Drafts []draft `json:"drafts"`
}

type draft struct {
	draftKey
	Text string `json:"text"`
}

type draftKey struct {
	Author   string `json:"author"`
	Question qna.ID `json:"question,omitempty"`
}

func (s *shared) draftKey(question qna.ID) draftKey {
	return draftKey{strings.ToLower(s.name), question}
}

// Drafts is the unposted text of this run. It outlives the board's screens, so
// that one Esc too many loses nothing even where nothing can be saved.
type Drafts map[draftKey]*kit.Editor

// draft returns the editor of a post, with whatever was left in it.
func (s *shared) draft(question qna.ID) *kit.Editor {
	key := s.draftKey(question)
	if s.drafts[key] == nil {
		saved, _ := store.Load[draftsFile](s.env.Data, draftsFileName, draftsVersion) // Saving reports a damaged file.
		left := ""
		if at := slices.IndexFunc(saved.Drafts, key.matches); at >= 0 {
			left = saved.Drafts[at].Text
		}
		s.drafts[key] = kit.NewEditor(left)
	}
	return s.drafts[key]
}

func (k draftKey) matches(d draft) bool { return d.draftKey == k }

// keepDraft saves a post's text for another run. No text removes the draft.
func (s *shared) keepDraft(question qna.ID, text string) {
	key, folder := s.draftKey(question), s.env.Data
	save := s.env.Writer.SaveSoon
	if text == "" {
		save = s.env.Writer.Save
	}
	save(fmt.Sprint("draft/", key), func() error {
		return store.Edit(folder, draftsFileName, draftsVersion, func(f *draftsFile) error {
			f.Drafts = slices.DeleteFunc(f.Drafts, key.matches)
			if text != "" {
				f.Drafts = append(f.Drafts, draft{key, text})
			}
			return nil
		})
	})
}
