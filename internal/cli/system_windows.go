package cli

import "golang.org/x/sys/windows"

// displayLanguage returns the user's first choice, such as "ko-KR". Windows sets no LANG.
func displayLanguage() string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if len(names) == 0 {
		return ""
	}
	return names[0]
}
