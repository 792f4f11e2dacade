// Package saves is what screens keep in the data folder while the program runs: the
// settings and the open games. Only the UI goroutine may touch it. It knows neither game.
package saves
