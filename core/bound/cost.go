package bound

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// offer is a machine that can run a task soon enough for the deadline.
type offer struct {
	machine int
	// cost pays for a lease by the second; fee is the part that is not for a lease.
	time, cost, fee float64
}

// demand is a task, the time in which it must run, and its offers.
type demand struct {
	from, until float64
	offers      []offer
}

// costBound is the best of three relaxations: tasks bought one by one, stretches
// of time that are crowded, and speed traded against cost along paths.
func costBound(h *hardware, relaxations []*relaxation) float64 {
	if !h.small {
		return separateCost(relaxations)
	}
	var all []demand
	sum, dearest := 0.0, 0.0
	for _, r := range relaxations {
		demands, own := make([]demand, len(r.w.Tasks)), 0.0
		for t := range demands {
			demands[t] = demand{r.head[t], r.w.Deadline - r.tail[t], r.offers(t, nil)}
			alone := model.Inf
			for _, o := range demands[t].offers {
				alone = min(alone, h.RunCost(&r.w.Tasks[t], o.machine))
			}
			own, dearest = own+cheapest(demands[t].offers), max(dearest, alone)
		}
		if r.finish <= r.w.Deadline && r.w.Deadline < model.Inf {
			own, all = max(own, r.tradeOff(demands)), append(all, demands...)
		}
		sum += own
	}
	return max(sum, dearest, h.crowdingBound(all))
}

// separateCost is the first of those alone, for a large problem.
func separateCost(relaxations []*relaxation) (sum float64) {
	var offers []offer
	for _, r := range relaxations {
		own := 0.0
		for t := range r.w.Tasks {
			offers = r.offers(t, offers)
			own += cheapest(offers)
		}
		sum += own
	}
	return sum
}

func cheapest(offers []offer) float64 {
	least := model.Inf
	for _, o := range offers {
		least = min(least, o.cost)
	}
	return least
}

// offers lists a task's offers in a buffer. In a small problem they include its
// fastest; a large one leaves out those that cannot be the cheapest.
func (r *relaxation) offers(t int, buffer []offer) []offer {
	const tolerance = 1e-6
	offers, task := buffer[:0], &r.w.Tasks[t]
	for _, m := range r.byRate {
		if !r.small && len(offers) > 0 && task.Times == nil && task.Costs == nil && task.Work*r.rate(m) >= offers[0].cost {
			break
		}
		time := r.RunTime(task, m)
		if time == model.Inf || (time > r.time[t] && r.head[t]+time+r.tail[t] > r.w.Deadline+tolerance) {
			continue
		}
		o := offer{machine: m, time: time}
		if link := r.inputLink(r.w, t, m); link != nil && r.small {
			o.fee = link.Cost(task.Input)
		}
		if machine := &r.Machines[m]; machine.Billing == model.Lease {
			o.cost = o.fee + machine.Price*time/machine.Interval
		} else {
			o.cost = o.fee + r.RunCost(task, m)
		}
		offers = append(offers, o)
	}
	return offers
}

// crowdingBound tries some stretches of time, each with the tasks that must run within it.
func (h *hardware) crowdingBound(demands []demand) float64 {
	if demands == nil {
		return 0
	}
	cuts := max(2, min(12, 20_000/len(demands)/len(h.Machines)))
	froms, untils := make([]float64, len(demands)), make([]float64, len(demands))
	for i, d := range demands {
		froms[i], untils[i] = d.from, -d.until
	}
	bound, untils := 0.0, steps(untils, cuts)
	for _, from := range steps(froms, cuts) {
		for _, until := range untils {
			if from < -until {
				bound = max(bound, h.within(demands, from, -until))
			}
		}
	}
	return bound
}

// steps returns the least of some values, and those that follow the widest gaps among them.
func steps(values []float64, count int) []float64 {
	slices.Sort(values)
	values = slices.Compact(values)
	after := model.Indexes(len(values))[1:]
	slices.SortStableFunc(after, func(a, b int) int { return cmp.Compare(values[b]-values[b-1], values[a]-values[a-1]) })
	chosen := []float64{values[0]}
	for _, i := range after[:min(len(after), count-1)] {
		chosen = append(chosen, values[i])
	}
	return chosen
}

// within bounds the cost of the tasks that must run in a stretch of time. A lease
// pays for a whole interval even if the stretch is shorter, and the free machines
// can take only so much: at best, the work that would cost most elsewhere.
func (h *hardware) within(demands []demand, from, until float64) float64 {
	type saving struct{ amount, work float64 }
	var savings []saving
	bound, length := 0.0, until-from+1e-6
	for _, d := range demands {
		if d.from < from || d.until > until {
			continue
		}
		paid, free, work := model.Inf, model.Inf, model.Inf
		for _, o := range d.offers {
			switch m := &h.Machines[o.machine]; {
			case h.free(o.machine):
				free, work = min(free, o.cost), min(work, o.time*m.Speed)
			case m.Billing == model.Lease && length < m.Interval:
				paid = min(paid, o.fee+float64(m.Price*min(1, o.time/length)))
			default:
				paid = min(paid, o.cost)
			}
		}
		if bound += min(paid, free); free < paid && paid < model.Inf && work > 0 {
			savings = append(savings, saving{paid - free, work})
		}
	}
	slices.SortStableFunc(savings, func(a, b saving) int { return cmp.Compare(b.amount/b.work, a.amount/a.work) })
	room := float64(h.freeSpeed * length)
	for _, s := range savings {
		taken := min(room, s.work)
		bound, room = bound+float64(s.amount*(1-taken/s.work)), room-taken
	}
	return bound
}
