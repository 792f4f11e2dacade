package kit

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// offered are the encodings that Excel and its like most often save CSV in.
var offered = []struct {
	name string
	of   message.Key
}{
	{"cp949", "sheetimport.in-korean"},
	{"windows-1252", "sheetimport.in-western"},
	{"windows-1250", "sheetimport.in-central"},
	{"windows-1251", "sheetimport.in-cyrillic"},
	{"shift_jis", "sheetimport.in-japanese"},
	{"euc-jp", "sheetimport.in-japanese"},
	{"gbk", "sheetimport.in-simplified"},
	{"big5", "sheetimport.in-traditional"},
}

// EncodingOffer is the ways to read a CSV file that is not Unicode.
type EncodingOffer []wayToRead

type wayToRead struct {
	encoding string
	of       message.Key
	names    []string
}

// OfferFor tries the offered encodings on a file, which takes long for a large one.
func OfferFor(data []byte) (offer EncodingOffer) {
	for _, encoding := range offered {
		if names := spreadsheet.NamesIn(data, encoding.name); len(names) > 0 {
			offer = append(offer, wayToRead{encoding.name, encoding.of, names})
		}
	}
	return offer
}

// ChooseEncoding shows a file's names as each encoding would read them, if there is
// a choice. Choosing one confirms again the form that asked, and choice names it for
// that attempt alone: it may be wrong, and it would garble another file.
func (e *Env) ChooseEncoding(offer EncodingOffer, choice *string) {
	const wayRows, borderRows, noteRows = 2, 2, 2
	if len(offer) == 0 {
		return
	}
	asker, list := e.Top().Page(), List{Count: len(offer)}
	choose := func() {
		*choice = offer[list.At].encoding
		e.Back()
		Dispatch(e.Top().Page().Keys, tea.KeyMsg{Type: tea.KeyEnter})
		*choice = ""
	}
	e.Open(Simple(func() Page {
		keys := append([]Binding{Enter.Does("key.confirm", choose)}, list.Keys()...)
		return Page{Title: asker.Title, Detail: asker.Detail, Help: asker.Help, Keys: keys}
	}, func(c Canvas) {
		c = c.Middle(76, wayRows*len(offer)+borderRows+noteRows)
		panel := c.Sub(0, 0, c.W, c.H-noteRows).Panel(e.T("sheetimport.which-encoding"))
		list.Draw(panel, wayRows, func(item Canvas, i int) {
			way := offer[i]
			item.Text(0, 0, Plain.Chosen(i == list.At).Of(text.Truncate(text.Safe(strings.Join(way.names, ", ")), item.W)))
			item.Text(2, 1, Muted.Of(e.T(way.of)+" · "+way.encoding))
		}, choose)
		c.Sub(2, c.H-noteRows, c.W-4, noteRows).Paragraph(0, Muted, e.T("sheetimport.which-encoding-note"))
	}))
}
