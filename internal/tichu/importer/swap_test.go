package importer

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

func TestASwapAnEndOrANewDateLeavesOneGame(t *testing.T) {
	const swapped = "round 35;round 50;swap Sora Kate;round double=B;round 70;"
	for name, c := range map[string]struct{ first, second string }{
		"an end":            {evening + rounds, evening + rounds + "end"},
		"an end, undated":   {rounds, rounds + "end"},
		"a swap and on":     {evening + rounds, evening + rounds + "swap Sora Kate;round 5"},
		"a swap to come":    {evening + rounds, evening + rounds + "swap Sora Kate"},
		"a forgotten swap":  {evening + rounds, evening + swapped},
		"the same, undated": {rounds, swapped},
		"played on":         {evening + rounds + "end", evening + rounds + "round 5"},
		"on, undated":       {rounds + "end", rounds + "round 5"},
		"a new date":        {evening + rounds, "date 2026-12-20T19:00:00+09:00;#! begun 2026-12-25T19:00:00+09:00;" + rounds},
	} {
		t.Run(name, func(t *testing.T) {
			dir := store.Folder(t.TempDir()).SaveDir(store.Pad)
			for i, lines := range []string{c.first, c.second, c.first, c.second} {
				result, err := add(t, dir.Folder, padOf(four+lines))
				require.NoError(t, err)
				assert.Equal(t, i >= 2, result.Outcome == Known, "import %d", i)
			}
			ids, _ := dir.List()
			require.Len(t, ids, 1)
			data, _ := dir.Read(ids[0])
			saved, wanted := ParseSave(store.Pad, data), padOf(four+c.second)
			assert.True(t, continues(saved, wanted) && wanted.Pad.Continues(saved.Pad), "%s", data)
		})
	}
}
