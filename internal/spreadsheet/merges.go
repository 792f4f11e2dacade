package spreadsheet

import (
	"archive/zip"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// merge is a cell that runs down from one row to another, in its first column.
type merge struct{ column, top, bottom int }

func (m merge) compare(other merge) int {
	return cmp.Or(m.column-other.column, cmp.Compare(m.top, other.top))
}

// readMerges returns a sheet's merges in order. They are written after its rows, so this is a
// pass of its own. Any damage is reported when the rows are read.
func readMerges(file *zip.File) (merges []merge) {
	p := openPart(file)
	for element := range p.elements {
		if element.Name.Local != "mergeCell" || len(merges) == mostRows {
			continue
		}
		first, last, _ := strings.Cut(attribute(element, "ref"), ":")
		if m := (merge{columnOf(first), rowOf(first), rowOf(last)}); m.top < m.bottom {
			merges = append(merges, m)
		}
	}
	_ = p.close()
	slices.SortFunc(merges, merge.compare)
	return merges
}

func rowOf(reference string) int {
	row, _ := strconv.Atoi(strings.TrimLeftFunc(reference, unicode.IsLetter))
	return row
}

// MergedUp reports whether a workbook's cell is part of one in a row above. It reads as empty all
// the same: a name beside a bowler's games and their total must not make the total a game.
func (r Row) MergedUp(at int) bool {
	if r.sheet == nil || at < 0 {
		return false
	}
	merges := r.sheet.merges()
	next, _ := slices.BinarySearchFunc(merges, merge{column: at, top: r.Number}, merge.compare)
	return next > 0 && merges[next-1].column == at && r.Number <= merges[next-1].bottom
}
