// Package bowling holds the rules of ten-pin bowling: balls, frames, a game, a
// match and the notation that people type.
//
// A [Game] and a [Match] are immutable values. Rolling a [Ball] gives the next
// value, or a [Refusal] and the same one. The package knows nothing of screens,
// files, clocks or languages. Its parsers expect text that is NFC-normalised
// and width-folded, with circled digits left as they are.
package bowling
