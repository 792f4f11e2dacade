// Package quietstart stops Bubble Tea from asking the terminal for its colours
// while it initialises, which stalls for five seconds where nothing answers.
//
// It hides TERM until main restores it. It must import syscall alone: that is
// what makes Go initialise it before Bubble Tea.
package quietstart
