// Package portable gives random numbers and the two transcendental functions
// that decisions need, with the same bits on every platform and Go release.
// A link is a result, so nothing here may ever change its output.
//
// Products are wrapped in float64() wherever a sum follows, which stops the
// compiler from fusing the two into one differently rounded instruction.
package portable

import "math/bits"

// Rand is Steele, Lea and Flood's SplitMix64 generator. It is not for secrets.
type Rand struct{ state uint64 }

// NewRand returns the sequence that a seed names.
func NewRand(seed int64) *Rand { return &Rand{uint64(seed)} }

// Fork returns an independent sequence, so that how many numbers one part of a
// job draws does not change what the other parts get.
func (r *Rand) Fork() *Rand { return &Rand{r.Uint64()} }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN is uniform on 0 to n-1, for n > 0. Its bias is below n / 2^64.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// IntBetween is uniform on low to high, both included.
func (r *Rand) IntBetween(low, high int) int { return low + r.IntN(high-low+1) }

// Float64 is uniform on [0, 1).
func (r *Rand) Float64() float64 { return float64(float64(r.Uint64()>>11) * 0x1p-53) }

// Between is uniform from low to high.
func (r *Rand) Between(low, high float64) float64 { return low + float64((high-low)*r.Float64()) }

// Exponential is the wait for the next event of a Poisson process with one
// event a second; divide it by the rate.
func (r *Rand) Exponential() float64 { return 0 - Log(1-r.Float64()) }
