package server

import (
	"context"
	"sync"
	"time"

	"tichu-bowl/internal/message"
)

const (
	// A guest may send so many bytes a second, after a first burst.
	bytesPerSecond, burstBytes = 4 << 10, 64 << 10
	// requestCost is what a request, such as a change of size, counts for beside its content.
	requestCost = 32
)

// inputRate ends a connection that sends more than anyone types.
type inputRate struct {
	end context.CancelCauseFunc

	mutex     sync.Mutex
	allowance float64
	counted   time.Time
}

func newInputRate(end context.CancelCauseFunc) *inputRate {
	return &inputRate{end: end, allowance: burstBytes, counted: time.Now()}
}

// spend counts input, and reports whether it is within the limit.
func (r *inputRate) spend(bytes int) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now := time.Now()
	r.allowance = min(burstBytes, r.allowance+bytesPerSecond*now.Sub(r.counted).Seconds()) - float64(bytes)
	r.counted = now
	if r.allowance < 0 {
		r.end(message.Err("host.flood", bytesPerSecond>>10))
	}
	return r.allowance >= 0
}
