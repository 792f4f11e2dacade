package history

import "strings"

// Keep stores games that are about to be replaced or deleted, as a sheet that an import
// takes back, and returns where.
func (h History) Keep(entries ...Entry) (string, error) {
	var rows strings.Builder
	rows.WriteString(strings.Join(fieldNames, "\t") + "\n")
	for _, e := range entries {
		rows.WriteString(strings.Join(e.fields().list(), "\t") + "\n")
	}
	return h.Folder.Keep("games.tsv", []byte(rows.String()))
}

// keepReplaced is Keep for the stored games that an import is about to correct.
func (h History) keepReplaced(c *comparison, stored scanner) (string, error) {
	ids := map[string]bool{}
	for i, partner := range c.partners {
		ids[partner.id] = c.replaces(i)
	}
	var entries []Entry
	err := stored.eachGame(func(game storedGame) {
		if ids[game.now.ID] {
			entries = append(entries, game.now)
		}
	})
	if err != nil {
		return "", err
	}
	return h.Keep(entries...)
}
