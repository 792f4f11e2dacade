package terminal

import (
	"encoding/binary"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// consoleReader reads UTF-16 code units, as a Windows console gives them.
type consoleReader func(units []uint16) (int, error)

func (read consoleReader) Read(p []byte) (int, error) {
	units := make([]uint16, len(p)/2)
	n, err := read(units)
	size, _ := binary.Encode(p, binary.LittleEndian, units[:n]) // p has room for them.
	return size, err
}

func fromUTF16(console consoleReader) io.Reader {
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(console)
}
