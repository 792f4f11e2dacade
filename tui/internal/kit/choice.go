package kit

// Choice is a row whose arrows move at through count choices. value names the present one.
func Choice[T ~int | ~uint8](label, note, value string, at *T, count int) Row {
	return Row{Label: label, Note: note, Value: value, Step: func(step int) { *at = T(Cycle(int(*at), step, count)) }}
}
