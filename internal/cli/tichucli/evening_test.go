package tichucli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlanPrintsALineForEachTable(t *testing.T) {
	s, plan := newShell(t), strings.Fields("tichu evening plan A B C D E F G H I --games 2 --seed 7 --json")
	out := s.Run(plan...).Out
	assert.Regexp(t, `^(\{"game":[12],"table":[12],"a":\["\w","\w"\],"b":\["\w","\w"\]\}\n){4}$`, out)
	assert.Equal(t, out, s.Run(plan...).Out)
	assert.Contains(t, s.Run(plan[:len(plan)-1]...).Out, "Sitting out")
	for _, names := range []string{"A B C", "A B C a", "A B C D E --teams"} {
		assert.Equal(t, 1, s.Run(strings.Fields("tichu evening plan "+names)...).Status, names)
	}
}
