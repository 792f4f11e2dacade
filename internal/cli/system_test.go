package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
)

func TestADoubleClickGetsNoNoticeFromCobra(t *testing.T) {
	assert.Empty(t, cobra.MousetrapHelpText)
}

func TestTheSystemsLanguageCountsWhereTheEnvironmentNamesNone(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	help := func() string {
		var out strings.Builder
		Run([]string{"--help", "--data-dir", t.TempDir()}, nil, &out, &out)
		return out.String()
	}
	systemLanguage = func() string { return "ko-KR" }
	t.Cleanup(func() { systemLanguage = displayLanguage })
	assert.Contains(t, help(), "Usage:")
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		t.Setenv(name, "")
	}
	assert.Contains(t, help(), "사용법:")
}
