package spreadsheet

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const zipMagic = "PK\x03\x04"

func otherKind(kind message.Key) error { return message.Err("sheet.other-kind", kind) }

// refuseOtherKinds names a file that is neither a ZIP archive nor a table in text.
func refuseOtherKinds(data []byte) error {
	head := data[:min(len(data), 1024)]
	start := strings.ToLower(strings.Join(strings.Fields(text.Start(head)), ""))
	startsWith := func(prefix string) bool { return strings.HasPrefix(start, prefix) }
	for _, known := range []struct {
		magic string
		kind  message.Key
	}{
		{"\xD0\xCF\x11\xE0", "sheet.kind-xls"},
		{"%PDF-", "sheet.kind-pdf"},
		{"\x89PNG", "sheet.kind-picture"},
		{"\xFF\xD8\xFF", "sheet.kind-picture"},
		{"GIF89a", "sheet.kind-picture"},
		{"\x1F\x8B", "sheet.kind-archive"},
		{"7z\xBC\xAF", "sheet.kind-archive"},
		{"Rar!\x1A", "sheet.kind-archive"},
		{"SQLite format 3", "sheet.kind-database"},
		{`{\rtf`, "sheet.kind-document"},
	} {
		if bytes.HasPrefix(head, []byte(known.magic)) {
			return otherKind(known.kind)
		}
	}
	switch {
	case slices.ContainsFunc([]string{"<?xml", "<!doctype", "<html", "<table", "<meta", "<head"}, startsWith):
		return otherKind("sheet.kind-markup")
	case slices.ContainsFunc([]string{`{"`, `[{`, `[[`}, startsWith):
		return otherKind("sheet.kind-json")
	case bytes.Contains(head, []byte{0, 0, 0}): // UTF-16 has no more than two together.
		return otherKind("sheet.kind-binary")
	}
	return nil
}

// kindOfArchive names a ZIP archive that is no .xlsx workbook.
func kindOfArchive(archive *zip.Reader) message.Key {
	for _, file := range archive.File {
		switch file.Name {
		case "content.xml":
			return "sheet.kind-ods"
		case "Index/Document.iwa":
			return "sheet.kind-numbers"
		case "xl/workbook.bin":
			return "sheet.kind-xlsb"
		case "word/document.xml", "Contents/section0.xml":
			return "sheet.kind-document"
		}
	}
	return "sheet.kind-archive"
}
