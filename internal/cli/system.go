package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"
)

// A double click on Windows opens the menu. With this text, cobra would print it and exit.
func init() { cobra.MousetrapHelpText = "" }

// systemLanguage is a variable so that tests can stand in for Windows.
var systemLanguage = displayLanguage

// localeName returns the language that the environment or else the system asks for.
func localeName() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage())
}
