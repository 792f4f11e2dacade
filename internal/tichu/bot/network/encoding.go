package network

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged is the error for stored weights that end early or run on.
var ErrDamaged = errors.New("the weights are damaged")

// Append appends the weights as varints, most of which take one byte.
func (n *Network) Append(data []byte) []byte {
	s := stream{data: data, writing: true}
	s.network(n)
	return s.data
}

// Read reads what Append wrote for a network of the same size, and returns what follows.
func (n *Network) Read(data []byte) ([]byte, error) {
	s := stream{data: data}
	s.network(n)
	return s.data, s.err
}

// stream writes or reads weights, so that their order is stated once.
type stream struct {
	data    []byte
	writing bool
	err     error
}

func (s *stream) network(n *Network) {
	for i := range n.Heads {
		h := &n.Heads[i]
		for group := range h.Dense {
			for unit := range h.Dense[group] {
				transfer(s, h.Dense[group][unit][:])
			}
		}
		transfer(s, h.Bias[:])
		transfer(s, h.Output[:])
	}
	for i := range n.Rows {
		transfer(s, n.Rows[i][:])
	}
}

func transfer[T int8 | int16 | int32](s *stream, weights []T) {
	for i := range weights {
		if s.writing {
			s.data = binary.AppendVarint(s.data, int64(weights[i]))
		} else if weight, size := binary.Varint(s.data); size > 0 {
			weights[i], s.data = T(weight), s.data[size:]
		} else {
			s.err = ErrDamaged
		}
	}
}
