package terminal

import (
	"bytes"
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// longestQueue is how many messages wait for a busy program before more are dropped.
const longestQueue = 1 << 16

// Listen decodes input into the channel that it returns, which it closes when the
// input or ctx ends. It reads on while nobody takes the messages, and calls
// interrupted at each ctrl+c, so that a program that hangs can still be ended.
func Listen(ctx context.Context, input io.Reader, interrupted func()) <-chan tea.Msg {
	reads, messages := make(chan []byte), make(chan tea.Msg)
	go readAll(ctx, input, reads)
	go decodeAll(ctx, reads, messages, interrupted)
	return messages
}

func readAll(ctx context.Context, input io.Reader, reads chan<- []byte) {
	defer close(reads)
	buffer := make([]byte, 4096)
	for {
		n, err := input.Read(buffer)
		select {
		case reads <- bytes.Clone(buffer[:n]):
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

func decodeAll(ctx context.Context, reads <-chan []byte, messages chan<- tea.Msg, interrupted func()) {
	defer close(messages)
	var (
		decoder Decoder
		queue   []tea.Msg
		overdue <-chan time.Time
	)
	add := func(decoded []tea.Msg) {
		for _, msg := range decoded {
			if key, ok := msg.(tea.KeyMsg); ok && key.Type == tea.KeyCtrlC {
				interrupted()
			}
			if len(queue) < longestQueue {
				queue = append(queue, msg)
			}
		}
		overdue = nil
		if wait := decoder.Wait(); wait > 0 {
			overdue = time.After(wait)
		}
	}
	for reads != nil || len(queue) > 0 {
		var taker chan<- tea.Msg
		var first tea.Msg
		if len(queue) > 0 {
			taker, first = messages, queue[0]
		}
		select {
		case taker <- first:
			queue[0], queue = nil, queue[1:]
		case data, open := <-reads:
			if !open {
				reads = nil
			}
			add(decoder.Write(data))
		case <-overdue:
			add(decoder.Flush())
		case <-ctx.Done():
			return
		}
	}
}
