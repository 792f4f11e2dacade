package policy

// Exp is e to the x, to about one part in a thousand for a small x. Unlike
// math.Exp it rounds alike on every machine, so that a seed plays the same game.
func Exp(x float64) float64 {
	const halvings = 16
	// The conversion keeps the compiler from fusing the sum with the product.
	y := max(0, 1+float64(x/(1<<halvings)))
	for range halvings {
		y *= y
	}
	return float64(y)
}

// Logistic turns log-odds into a chance.
func Logistic(x float64) float64 { return 1 / (1 + Exp(-x)) }
