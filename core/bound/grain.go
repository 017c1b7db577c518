package bound

import (
	"math"

	"fogpath/core/model"
)

// divisor finds the greatest common divisor of numbers that binary fractions
// hold exactly, so that sums of them are exact too.
type divisor struct {
	units  int64
	failed bool
}

const unitsInOne = 1 << 16

// add takes in one number, and reports whether there is still a divisor.
func (d *divisor) add(value float64) bool {
	scaled := value * unitsInOne
	if d.failed = d.failed || scaled != math.Floor(scaled) || scaled > 1<<50; d.failed {
		return false
	}
	for rest := int64(scaled); rest != 0; {
		d.units, rest = rest, d.units%rest
	}
	return true
}

func (d *divisor) value() float64 {
	if d.failed {
		return 0
	}
	return float64(d.units) / unitsInOne
}

// TimeGrain is a time that divides every run time, transfer time, boot, paid
// interval and arrival, and so the shortest makespan. It is 0 if none is found.
func TimeGrain(problem *model.Problem) float64 {
	const mostChecks = 1 << 22
	var d divisor
	platform := problem.Platform
	for _, m := range platform.Machines {
		// Under a budget, a lease may wait so as to fit its intervals.
		if d.add(m.Boot); m.Billing == model.Lease && m.Price > 0 {
			d.add(m.Interval)
		}
	}
	for _, link := range platform.Links {
		d.add(link.Latency)
	}
	checks := 0
	for _, w := range problem.Workflows {
		checks += len(w.Tasks)*len(platform.Machines) + (len(w.Tasks)+len(w.Edges))*len(platform.Links)
		if checks > mostChecks || !d.add(w.Arrival) {
			return 0
		}
		for t := range w.Tasks {
			for m := range platform.Machines {
				if time := platform.RunTime(&w.Tasks[t], m); time < model.Inf && !d.add(time) {
					return 0
				}
			}
		}
		for _, link := range platform.Links {
			for _, edge := range w.Edges {
				d.add(edge.Data / link.Bandwidth)
			}
			for t := range w.Tasks {
				d.add(w.Tasks[t].Input / link.Bandwidth)
			}
		}
	}
	return d.value()
}

// CostGrain is an amount that divides every bill, or 0 if none is found.
func CostGrain(problem *model.Problem) float64 {
	var d divisor
	for _, link := range problem.Platform.Links {
		if link.Price > 0 {
			return 0
		}
	}
	for _, m := range problem.Platform.Machines {
		if !d.add(m.Price) || (m.Billing == model.Usage && m.Price > 0) {
			return 0
		}
	}
	for _, w := range problem.Workflows {
		for t := range w.Tasks {
			for _, cost := range w.Tasks[t].Costs {
				d.add(cost.Value)
			}
		}
	}
	return d.value()
}
