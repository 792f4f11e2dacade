// Package notice collects what the user must hear although no action of theirs failed:
// a fault that the program played through, or a file that was kept aside.
package notice

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"tichu-bowl/internal/message"
)

// Log is the notices of one run. Any goroutine may use it.
type Log struct {
	keep    func(name string, data []byte) (path string, err error)
	mutex   sync.Mutex
	notices []message.Message
}

// NewLog returns a log that stores traces by means of keep.
func NewLog(keep func(name string, data []byte) (path string, err error)) *Log {
	return &Log{keep: keep}
}

// KeptAside names, once, where another program's version of a save was kept, if anywhere.
func (l *Log) KeptAside(path string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if path != "" && !slices.ContainsFunc(l.notices, func(m message.Message) bool { return m.Args[0] == path }) {
		l.notices = append(l.notices, message.New("app.kept-aside", path))
	}
}

// Fault writes a trace to a file, and names that in a notice. Only the first fault of
// a kind is kept, so that one which repeats cannot fill the disk.
func (l *Log) Fault(key message.Key, trace string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if slices.ContainsFunc(l.notices, func(m message.Message) bool { return m.Key == key }) {
		return
	}
	path, err := l.keep("fault.txt", []byte(trace))
	if err != nil {
		l.notices = append(l.notices, message.New(key, err))
		return
	}
	l.notices = append(l.notices, message.New(key, path))
}

// All returns the notices, the oldest first.
func (l *Log) All() []message.Message {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.notices)
}

// Trace describes a panic. Call it in the deferred function that has recovered.
func Trace(cause any) string { return fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()) }
