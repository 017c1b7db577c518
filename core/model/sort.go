package model

import (
	"cmp"
	"math"
	"slices"
)

// radixFrom is the length from which a radix sort beats comparing.
const radixFrom = 128

type keyed struct {
	bits  uint64
	index int
}

// SortBy puts items in order of rising key, exactly, and leaves equal ones as
// they were. It takes linear time on long lists, where a call for each
// comparison is dear in WebAssembly. No key may be NaN.
func SortBy[T any](items []T, key func(T) float64) {
	if len(items) < radixFrom {
		slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
		return
	}
	order, sorted := make([]keyed, len(items)), true
	for i := range items {
		order[i] = keyed{orderedBits(key(items[i])), i}
		sorted = sorted && (i == 0 || order[i-1].bits <= order[i].bits)
	}
	if sorted {
		return
	}
	order = radixSort(order)
	// Following each cycle of the order needs no second copy of the items.
	for first := range order {
		held, at := items[first], first
		for order[at].index != first {
			from := order[at].index
			items[at], order[at].index, at = items[from], at, from
		}
		items[at], order[at].index = held, at
	}
}

// orderedBits compare as whole numbers as the values do.
func orderedBits(value float64) uint64 {
	if value < 0 {
		return ^math.Float64bits(value)
	}
	return math.Float64bits(value) | 1<<63
}

func radixSort(from []keyed) []keyed {
	to := make([]keyed, len(from))
	for shift := 0; shift < 64; shift += 8 {
		var next [256]int
		for i := range from {
			next[uint8(from[i].bits>>shift)]++
		}
		if next[uint8(from[0].bits>>shift)] == len(from) {
			continue
		}
		start := 0
		for digit := range next {
			next[digit], start = start, start+next[digit]
		}
		for i := range from {
			digit := uint8(from[i].bits >> shift)
			to[next[digit]] = from[i]
			next[digit]++
		}
		from, to = to, from
	}
	return from
}
