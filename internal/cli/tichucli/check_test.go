package tichucli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/tichu/record"
)

const sample = "../../tichu/record/testdata/game.tichu"

func TestCheckAgreesWithTheExpectedResults(t *testing.T) {
	for _, set := range []string{"tichu/real", "tichu/made"} {
		t.Run(set, func(t *testing.T) {
			sh, dir := newShell(t), clitest.Corpus(t, set)
			var expected map[string]map[string]any
			require.NoError(t, json.Unmarshal([]byte(clitest.ReadFile(t, filepath.Join(dir, "expected.json"))), &expected))
			require.NotEmpty(t, expected)
			for name, want := range expected {
				result := sh.Run("tichu", "check", "--json", filepath.Join(dir, name))
				var got map[string]any
				require.NoError(t, json.Unmarshal([]byte(result.Out), &got))
				want["ok"] = want["line"] == nil
				assert.Subset(t, got, want, name)
				assert.Equal(t, want["ok"], result.Status == 0, name)
			}
		})
	}
}

func TestCheckPrintsTheScoreSheet(t *testing.T) {
	got := newShell(t).Run("tichu", "check", "--ascii", sample)
	assert.Zero(t, got.Status)
	assert.Regexp(t, `(?s)round 1 +-130 +30\n.*Total +-230 +430\n.* win\n$`, got.Out)
	assert.NotContains(t, got.Out, "·")
}

func TestCheckPrintsAnObjectForEachFileInOrderInEitherLanguage(t *testing.T) {
	sh := newShell(t)
	want := `{"file":"-","ok":false,"line":2,"error":"“oops” does not start any line of a record."}
{"file":"absent","ok":false,"line":0,"error":"There is no such file or folder."}
{"file":"` + sample + `","ok":true,"scores":[[-130,30],[0,200],[-100,200]],"total":[-230,430],"winner":"B"}
`
	for _, lang := range []string{"en", "ko"} {
		assert.Equal(t, outcome{Status: 1, Out: want, Err: ""},
			sh.Pipe("tichu-record 1\noops", "tichu", "check", "-", "absent", sample, "--json", "--lang", lang))
	}
	assert.Equal(t, outcome{Status: 0, Out: `{"file":"-","ok":true,"scores":[],"total":[0,0],"winner":null}` + "\n", Err: ""},
		sh.Pipe("tichu-record 1", "tichu", "check", "-", "--json"))
}

func TestARecordMayFillItsLimitAndNoMore(t *testing.T) {
	sh := newShell(t)
	full := "tichu-record 1 #" + strings.Repeat("-", record.Limit-16)
	assert.Zero(t, sh.Pipe(full, "tichu", "check", "-").Status)
	assert.Equal(t, outcome{Status: 1, Out: "", Err: "-: It is larger than the limit of 8 MiB.\n"},
		sh.Pipe(full+"-", "tichu", "check", "-"))
}

func TestControlCharactersInFileNamesAndRecordsNeverReachTheTerminal(t *testing.T) {
	sh, path := newShell(t), filepath.Join(t.TempDir(), "a\x1b[2J\u009b\u202e\x7f")
	for suffix, content := range map[string]string{"good": clitest.ReadFile(t, sample), "bad": "tichu-record 1\n\x1b]0;\a"} {
		if err := os.WriteFile(path+suffix, []byte(content), 0o600); err != nil {
			t.Skipf("this system allows no such file name: %v", err)
		}
	}
	for _, args := range [][]string{
		{"tichu", "check", path + "good", path + "bad", path},
		{"tichu", "check", path + "good", path + "bad", path, "--json"},
		{"tichu", "open", path + "bad"},
		{"help", "\x1b[2J"},
		{"\x1b[2J"},
		{"--\x1b[2J"},
		{"--ascii=\x1b[2J"},
	} {
		got := sh.Run(args...)
		assert.NotEmpty(t, got.Out+got.Err)
		assert.NotRegexp(t, `[\p{Cc}\x{202e}]`, strings.ReplaceAll(got.Out+got.Err, "\n", ""), "%q", args)
	}
}

func BenchmarkCheck(b *testing.B) {
	sh := newShell(b)
	header, rounds, _ := strings.Cut(clitest.ReadFile(b, sample), "round\n")
	header = regexp.MustCompile(`target=\d+`).ReplaceAllString(header, "target=10000")
	for _, times := range []int{2, 20} {
		source := header + strings.Repeat("round\n"+rounds, times)
		b.Run(fmt.Sprint(3*times, " rounds"), func(b *testing.B) {
			for b.Loop() {
				require.Zero(b, sh.Pipe(source, "tichu", "check", "-", "--json").Status)
			}
		})
	}
}
