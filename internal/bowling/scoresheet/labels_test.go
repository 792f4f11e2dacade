package scoresheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const twoBowlers = "Date,Name,G1,G2\n2026-01-05,Ann,150,160\n2026-01-05,Bo,120,131\n"

func TestANameLikeALabelIsABowlers(t *testing.T) {
	for name := range strings.SplitSeq("Max Best|MAX LOW|Best, Max|Won Pin|Tot|Sum|Max High|Max Score|Joe Average|김평균|이 승점|남궁평균|최고", "|") {
		row := `2026-01-05,"` + name + "\",200,201\n"
		for _, source := range []string{twoBowlers + row, strings.Replace(twoBowlers, "\n", "\n"+row, 1)} {
			reading, err := Read([]byte(source), Options{})
			require.NoError(t, err, name)
			assert.Contains(t, reading.Games.Bowlers(), name)
		}
	}
}

func TestItsNumbersShowALabelWhichIsNamed(t *testing.T) {
	for row := range strings.SplitSeq("Tot,270,291|Sum,390,400|Mean,135,145.5|반평균,135,145|High,150,160|Owls Points,1,0|Ann Average,155,155|팀평균,99,99|Team Average,99,99", "|") {
		reading, err := Read([]byte(twoBowlers+"2026-01-05,"+row), Options{})
		require.NoError(t, err, row)
		assert.Equal(t, []string{"Ann", "Bo"}, reading.Games.Bowlers(), row)
		assert.Contains(t, fmt.Sprint(reading.Report()), "1 row: 4 ("+strings.Split(row, ",")[0]+")")
	}
}
