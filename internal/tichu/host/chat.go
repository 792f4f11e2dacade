package host

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const (
	longestChatLine = 200
	chatLinesKept   = 50
	// Nobody may send more than so many lines in chatPeriod.
	chatBurst  = 5
	chatPeriod = 10 * time.Second
)

// ChatLine is something said to the whole table.
type ChatLine struct {
	Name, Text string
	At         time.Time
}

// Say adds a line to the chat, as plain text.
func (c *Connection) Say(typed string) error {
	said := strings.TrimSpace(text.Safe(text.Compose(typed)))
	if length := utf8.RuneCountInString(said); length > longestChatLine {
		return message.Err("host.chat-long", length, longestChatLine)
	}
	return c.change(func(t *Table) error {
		now := t.around.Now()
		c.chatted = slices.DeleteFunc(c.chatted, func(at time.Time) bool { return now.Sub(at) >= chatPeriod })
		switch {
		case c.member.Name == "":
			return message.Err("host.name-first")
		case len(c.chatted) >= chatBurst:
			return message.Err("host.chat-fast", chatBurst, chatPeriod.Seconds())
		case said != "":
			c.chatted = append(c.chatted, now)
			// Views share the lines, so they are never changed in place.
			t.chat = slices.Concat(t.chat[max(0, len(t.chat)+1-chatLinesKept):], []ChatLine{{c.member.Name, said, now}})
		}
		return nil
	})
}
