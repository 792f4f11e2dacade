// Package assets embeds the program's data: messages and help pages in English
// and Korean. It holds no logic.
package assets

import "embed"

// Files holds messages/AREA.json and help/LANGUAGE/PAGE.txt.
//
//go:embed messages help
var Files embed.FS
