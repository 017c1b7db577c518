package generate

import (
	"math"

	"fogpath/core/portable"
)

// Stream is workflows arriving over time, as a Poisson process.
type Stream struct {
	Count int
	// Rate is the mean number of arrivals a second. At 0 all arrive at once.
	Rate float64
	// Origins are equally likely, and may be none.
	Origins []string
	Seed    int64
}

// Arrival is one workflow of a stream.
type Arrival struct {
	// Time is the start for the first, and a whole millisecond for the others.
	Time   float64
	Origin string
	// Seed is for its Recipe.
	Seed int64
}

// Arrivals lists the stream from a start time. A longer stream begins with the
// shorter one, and neither the rate nor the origins affect the seeds, so an
// experiment can vary one thing at a time.
func (s Stream) Arrivals(start float64) []Arrival {
	random := portable.NewRand(s.Seed)
	seeds, gaps, origins := random.Fork(), random.Fork(), random.Fork()
	arrivals, elapsed := make([]Arrival, s.Count), 0.0
	for i := range arrivals {
		arrivals[i] = Arrival{Time: start, Seed: int64(seeds.Uint64())}
		if i > 0 && s.Rate > 0 {
			elapsed += gaps.Exponential() / s.Rate
			arrivals[i].Time = max(start, math.Round((start+elapsed)*1000)/1000)
		}
		if len(s.Origins) > 0 {
			arrivals[i].Origin = s.Origins[origins.IntN(len(s.Origins))]
		}
	}
	return arrivals
}
