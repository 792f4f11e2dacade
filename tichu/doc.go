// Package tichu holds the rules of Tichu: cards, combinations, legal plays, a
// round, a game and what one seat may know of them.
//
// Everything that happens is an [Action]. A [Round] or a [Game] applies it, or
// returns a [Refusal] and changes nothing. The package knows nothing of
// screens, files, clocks or languages, and randomness is passed in.
package tichu
