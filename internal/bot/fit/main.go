// Command fit makes the computer players' weights by self-play. Run it with
// "go generate ./internal/bot".
package main

import (
	"flag"
	"log"
	"os"

	"tichu-bowl/internal/bot"
)

func main() {
	rounds := flag.Int("rounds", 1_000_000, "how many rounds to learn from")
	out := flag.String("out", "weights.bin", "the file to write")
	flag.Parse()
	bot.Fit(*rounds, func(played int, weights []byte) {
		if err := os.WriteFile(*out, weights, 0o644); err != nil {
			log.Fatal(err)
		}
		log.Printf("%d of %d rounds", played, *rounds)
	})
}
