package report

import "tichu-bowl/internal/printed"

func (r *Report) page(part Part) []byte {
	page := printed.Page{Lang: r.words.T("season.language"), Class: string(part) + "-page", Title: r.league.Name, Detail: Week(r.words, r.league, r.week)}
	if r.singles() {
		page.Class += " singles"
	}
	for _, s := range r.sections(part) {
		page.Sections = append(page.Sections, printed.Section{Class: string(s.part), Title: s.title, Tables: s.tables})
	}
	if r.legend(part) {
		page.Footer = r.words.T("season.legend")
	}
	return page.HTML()
}
