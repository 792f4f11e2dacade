package spreadsheet

import (
	"archive/zip"
	"bytes"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const (
	// unpackedLimit is for a workbook's XML together, and stringsLimit for its
	// table of strings, which is held whole.
	unpackedLimit = 256 * text.MiB
	stringsLimit  = 64 * text.MiB
	mostParts     = 10_000
	// mostStyles is a little above what Excel allows.
	mostStyles = 1 << 16
)

// workbook is what the sheets of an .xlsx file share.
type workbook struct {
	parts map[string]*zip.File
	// stringText is the shared strings end to end, and stringEnds where each stops.
	stringText strings.Builder
	stringEnds []int32
	// dateStyles says which styles show a number as a date.
	dateStyles []bool
	from1904   bool
}

// relation is a link from one part to another.
type relation struct {
	id, kind, target string
}

func openWorkbook(data []byte, wanted string) (*Book, error) {
	const entryMagic = "PK\x01\x02"
	if bytes.Count(data, []byte(entryMagic)) > mostParts {
		return nil, otherKind("sheet.kind-archive")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged()
	}
	w := &workbook{parts: map[string]*zip.File{}}
	var unpacked uint64
	for _, file := range archive.File {
		name := partName("/", file.Name)
		w.parts[name] = file
		if path.Base(path.Dir(name)) != "media" {
			// archive/zip fails on a part that outgrows its stated size.
			unpacked += min(file.UncompressedSize64, unpackedLimit+1)
		}
	}
	if unpacked > unpackedLimit {
		return nil, message.Err("sheet.unpacked-large", unpackedLimit/text.MiB)
	}
	main := w.mainPart()
	if w.parts[main] == nil {
		return nil, otherKind(kindOfArchive(archive))
	}
	relations, err := w.readRelations(main)
	for _, r := range relations {
		switch {
		case err != nil:
		case r.kind == "sharedStrings" && w.stringEnds == nil:
			err = w.readStrings(w.parts[r.target])
		case r.kind == "styles" && w.dateStyles == nil:
			err = w.readStyles(w.parts[r.target])
		}
	}
	if err != nil {
		return nil, err
	}
	sheets, err := w.readSheets(w.parts[main], relations, wanted)
	return &Book{Sheets: sheets}, err
}

// partName gives one spelling to the name of a part, which may be written from a folder and as a URL.
func partName(folder, written string) string {
	if unescaped, err := url.PathUnescape(written); err == nil {
		written = unescaped
	}
	written = strings.ToLower(strings.ReplaceAll(written, `\`, "/"))
	if path.IsAbs(written) {
		return path.Clean(written)
	}
	return path.Join(folder, written)
}

// mainPart names the workbook's own part: the one that the archive points to, or else the usual one.
func (w *workbook) mainPart() string {
	relations, _ := w.readRelations("/")
	if at := slices.IndexFunc(relations, func(r relation) bool { return r.kind == "officeDocument" }); at >= 0 {
		p := openPart(w.parts[relations[at].target])
		defer func() { _ = p.close() }()
		// Documents and slides are such archives too.
		for root := range p.elements {
			if root.Name.Local == "workbook" {
				return relations[at].target
			}
			break
		}
	}
	return "/xl/workbook.xml"
}

// readRelations returns the links from a part or, for "/", from the archive.
func (w *workbook) readRelations(from string) (relations []relation, err error) {
	folder, name := path.Split(from)
	p := openPart(w.parts[folder+"_rels/"+name+".rels"])
	for element := range p.elements {
		if element.Name.Local == "Relationship" && len(relations) < mostParts {
			kind, target := path.Base(attribute(element, "Type")), partName(folder, attribute(element, "Target"))
			relations = append(relations, relation{attribute(element, "Id"), kind, target})
		}
	}
	return relations, p.close()
}

func (w *workbook) readSheets(main *zip.File, relations []relation, wanted string) ([]*Sheet, error) {
	var all, shown []*Sheet
	p := openPart(main)
	for element := range p.elements {
		if system := attribute(element, "date1904"); system != "" {
			w.from1904 = system == "1" || system == "true"
		}
		// A module of macros is listed as a sheet, and has no part.
		id := attribute(element, "id")
		if element.Name.Local != "sheet" || id == "" {
			continue
		}
		at := slices.IndexFunc(relations, func(r relation) bool { return r.id == id })
		if at < 0 || w.parts[relations[at].target] == nil {
			p.err = damaged()
			break
		}
		s := w.newSheet(clean(attribute(element, "name")), w.parts[relations[at].target])
		delete(w.parts, relations[at].target) // No two sheets share a part.
		all = append(all, s)
		if state := attribute(element, "state"); state == "" || state == "visible" {
			shown = append(shown, s)
		}
	}
	if err := p.close(); err != nil || wanted == "" {
		return shown, err
	}
	at := slices.IndexFunc(all, func(s *Sheet) bool { return strings.EqualFold(s.Name, clean(wanted)) })
	if at < 0 {
		return nil, message.Err("sheet.no-such-sheet", text.Excerpt(wanted), Names(all))
	}
	return all[at : at+1], nil
}

func (w *workbook) readStrings(file *zip.File) error {
	if file != nil && file.UncompressedSize64 > stringsLimit {
		return message.Err("sheet.strings-large", stringsLimit/text.MiB)
	}
	w.stringEnds = []int32{0}
	var one []byte
	p := openPart(file)
	for element := range p.elements {
		if element.Name.Local == "si" {
			one = p.appendString(one[:0])
			w.stringText.WriteString(cellText(one))
			w.stringEnds = append(w.stringEnds, int32(w.stringText.Len()))
		}
	}
	return p.close()
}

func (w *workbook) readStyles(file *zip.File) error {
	// These formats are built in; from 27 on they are East Asia's.
	showsDate := map[string]bool{}
	for id := range strings.FieldsSeq("14 15 16 17 22 27 28 29 30 31 34 35 36 50 51 52 53 54 55 56 57 58") {
		showsDate[id] = true
	}
	w.dateStyles = []bool{}
	p := openPart(file)
	for element := range p.elements {
		switch element.Name.Local {
		case "numFmts":
			for format := range p.elements {
				if len(showsDate) < mostStyles {
					showsDate[attribute(format, "numFmtId")] = isDateFormat(attribute(format, "formatCode"))
				}
			}
		case "cellXfs":
			for style := range p.elements {
				if style.Name.Local == "xf" && len(w.dateStyles) < mostStyles {
					w.dateStyles = append(w.dateStyles, showsDate[attribute(style, "numFmtId")])
				}
			}
		}
	}
	return p.close()
}

// formatLiterals are the pieces of a number format that stand for no number.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func isDateFormat(code string) bool {
	return strings.ContainsAny(formatLiterals.ReplaceAllString(code, ""), "yYdD")
}
