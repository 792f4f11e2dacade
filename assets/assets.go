// Package assets embeds the program's data: messages, help pages and lessons in
// English and Korean. It holds no logic.
package assets

import "embed"

// Files holds messages/AREA.json, help/LANGUAGE/PAGE.txt, lessons.json, the phones' page
// under page, and printed.css for the pages of a league and of an evening.
//
//go:embed messages help page lessons.json printed.css
var Files embed.FS
