package tichucli

// The tests run whole command lines, so they stand outside the package.
type (
	ArenaResult  = arenaResult
	ReviewedGame = reviewedGame
)

var ReviewGame = reviewGame
