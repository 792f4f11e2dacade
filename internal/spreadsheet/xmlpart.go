package spreadsheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// part reads one XML file of a workbook, a token at a time.
type part struct {
	file    io.ReadCloser
	decoder *xml.Decoder
	// inToken counts the bytes read for one token, all of which the decoder holds.
	inToken int
	depth   int
	err     error
}

func damaged() error { return message.Err("sheet.damaged") }

func openPart(file *zip.File) *part {
	if file == nil {
		return &part{err: damaged()}
	}
	opened, err := file.Open()
	if err != nil {
		return &part{err: damaged()}
	}
	p := &part{file: opened}
	p.decoder = xml.NewDecoder(p)
	return p
}

func (p *part) Read(into []byte) (int, error) {
	if p.inToken > longestRow {
		return 0, message.Err("sheet.row-long", longestRow/text.MiB)
	}
	n, err := p.file.Read(into)
	p.inToken += n
	return n, err
}

// close returns what stopped the reading early, if anything did.
func (p *part) close() error {
	if p.file != nil {
		_ = p.file.Close()
	}
	return p.err
}

// token returns nil at the end, and after an error. It passes over a program's own extensions:
// of an mc:AlternateContent, that leaves the Fallback, which says the same in the standard's terms.
func (p *part) token() xml.Token {
	for {
		token := p.anyToken()
		start, _ := token.(xml.StartElement)
		if start.Name.Local != "Choice" && start.Name.Local != "extLst" {
			return token
		}
		for depth := p.depth; token != nil && p.depth >= depth; {
			token = p.anyToken()
		}
	}
}

func (p *part) anyToken() xml.Token {
	if p.err != nil {
		return nil
	}
	p.inToken = 0
	token, err := p.decoder.RawToken()
	switch token.(type) {
	case xml.StartElement:
		p.depth++
	case xml.EndElement:
		p.depth--
	}
	if _, ours := errors.AsType[*message.Error](err); ours {
		p.err = err
	} else if err != nil && (!errors.Is(err, io.EOF) || p.depth != 0) {
		p.err = damaged()
	}
	return token
}

// elements yields the start of each element within the one that was last started.
func (p *part) elements(yield func(xml.StartElement) bool) {
	for depth := p.depth; p.depth >= depth; {
		token := p.token()
		if token == nil {
			return
		}
		if start, ok := token.(xml.StartElement); ok && !yield(start) {
			return
		}
	}
}

// appendText adds the text of the element that was last started.
func (p *part) appendText(to []byte) []byte {
	for depth := p.depth; p.depth >= depth; {
		token := p.token()
		if token == nil {
			break
		}
		if data, ok := token.(xml.CharData); ok {
			to = append(to, data...)
		}
		if len(to) > longestRow {
			p.err = message.Err("sheet.row-long", longestRow/text.MiB)
		}
	}
	return to
}

// appendString adds the runs of a string, without their guide to pronunciation.
func (p *part) appendString(to []byte) []byte {
	for element := range p.elements {
		switch element.Name.Local {
		case "t":
			to = p.appendText(to)
		case "rPh":
			p.appendText(nil)
		}
	}
	return to
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
