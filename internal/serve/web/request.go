package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

const longestTab = 32

var errBadRequest = message.Err("page.bad-request")

// request is the body of a POST: a tap, or the opening of a stream.
type request struct {
	// Tab tells one loading of the page from another.
	Tab string `json:"tab"`

	// Lang, Name and Resuming open a stream. Was is the name that the page had before, for
	// a spectator, whom the table forgets.
	Lang     string `json:"lang"`
	Name     string `json:"name"`
	Was      string `json:"was"`
	Resuming bool   `json:"resuming"`

	// Number counts a tab's taps, so that one that is sent twice acts once. An opening has
	// that of the last tap, which a table that has forgotten the tab may have acted on.
	Number int `json:"number"`
	// Do and Value are those of an action, or Value is what was typed.
	Do    verb   `json:"do"`
	Value string `json:"value"`
	// Cards are the picked ones, and Phoenix the rank that was chosen for it, if any.
	Cards   []string `json:"cards"`
	Phoenix string   `json:"phoenix"`
	// Aim is the table that the tap was meant for.
	Aim string `json:"aim"`
}

func parseRequest(body io.Reader) (request, error) {
	var r request
	data, err := text.Read(body, largestBody)
	switch {
	case errors.As(err, new(text.TooLargeError)):
		return r, message.Err("page.too-large", largestBody>>10)
	case err != nil, json.Unmarshal(data, &r) != nil, r.Tab == "", len(r.Tab) > longestTab, len(r.Cards) > tichu.HandSize:
		return request{}, errBadRequest
	}
	return r, nil
}

// read reports false if it has refused the request.
func (s *Server) read(w http.ResponseWriter, r *http.Request) (request, bool) {
	body, err := parseRequest(r.Body)
	if errors.Is(err, errBadRequest) {
		s.refuse(w, r, http.StatusBadRequest, err)
	} else if err != nil {
		s.refuse(w, r, http.StatusRequestEntityTooLarge, err)
	}
	return body, err == nil
}

// line writes the picked cards as a player would type them.
func (r request) line() string {
	line := strings.Join(r.Cards, " ")
	if r.Phoenix != "" {
		line = strings.Replace(line, tichu.Phoenix.String(), tichu.Phoenix.String()+"="+r.Phoenix, 1)
	}
	return line
}

func (r request) seat() (tichu.Seat, error) {
	seat, err := strconv.Atoi(r.Value)
	if err != nil || seat < 0 || seat >= int(tichu.Seats) {
		return 0, errBadRequest
	}
	return tichu.Seat(seat), nil
}
