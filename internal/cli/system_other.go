//go:build !windows

package cli

// displayLanguage is empty where the environment alone names the language.
func displayLanguage() string { return "" }
