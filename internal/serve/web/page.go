package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path"
	"strings"
	"time"

	"tichu-bowl/assets"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/host"
)

const (
	// secretLength is that of rand.Text, which holds 130 bits.
	secretLength = 26
	secretLife   = 90 * 24 * time.Hour
)

// servePage gives a phone the page and a secret. It takes no seat: chat apps fetch links.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	code := strings.Trim(r.URL.Path, "/")
	if !s.rates.allow(r) {
		s.refuse(w, r, http.StatusTooManyRequests, errTooFast)
		return
	}
	if _, err := host.ParseCode(code); err != nil {
		// Browsers ask for icons, which are no guesses at the code.
		s.refuse(w, r, http.StatusNotFound, message.Err("page.no-code"))
		return
	}
	if err := s.checkCode(r, code); err != nil {
		s.refuse(w, r, http.StatusNotFound, message.Err("page.wrong-code"))
		return
	}
	secret := s.secret(r)
	if secret == "" {
		secret = rand.Text()
	}
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(), Value: secret, Path: "/", MaxAge: int(secretLife.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	s.send(w, r, "index.html")
}

// checkCode spares a phone that holds a seat the wait that others at its address have earned,
// but only for the table's code: it must not guess at personal ones any faster.
func (s *Server) checkCode(r *http.Request, code string) error {
	if s.Table.Holds(host.Identity{Phone: s.phone(r)}) && strings.EqualFold(code, s.Table.Choices().Code) {
		return nil
	}
	return s.Guests.CheckCode(r.Context(), r.RemoteAddr, func() bool { return s.Table.Admits(code) })
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	if !s.rates.allow(r) {
		s.refuse(w, r, http.StatusTooManyRequests, errTooFast)
		return
	}
	s.send(w, r, r.PathValue("file"))
}

// contentTypes are stated, since on Windows any program can change the system's own.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

func (s *Server) send(w http.ResponseWriter, r *http.Request, name string) {
	data, err := assets.Files.ReadFile("page/" + name)
	if err != nil {
		s.refuse(w, r, http.StatusNotFound, message.Err("page.no-code"))
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(data)
}

// cookieName is the table's own, since every port of an address shares its cookies.
func (s *Server) cookieName() string {
	return "tichu-" + digest(strings.ToLower(s.Table.Choices().Code))[:4]
}

func (s *Server) secret(r *http.Request) string {
	if cookie, err := r.Cookie(s.cookieName()); err == nil && len(cookie.Value) == secretLength {
		return cookie.Value
	}
	return ""
}

// phone returns what the table knows a phone by, or nothing. The secret itself is never stored.
func (s *Server) phone(r *http.Request) string {
	if secret := s.secret(r); secret != "" {
		return digest(secret)
	}
	return ""
}

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}
