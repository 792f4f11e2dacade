package policy

import (
	"encoding/binary"
	"errors"

	"tichu-bowl/internal/tichu/bot/network"
)

// Role is what a network is for.
type Role int

// The roles.
const (
	Play   Role = iota // rates plays, wishes and the Dragon's gift
	Give               // rates the cards of the exchange
	Chance             // the log-odds of going out first
	Belief             // which hand an unseen card lies in
	// Value is the lead to expect, given all four hands. It is the sum of several
	// networks, each of which has a role from this one on.
	Value
	Roles = Value + 3
)

// Features returns how many features the role's network has.
func (r Role) Features() int {
	return [...]int{playFeatures, giveFeatures, chanceFeatures, beliefFeatures, valueFeatures}[min(r, Value)]
}

// Heads returns how many heads the role's network has.
func (r Role) Heads() int {
	if r == Play || r >= Value {
		return stages
	}
	return 1
}

// NewNetwork returns a network of the role's size, whose weights are zero.
func (r Role) NewNetwork() *network.Network { return network.New(r.Features(), r.Heads()) }

// Weights is a network for each role.
type Weights [Roles]*network.Network

// ErrOtherFeatures is the error for weights that do not bear today's Stamp.
var ErrOtherFeatures = errors.New("the weights were fitted to other features")

// Encode returns the Stamp, and then each network.
func (w *Weights) Encode() []byte {
	data := binary.LittleEndian.AppendUint64(nil, Stamp())
	for _, n := range w {
		data = n.Append(data)
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Weights, error) {
	const stampSize = 8
	if len(data) < stampSize {
		return nil, network.ErrDamaged
	}
	if binary.LittleEndian.Uint64(data) != Stamp() {
		return nil, ErrOtherFeatures
	}
	w, rest := new(Weights), data[stampSize:]
	for role := range Roles {
		var err error
		w[role] = role.NewNetwork()
		rest, err = w[role].Read(rest)
		if err != nil {
			return nil, err
		}
	}
	if len(rest) > 0 {
		return nil, network.ErrDamaged
	}
	return w, nil
}
