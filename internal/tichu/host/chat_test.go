package host

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestChatIsShortPlainTextUnderAName(t *testing.T) {
	e := lobby(t)
	mina, nameless, longest := e.guest("Mina"), e.join(SSHIdentity("bako-timu", "")), strings.Repeat("한", longestChatLine)
	refused(t, nameless.Say("hello"), "host.name-first")
	refused(t, mina.Say(longest+"!"), "host.chat-long")
	for _, typed := range []string{" hello\x1b[2J ", "  ", longest} {
		require.NoError(t, mina.Say(typed))
	}
	assert.Equal(t, []ChatLine{{"Mina", "hello?[2J", e.now}, {"Mina", longest, e.now}}, nameless.View().Chat)
}

func TestNobodyChatsFasterThanTheLimit(t *testing.T) {
	e := lobby(t)
	mina := e.guest("Mina")
	for range chatBurst {
		require.NoError(t, mina.Say("hello"))
	}
	e.now = e.now.Add(chatPeriod - time.Millisecond)
	refused(t, mina.Say("hello"), "host.chat-fast")
	require.NoError(t, e.guest("Alex").Say("hello"))
	e.now = e.now.Add(time.Millisecond)
	assert.NoError(t, mina.Say("hello"))
}

func TestOnlyTheLatestLinesAreKeptAndAViewKeepsItsOwn(t *testing.T) {
	e := lobby(t)
	mina := e.guest("Mina")
	var before View
	for i := range chatLinesKept + 1 {
		before, e.now = mina.View(), e.now.Add(chatPeriod)
		require.NoError(t, mina.Say(strconv.Itoa(i)))
	}
	assert.Len(t, mina.View().Chat, chatLinesKept)
	assert.Equal(t, "1", mina.View().Chat[0].Text)
	assert.Equal(t, "0", before.Chat[0].Text)
}
