// Package terminal is both ends of a terminal, local or remote: it turns its
// bytes into Bubble Tea's messages, and frames into bytes. It knows no screen.
package terminal
