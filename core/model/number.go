package model

import (
	"math"
	"strconv"
	"strings"
)

// Epsilon is the tolerance within which two times, costs or ranks are equal.
const Epsilon = 1e-9

// Rounding is far more, as a share of a time, than sums of times can be off by.
// Bounds give it away, so that they hold however the sums are taken.
const Rounding = 1e-10

// Inf is an absent limit, or the time of something that cannot happen.
var Inf = math.Inf(1)

// Less reports whether a is below b by more than the tolerance.
func Less(a, b float64) bool { return a < b-Epsilon }

// Compare orders two values, treating those within the tolerance as equal.
func Compare(a, b float64) int {
	switch {
	case Less(a, b):
		return -1
	case Less(b, a):
		return 1
	}
	return 0
}

// Number writes a value for people: about four significant digits, whole
// numbers in full, and no trailing zeros.
func Number(value float64) string {
	size := math.Abs(value)
	switch {
	case size == Inf:
		return strings.TrimPrefix(strings.Replace(strconv.FormatFloat(value, 'f', 0, 64), "Inf", "∞", 1), "+")
	case size < Epsilon:
		return "0"
	}
	decimals := 0
	for ; size < 1000 && decimals < 9; size *= 10 {
		decimals++
	}
	text := strconv.FormatFloat(value, 'f', decimals, 64)
	if decimals == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Seconds writes a time with its unit.
func Seconds(value float64) string { return Number(value) + " s" }

// Counted writes "1 task" or "3 tasks".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Later is max for times on hot paths. The built-in also orders NaNs and signed
// zeros, which costs a call in WebAssembly.
func Later(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// Sooner is min, for the same reason.
func Sooner(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}
