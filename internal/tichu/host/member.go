package host

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/tichu/flow"
)

// member is a person whom the table knows. One who has no seat is forgotten on leaving.
type member struct {
	Name string `json:"name"`
	// Key is an SSH key's fingerprint, and Phone the digest of a phone's secret.
	Key   string `json:"key,omitempty"`
	Phone string `json:"phone,omitempty"`
	// Code is personal: it lets its holder in as this member, from anywhere.
	Code string `json:"code,omitempty"`
	// Local marks the host's own screen, and WasLocal whoever has moved from it to a phone.
	Local    bool `json:"local,omitempty"`
	WasLocal bool `json:"was_local,omitempty"`

	connection *Connection
}

// Identity is how somebody comes in.
type Identity struct {
	// Code is the table's or a personal one. Name may be empty, and proves nothing.
	Code, Name string
	// Key and Phone are as for a member. At most one is set.
	Key, Phone string
	// Local is set for the host's own screen, which needs no code.
	Local bool
	// Resuming is a page that reconnects by itself. It gives way to whoever has come since.
	Resuming bool
}

// SSHIdentity reads an SSH user name: a code, and after a plus a name.
func SSHIdentity(user, key string) Identity {
	code, name, _ := strings.Cut(user, "+")
	return Identity{Code: code, Name: name, Key: key}
}

// take gives a member the key or the phone that has been let in as theirs.
func (m *member) take(who Identity) {
	m.Key, m.Phone = cmp.Or(who.Key, m.Key), cmp.Or(who.Phone, m.Phone)
}

// members returns everyone whom the table knows, those with a seat first.
func (t *Table) members() (all []*member) {
	add := func(m *member) {
		if m != nil && !slices.Contains(all, m) {
			all = append(all, m)
		}
	}
	for _, s := range t.seats {
		add(s.owner)
		add(s.former)
		add(s.latecomer)
	}
	for _, c := range t.connections {
		add(c.member)
	}
	return all
}

func (t *Table) matching(test func(*member) bool) []*member {
	return slices.DeleteFunc(t.members(), func(m *member) bool { return !test(m) })
}

func (t *Table) find(test func(*member) bool) *member { return cmp.Or(t.matching(test)...) }

// proven returns the members that an identity proves that it may be. People who share a
// computer share its key.
func (t *Table) proven(who Identity) []*member {
	if m := t.find(func(m *member) bool { return sameCode(who.Code, m.Code) }); m != nil {
		return []*member{m}
	}
	return t.matching(func(m *member) bool {
		return who.Local && m.Local || who.Key != "" && m.Key == who.Key || who.Phone != "" && m.Phone == who.Phone
	})
}

// Admits reports whether a code is the table's or a personal one.
func (t *Table) Admits(code string) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.admits(code)
}

func (t *Table) admits(code string) bool {
	return sameCode(code, t.choices.Code) || len(t.proven(Identity{Code: code})) > 0
}

// Holds reports whether a guest holds a seat.
func (t *Table) Holds(who Identity) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.ContainsFunc(t.proven(who), func(m *member) bool { return t.seatOf(m) != flow.Nobody })
}
