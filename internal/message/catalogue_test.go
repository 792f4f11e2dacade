package message

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/assets"
)

func TestAMessageIsFoundHoweverItsFileIsIndented(t *testing.T) {
	t.Cleanup(func() { catalogues = assets.Files })
	catalogues = fstest.MapFS{
		"messages/tabs.json":   {Data: []byte("{\r\n\t\"en\" : {\r\n\t\t\"en\": \"Hello\"\r\n\t}\r\n}")},
		"messages/packed.json": {Data: []byte(`{"a":{"en":"No"},"en":{"en":"Hello"}}`)},
		"messages/narrow.json": {Data: []byte("{\n \"a\": {\n  \"en\": \"No\"\n },\n \"en\": {\n  \"en\": \"Hello\"\n }\n}")},
	}
	for _, file := range []Key{"tabs", "packed", "narrow"} {
		assert.Equal(t, "Hello", New(file+".en").String(), file)
	}
}
