package quietstart

// Restore does nothing: on Windows the terminal is never asked.
func Restore() {}
