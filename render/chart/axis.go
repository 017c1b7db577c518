package chart

import (
	"math"
	"strconv"

	"fogpath/core/portable"
)

// axis maps values to pixels.
type axis struct {
	from, to   float64
	start, end float64
	log        bool
	ticks      []Tick
}

func (a axis) at(value float64) float64 {
	value = min(max(value, a.from), a.to)
	share := (value - a.from) / (a.to - a.from)
	if a.log {
		share = portable.Log(value/a.from) / portable.Log(a.to/a.from)
	}
	return a.start + float64(share*(a.end-a.start))
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is no less than a size.
func roundStep(size float64) float64 {
	for power := -9; ; power++ {
		for _, factor := range []float64{1, 2, 5} {
			if step := factor * math.Pow10(power); step >= size*(1-1e-9) {
				return step
			}
		}
	}
}

// roundAxis encloses a range in about so many round steps.
func roundAxis(from, to, steps float64) axis {
	if to <= from {
		to = from + 1
	}
	step := roundStep((to - from) / max(steps, 1))
	first, last := math.Floor(from/step+1e-9), math.Ceil(to/step-1e-9)
	a := axis{from: first * step, to: max(last, first+1) * step}
	for i := range int(max(last-first, 1)) + 1 {
		at := (first + float64(i)) * step
		a.ticks = append(a.ticks, Tick{at, tickLabel(at)})
	}
	return a
}

// logAxis encloses a range above 0 in powers of ten.
func logAxis(from, to float64) axis {
	power := -9
	for math.Pow10(power+1) <= from {
		power++
	}
	a := axis{from: math.Pow10(power), log: true}
	for ; len(a.ticks) < 2 || a.to < to; power++ {
		a.to = math.Pow10(power)
		a.ticks = append(a.ticks, Tick{a.to, tickLabel(a.to)})
	}
	return a
}

// tickLabel sheds the binary noise of a multiple of a round step.
func tickLabel(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 10, 64), 64)
	if rounded >= 1e7 {
		return strconv.FormatFloat(rounded, 'g', -1, 64)
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
