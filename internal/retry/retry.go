// Package retry makes writes, and tries those that fail again until they work.
package retry

import (
	"cmp"
	"slices"
	"time"
)

// Every is the time between tries.
const Every = 2 * time.Second

type pendingWrite struct {
	name  string
	write func() error
	// err is nil until the write has been tried.
	err error
}

// Writer makes writes, and tries those that fail again. It is not safe for concurrent use.
type Writer struct {
	// after runs work after a delay, where the writer's owner may be touched.
	after    func(delay time.Duration, work func())
	pending  []pendingWrite
	retrying bool
}

// NewWriter returns a writer that waits by means of after.
func NewWriter(after func(delay time.Duration, work func())) *Writer { return &Writer{after: after} }

// Save writes something now. If that fails, play goes on under a warning and
// the latest write of that name is tried again until it works.
func (w *Writer) Save(name string, write func() error) {
	w.Forget(name)
	if err := write(); err != nil {
		w.pending = append(w.pending, pendingWrite{name, write, err})
		w.retryLater()
	}
}

// SaveSoon is Save for what changes with every key: the latest write of that name
// is made within Every, or when the program ends.
func (w *Writer) SaveSoon(name string, write func() error) {
	if at := slices.IndexFunc(w.pending, func(p pendingWrite) bool { return p.name == name }); at >= 0 {
		w.pending[at].write = write
		return
	}
	w.pending = append(w.pending, pendingWrite{name: name, write: write})
	w.retryLater()
}

// Forget gives up on a write that has been failing.
func (w *Writer) Forget(name string) {
	w.pending = slices.DeleteFunc(w.pending, func(p pendingWrite) bool { return p.name == name })
}

// Failure returns why the latest write to fail is failing, or nil if none is.
func (w *Writer) Failure() error {
	failures := w.Failures()
	slices.Reverse(failures)
	return cmp.Or(failures...)
}

// Failures returns why each failing write fails.
func (w *Writer) Failures() (failures []error) {
	for _, p := range w.pending {
		if p.err != nil {
			failures = append(failures, p.err)
		}
	}
	return failures
}

// Retry tries every write that is waiting or has failed.
func (w *Writer) Retry() {
	for _, p := range slices.Clone(w.pending) {
		w.Save(p.name, p.write)
	}
}

func (w *Writer) retryLater() {
	if w.retrying {
		return
	}
	w.retrying = true
	w.after(Every, func() {
		w.retrying = false
		w.Retry()
	})
}
