package network

import "unsafe"

// The portable code works on 64-bit words, each of which holds four 16-bit sums.
// It takes them to be little-endian, as they are on every platform that is released.
type packedRow [FirstUnits / 4]uint64

// alternateLanes is every other sum of a word.
const alternateLanes = 0x0000_FFFF_0000_FFFF

func packed(row *Row) *packedRow { return (*packedRow)(unsafe.Pointer(row)) }

func sumPortable(n *Network, shared *Row, features []Feature) {
	*shared = Row{}
	addRows(n, shared, features)
}

// addRows adds whole words, in which carries spill from one lane into the next.
// Adding the alternate lanes again on their own tells what the carries were.
func addRows(n *Network, sums *Row, features []Feature) {
	for at := 0; at+4 <= len(packedRow{}); at += 4 {
		s := (*[4]uint64)(packed(sums)[at:])
		s0, s1, s2, s3 := s[0], s[1], s[2], s[3]
		a0, a1, a2, a3 := s0&alternateLanes, s1&alternateLanes, s2&alternateLanes, s3&alternateLanes
		for _, f := range features {
			w := (*[4]uint64)(packed(&n.Rows[f])[at:])
			s0, s1, s2, s3 = s0+w[0], s1+w[1], s2+w[2], s3+w[3]
			a0, a1, a2, a3 = a0+w[0]&alternateLanes, a1+w[1]&alternateLanes, a2+w[2]&alternateLanes, a3+w[3]&alternateLanes
		}
		s[0], s[1], s[2], s[3] = withoutCarries(s0, a0), withoutCarries(s1, a1), withoutCarries(s2, a2), withoutCarries(s3, a3)
	}
}

func withoutCarries(whole, alternate uint64) uint64 {
	return alternate&alternateLanes | (whole-alternate)&^alternateLanes
}

func forwardPortable(n *Network, h *Head, shared *Row, features []Feature, units *Units) int32 {
	sums := *shared
	addRows(n, &sums, features)
	for i, sum := range &sums {
		units.First[i] = uint8(max(0, min(MostActive, sum>>firstShift)))
	}
	second := densePortable(h, &units.First)
	var rating int32
	for j, sum := range &second {
		units.Second[j] = max(0, sum) >> secondShift
		rating += units.Second[j] * h.Output[j]
	}
	return rating
}

// densePortable makes eight products with two multiplications. A word holds four
// weights for each of two units, which are raised by 128 to be positive. Spread into
// 16-bit lanes and multiplied by two inputs, they leave a sum of two products in
// every lane, and no carry.
func densePortable(h *Head, first *[FirstUnits]uint8) [SecondUnits]int32 {
	const signs, lowBytes = 0x8080_8080_8080_8080, 0x00FF_00FF_00FF_00FF
	var pairs [SecondUnits / 2]uint64
	var inputs uint64
	for group := range h.Dense {
		four := (*[4]uint8)(first[4*group:])
		if *four == [4]uint8{} {
			continue
		}
		a, b, c, d := uint64(four[0]), uint64(four[1]), uint64(four[2]), uint64(four[3])
		even, odd := a<<16|c, b<<16|d
		inputs += a + b + c + d
		for i, word := range (*[SecondUnits / 2]uint64)(unsafe.Pointer(&h.Dense[group])) {
			word ^= signs
			pairs[i] += ((word&lowBytes)*even)>>16&alternateLanes + ((word>>8&lowBytes)*odd)>>16&alternateLanes
		}
	}
	second := h.Bias
	for j := range second {
		second[j] += int32(pairs[j/2]>>(32*(j%2))) - int32(128*inputs)
	}
	return second
}
