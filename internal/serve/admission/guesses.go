package admission

import (
	"context"
	"maps"
	"sync"
	"time"
)

const (
	// FreeGuesses is how many wrong codes an address may send, as slips, before it has to wait.
	FreeGuesses = 2
	// GuessesAtOnce is how many connections of one address may serve their wait together.
	GuessesAtOnce = 32
	guessesForgot = 10 * time.Minute
)

// guesses slows down addresses that send wrong codes. The right code waits as long
// as a wrong one, or a quick answer would tell them apart, but it always gets in.
type guesses struct {
	mutex     sync.Mutex
	byAddress map[string]*guesser
}

type guesser struct {
	wrong   int
	last    time.Time
	waiting chan struct{}
}

func (g *guesses) note(address string) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.byAddress == nil {
		g.byAddress = map[string]*guesser{}
	}
	maps.DeleteFunc(g.byAddress, func(_ string, old *guesser) bool { return time.Since(old.last) > guessesForgot })
	if g.byAddress[address] == nil {
		g.byAddress[address] = &guesser{waiting: make(chan struct{}, GuessesAtOnce)}
	}
	g.byAddress[address].wrong++
	g.byAddress[address].last = time.Now()
}

// wait holds up a code from a suspect address. It reports false if ctx ends first.
func (g *guesses) wait(ctx context.Context, address string, delay time.Duration) bool {
	g.mutex.Lock()
	from := g.byAddress[address]
	suspect := from != nil && from.wrong >= FreeGuesses && time.Since(from.last) <= guessesForgot
	g.mutex.Unlock()
	if !suspect {
		return true
	}
	select {
	case from.waiting <- struct{}{}:
	case <-ctx.Done():
		return false
	}
	// Hanging up does not give the place back any sooner.
	time.AfterFunc(delay, func() { <-from.waiting })
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
		return false
	}
}
