// Package assets embeds the program's data: messages, help pages and lessons in
// English and Korean. It holds no logic.
package assets

import "embed"

// Files holds messages/AREA.json, help/LANGUAGE/PAGE.txt and lessons.json.
//
//go:embed messages help lessons.json
var Files embed.FS
