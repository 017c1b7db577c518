package verify

import (
	"math"
)

// courseSteps is how many points a chart of utilisation has.
const courseSteps = 100

// course shares instance-seconds among equal steps of time.
type course struct {
	start, step, total float64
	seconds            [courseSteps]float64
}

func newCourse(start, end float64) course {
	return course{start: start, step: (end - start) / courseSteps}
}

// add counts some instances over a span, and returns the instance-seconds added.
func (c *course) add(from, until, instances float64) float64 {
	if until <= from {
		return 0
	}
	if c.step > 0 {
		for i := int(min(max(0, (from-c.start)/c.step), courseSteps)); i < courseSteps; i++ {
			begins := c.start + float64(float64(i)*c.step)
			if begins >= until {
				break
			}
			c.seconds[i] += float64(instances * max(0, min(until, begins+c.step)-max(from, begins)))
		}
	}
	added := float64(instances * (until - from))
	c.total += added
	return added
}

// over divides one course by another, step by step.
func (c *course) over(whole *course) []float64 {
	shares := make([]float64, courseSteps)
	for i := range shares {
		shares[i] = math.Round(1000*share(c.seconds[i], whole.seconds[i])) / 1000
	}
	return shares
}
