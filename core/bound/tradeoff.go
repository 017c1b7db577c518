package bound

import (
	"slices"

	"fogpath/core/model"
)

// tariff puts a price on time along paths, in place of the rule that they keep
// the deadline (a Lagrangian relaxation). The prices form a flow from first tasks
// to last. Whatever the flow, each task can then choose its offer alone, and the
// sum, less the deadline's worth, is a bound.
type tariff struct {
	*relaxation
	demands []demand
	// sinks is the flow that ends at each task, through all that passes it, and
	// shares how that divides among its parents.
	sinks, through []float64
	shares         [][]float64
	// times is a running mean of the chosen run times, and finishes follows from it.
	times, finishes []float64
}

// tradeOff bounds a workflow's cost. Round by round, it raises the price on the
// paths that are too long and lowers it on the others.
func (r *relaxation) tradeOff(demands []demand) float64 {
	n, dearest := len(demands), 0.0
	f := tariff{relaxation: r, demands: demands, sinks: make([]float64, n), through: make([]float64, n), times: slices.Clone(r.time), finishes: make([]float64, n)}
	for t, d := range demands {
		f.shares = append(f.shares, model.Filled(len(r.w.Parents(t)), 1/float64(len(r.w.Parents(t)))))
		dearest += d.offers[len(d.offers)-1].cost
	}
	allowed := r.w.Deadline - r.w.Arrival
	if dearest == 0 || allowed == 0 {
		return 0
	}
	for t := range demands {
		if len(r.w.Children(t)) == 0 {
			f.sinks[t] = dearest / allowed / float64(n)
		}
	}
	rounds, best := min(200, (1<<21)/(n*len(r.Machines)+len(r.w.Edges))), 0.0
	for round := range rounds {
		best = max(best, f.value())
		f.adjust(0.02 + 1.5*float64(rounds-round)/float64(rounds))
	}
	return best * (1 - 1e-9)
}

func (f *tariff) lag(data float64) float64 {
	if f.allServices {
		return f.bestLink.Time(data)
	}
	return 0
}

// value is the bound that the present flow gives.
func (f *tariff) value() float64 {
	copy(f.through, f.sinks)
	value := 0.0
	for _, t := range slices.Backward(f.w.Order) {
		flow, least, time := f.through[t], model.Inf, 0.0
		for _, o := range f.demands[t].offers {
			if cost := o.cost + float64(flow*o.time); cost < least {
				least, time = cost, o.time
			}
		}
		f.times[t] = (f.times[t] + time) / 2
		value += least - float64(f.sinks[t]*(f.w.Deadline+1e-6))
		if len(f.shares[t]) == 0 {
			value += float64(flow * f.head[t])
		}
		for i, parent := range f.w.Parents(t) {
			share := float64(flow * f.shares[t][i])
			f.through[parent.Task] += share
			value += float64(share * f.lag(parent.Data))
		}
	}
	return value
}

// adjust scales each part of the flow by how much too long its path is.
func (f *tariff) adjust(step float64) {
	allowed := f.w.Deadline - f.w.Arrival
	scale := func(excess float64) float64 {
		if excess = float64(step * excess / allowed); excess < 0 {
			return 1 / (1 - excess)
		}
		return 1 + min(1, excess)
	}
	for _, t := range f.w.Order {
		// The flow's mean path, rather than the longest, gives the slope of the bound.
		parents, start, sum := f.w.Parents(t), 0.0, 0.0
		if len(parents) == 0 {
			start = f.head[t]
		}
		for i, parent := range parents {
			start += float64(f.shares[t][i] * (f.finishes[parent.Task] + f.lag(parent.Data)))
		}
		for i, parent := range parents {
			f.shares[t][i] = max(1e-6, f.shares[t][i]*scale(f.finishes[parent.Task]+f.lag(parent.Data)-start))
			sum += f.shares[t][i]
		}
		for i := range parents {
			f.shares[t][i] /= sum
		}
		f.finishes[t] = start + f.times[t]
		f.sinks[t] *= scale(f.finishes[t] - f.w.Deadline)
	}
}
