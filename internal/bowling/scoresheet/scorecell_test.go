package scoresheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACellIsAScoreOrAGameThatWasNotBowled(t *testing.T) {
	for want, cells := range map[Score]string{
		{}:            "|0|0.0|-|—|DNB|n/a",
		{Bowled, 104}: "104|104.0|1.04E+02|104점",
		{Absent, 140}: "a140|A 140|140a|b140|140 (blind)|abs. 140",
		{Absent, 0}:   "blind|Absent|A|결석|불참",
		{Vacant, 120}: "v120|120 V|vacant 120",
	} {
		for cell := range strings.SplitSeq(cells, "|") {
			score, err := ReadScore(cell)
			assert.NoError(t, err, cell)
			assert.Equal(t, want, score, cell)
		}
	}
	for _, cell := range []string{"301", "-5", "150.5", "15O", "1a40", "a999", "#REF!", "###", "?", "150/160"} {
		_, err := ReadScore(cell)
		assert.ErrorContains(t, err, "not a number from 0 to 300", cell)
	}
}

func TestALabelIsNotABowler(t *testing.T) {
	for want, names := range map[NameKind]string{
		Person:   "Ann|Max|Won|Danny Blind|Al Best|김계순|Tot Nguyen|007",
		Summary:  "Total|TEAM TOTALS:|Owls total|Hdcp|Total w/ handicap|Avg.|High game|Team 2|합계|팀합계|핸디 포함|평균",
		Vacancy:  "Vacant|VACANCY 2|(vacant)|공석",
		Absentee: "Blind|Blind score|Ann (absent)|Ann (blind)|김유진(결석)",
	} {
		for name := range strings.SplitSeq(names, "|") {
			assert.Equal(t, want, KindOfName(name), name)
		}
	}
}
