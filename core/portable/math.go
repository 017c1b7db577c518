package portable

import "math"

// ln 2 in two parts. The first has so few bits that its product with any
// binary exponent is exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp is e^x to within a few units in the last place. math.Exp uses assembly
// on some processors, and so gives other bits there than in WebAssembly.
func Exp(x float64) float64 {
	const overflow, underflow, terms = 710, -746, 14
	switch {
	case math.IsNaN(x):
		return x
	case x > overflow:
		return math.Inf(1)
	case x < underflow:
		return 0
	}
	// e^x = 2^k * e^r with |r| <= ln(2)/2, where Taylor's series is short.
	k := math.Round(x / math.Ln2)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	sum := 1.0
	for n := float64(terms); n > 0; n-- {
		sum = 1 + float64(sum*r/n)
	}
	return math.Ldexp(sum, int(k))
}

// Log is the natural logarithm, to within a few units in the last place.
func Log(x float64) float64 {
	const lastPower = 23
	switch {
	case math.IsNaN(x) || x < 0:
		return math.NaN()
	case x == 0:
		return math.Inf(-1)
	case math.IsInf(x, 1):
		return x
	}
	// x = 2^k * m with m near 1, and ln m = 2 (s + s^3/3 + s^5/5 + ...).
	m, k := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, k = m+m, k-1
	}
	s := (m - 1) / (m + 1)
	sum := 0.0
	for power := float64(lastPower); power > 0; power -= 2 {
		sum = 2/power + float64(sum*s*s)
	}
	return float64(float64(k)*ln2High) + (float64(s*sum) + float64(float64(k)*ln2Low))
}
