package space

import "fogpath/core/portable"

// lucks are evenly spaced quantiles of the exponential distribution.
var lucks = func() (quantiles [1024]float64) {
	for i := range quantiles {
		quantiles[i] = -portable.Log((float64(i) + 0.5) / float64(len(quantiles)))
	}
	return quantiles
}()

// Luck is how many temperatures worse an annealer's next move may be. Drawing it
// before the move is weighed lets the weighing stop early.
func Luck(random *portable.Rand) float64 { return lucks[random.Uint64()%uint64(len(lucks))] }

// Cooled falls geometrically from hot to cold.
func Cooled(hot, cold, through float64) float64 {
	return hot * portable.Exp(through*portable.Log(cold/hot))
}

// Draw picks one of several cases, each with a weight.
type Draw struct{ left int }

// NewDraw draws from the sum of the weights.
func NewDraw(random *portable.Rand, total int) Draw { return Draw{random.IntN(total)} }

// Takes reports whether the draw falls to the next case.
func (d *Draw) Takes(weight int) bool {
	d.left -= weight
	return d.left < 0
}
