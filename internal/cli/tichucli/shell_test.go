package tichucli_test

import (
	"testing"

	"tichu-bowl/internal/cli/clitest"
)

// shell is a type of these tests' own, so that they can give it steps.
type shell struct{ clitest.Shell }

type outcome = clitest.Outcome

func newShell(t testing.TB) shell { return shell{clitest.NewShell(t)} }
