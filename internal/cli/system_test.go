package cli

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
)

func TestADoubleClickGetsNoNoticeFromCobra(t *testing.T) {
	assert.Empty(t, cobra.MousetrapHelpText)
}

func TestTheSystemsLanguageCountsWhereTheEnvironmentNamesNone(t *testing.T) {
	sh := newShell(t)
	systemLanguage = func() string { return "ko-KR" }
	t.Cleanup(func() { systemLanguage = displayLanguage })
	assert.Contains(t, sh.run("--help").out, "Usage:")
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		t.Setenv(name, "")
	}
	assert.Contains(t, sh.run("--help").out, "사용법:")
}
