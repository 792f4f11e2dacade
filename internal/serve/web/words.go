package web

import "tichu-bowl/internal/message"

// pageWords are the words that the page has of its own, by the names that its script uses.
var pageWords = map[string]message.Key{
	"title": "table.title", "lobby": "host.lobby", "menu": "key.menu", "close": "page.close", "cancel": "key.cancel", "confirm": "key.confirm",
	"name": "host.your-name", "join": "page.join", "chat": "host.chat", "send": "host.send", "tricks": "table.tricks", "noTricks": "page.no-tricks",
	"total": "table.total", "yourTurn": "table.your-turn", "watching": "host.watching", "reconnecting": "page.reconnecting",
	"otherLanguage": "app.other-language", "sound": "page.sound", "dark": "page.dark", "on": "app.on", "off": "app.off",
	"hand": "page.hand", "cardsLeft": "page.cards-left", "giveTo": "page.give-to", "from": "page.from", "thinking": "table.coach-thinks",
	"s": "page.spades", "d": "page.diamonds", "h": "page.hearts", "c": "page.clubs", "clear": "page.clear", "rename": "page.rename",
	"dog": "card.dog", "mahJong": "page.mah-jong", "phoenix": "card.phoenix", "dragon": "card.dragon",
}

func (w wording) words() map[string]string {
	words := make(map[string]string, len(pageWords))
	for name, key := range pageWords {
		words[name] = w.T(key)
	}
	return words
}
