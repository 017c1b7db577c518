package bound

import "fogpath/core/model"

// costBound gives each task the cheapest machine that is fast enough, and pays
// only for the time that it runs.
func costBound(h *hardware, relaxations []*relaxation) float64 {
	sum, dearest := 0.0, 0.0
	for _, r := range relaxations {
		for t := range r.w.Tasks {
			task, shared, alone := &r.w.Tasks[t], model.Inf, model.Inf
			for m := range h.Machines {
				time := h.RunTime(task, m)
				if time == model.Inf || (time > r.time[t] && r.head[t]+time+r.tail[t] > r.w.Deadline+1e-6) {
					continue
				}
				cost := h.RunCost(task, m)
				if alone = min(alone, cost); h.Machines[m].Billing == model.Lease {
					cost = min(cost, h.Machines[m].Price*time/h.Machines[m].Interval)
				}
				shared = min(shared, cost)
			}
			sum, dearest = sum+shared, max(dearest, alone)
		}
	}
	return max(sum, dearest)
}
