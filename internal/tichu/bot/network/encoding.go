package network

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged is the error for stored weights that end early or run on.
var ErrDamaged = errors.New("the weights are damaged")

// Append appends the weights as varints, most of which take one byte.
func (n *Network) Append(data []byte) []byte {
	for i := range n.Heads {
		h := &n.Heads[i]
		for group := range h.Dense {
			for unit := range h.Dense[group] {
				data = appendAll(data, h.Dense[group][unit][:])
			}
		}
		data = appendAll(appendAll(data, h.Bias[:]), h.Output[:])
	}
	for i := range n.Rows {
		data = appendAll(data, n.Rows[i][:])
	}
	return data
}

// Read reads what Append wrote for a network of the same size, and returns what follows.
func (n *Network) Read(data []byte) ([]byte, error) {
	r := reader{data: data}
	for i := range n.Heads {
		h := &n.Heads[i]
		for group := range h.Dense {
			for unit := range h.Dense[group] {
				readAll(&r, h.Dense[group][unit][:])
			}
		}
		readAll(&r, h.Bias[:])
		readAll(&r, h.Output[:])
	}
	for i := range n.Rows {
		readAll(&r, n.Rows[i][:])
	}
	return r.data, r.err
}

func appendAll[T int8 | int16 | int32](data []byte, weights []T) []byte {
	for _, weight := range weights {
		data = binary.AppendVarint(data, int64(weight))
	}
	return data
}

type reader struct {
	data []byte
	err  error
}

func readAll[T int8 | int16 | int32](r *reader, weights []T) {
	for i := range weights {
		weight, size := binary.Varint(r.data)
		if size <= 0 {
			r.err = ErrDamaged
			return
		}
		weights[i], r.data = T(weight), r.data[size:]
	}
}
