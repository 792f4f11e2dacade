// Package parallel runs one piece of work on several cores.
package parallel

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// OnCores runs work once on each of several cores, or on all for 0. A panic on
// any of them is passed on to the caller, who may have a terminal to restore.
func OnCores(cores int, work func()) {
	var (
		group sync.WaitGroup
		fault atomic.Pointer[string]
	)
	for range cmp.Or(cores, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
				}
			}()
			work()
		})
	}
	work()
	group.Wait()
	if fault.Load() != nil {
		panic(*fault.Load())
	}
}

// Each calls work once for each index below count, on all cores.
func Each(count int, work func(index int)) {
	var taken atomic.Int64
	OnCores(0, func() {
		for index := int(taken.Add(1)) - 1; index < count; index = int(taken.Add(1)) - 1 {
			work(index)
		}
	})
}
