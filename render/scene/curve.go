package scene

import "math"

// Curve is a quadratic Bézier curve.
type Curve struct{ From, Control, To Point }

// At is the point at a share of the way along.
func (c Curve) At(share float64) Point {
	return between(between(c.From, c.Control, share), between(c.Control, c.To, share), share)
}

// join runs from the side of one box to the side of another, bowed sideways by
// a share of its length.
func join(from, to Rect, bow float64) Curve {
	a, b := from.Centre(), to.Centre()
	control := Point{X: (a.X+b.X)/2 - (b.Y-a.Y)*bow, Y: (a.Y+b.Y)/2 + (b.X-a.X)*bow}
	c := Curve{from.exit(control), control, to.exit(control)}
	if bow == 0 {
		c.From, c.To = from.exit(b), to.exit(a)
		c.Control = between(c.From, c.To, 0.5)
	}
	return c
}

// bowAround finds the slightest bow that takes a curve between two of the
// boxes past the most of the others, within bounds.
func bowAround(boxes []Rect, from, to int, bounds Rect) float64 {
	const samples = 24
	best, fewest := 0.0, math.MaxInt
	for _, bow := range []float64{0, 0.12, -0.12, 0.24, -0.24, 0.4, -0.4, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3} {
		curve, hits := join(boxes[from], boxes[to], bow), 0
		for i := range samples {
			p := curve.At((float64(i) + 0.5) / samples)
			if !bounds.Contains(p) {
				hits += samples
			}
			for b, box := range boxes {
				if b != from && b != to && box.inset(-4, -4).Contains(p) {
					hits++
				}
			}
		}
		// A bow is worth its clutter only if it clears most of the way.
		if hits == 0 {
			return bow
		} else if bow == 0 {
			fewest = hits / 3
		} else if hits < fewest {
			best, fewest = bow, hits
		}
	}
	return best
}
