package list

import (
	"fogpath/core/model"
	"fogpath/core/search/space"
)

// Against the makespan, lateness and overspending weigh penalty, and crowding weighs spread.
const (
	penalty = 4.0
	spread  = 0.3
)

// boot makes each host free from when it can have booted.
func (a *Annealer) boot() {
	for h := range a.hosts[:a.reach] {
		a.hosts[h].free = a.Opens + a.Machines[a.hosts[h].machine].Boot
	}
	a.work += a.reach
	if !a.Staggered {
		return
	}
	for h := range a.hosts[:a.reach] {
		a.hosts[h].free = model.Inf
	}
	for t := range a.tasks {
		h := &a.hosts[a.tasks[t].host]
		h.free = space.Earlier(h.free, a.Tasks[t].Arrival+a.Machines[h.machine].Boot)
	}
	a.work += len(a.tasks)
}

// evaluate times the list, of which nothing before a position has changed. It
// gives up as soon as the energy is sure to pass the limit.
func (a *Annealer) evaluate(from int, limit float64) (s score, fits bool) {
	a.boot()
	clear(a.lateness)
	tasks, hosts, trial := a.tasks, a.hosts, a.trial
	for _, t := range a.order[:from] {
		at, finish := &tasks[t], a.finish[t]
		trial[t], hosts[at.host].free = finish, finish
		if s.makespan = model.Later(s.makespan, finish); finish > at.due {
			s.late += a.overrun(t, finish)
		}
	}
	work, cutoff := from, limit
	if !a.heedsBudget {
		cutoff = a.now.makespan + float64(penalty*a.now.late) + float64(2*(limit-a.now.energy)) + model.Epsilon
	}
	for _, t := range a.order[from:] {
		at := &tasks[t]
		start := model.Later(at.release, hosts[at.host].free)
		for _, arc := range at.parents {
			if parent := &tasks[arc.Task]; parent.host != at.host {
				start = model.Later(start, trial[arc.Task]+a.Lag(parent.site, at.site, &arc))
			}
		}
		finish := start + at.time
		if work += 3 + len(at.parents); finish+at.tail > cutoff {
			a.work += work
			return s, false
		}
		at.trialStart, trial[t], hosts[at.host].free = start, finish, finish
		if s.makespan = model.Later(s.makespan, finish); finish > at.due {
			s.late += a.overrun(t, finish)
		}
	}
	a.work += work
	if a.heedsBudget {
		s.overspent = model.Later(0, a.bill()-a.Budget)
	}
	s.energy = s.makespan + float64(penalty*s.late) + float64(spread*a.crowding()) + penalty*a.scale*s.overspent/(a.Budget+model.Epsilon)
	return s, s.energy <= limit
}

// overrun is what a task's finish adds to the lateness of its workflow.
func (a *Annealer) overrun(t int, finish float64) float64 {
	lateness := &a.lateness[a.Tasks[t].Workflow]
	added := model.Later(0, finish-a.tasks[t].due-*lateness)
	*lateness += added
	return added
}

// crowding grows with every task's finish, and most with those that are nearly critical.
func (a *Annealer) crowding() float64 {
	if a.scale == 0 {
		return 0
	}
	sum, perScale := 0.0, 1/a.scale
	for t := range a.tasks {
		share := float64((a.trial[t] + a.tasks[t].tail - a.Opens) * perScale)
		share *= share
		sum += float64(share * share)
	}
	a.work += len(a.tasks)
	return sum * a.scale / float64(4*len(a.tasks))
}

// bill prices the trial.
func (a *Annealer) bill() float64 {
	bill := 0.0
	for i := len(a.order) - 1; i >= 0; i-- {
		t := a.order[i]
		at := &a.tasks[t]
		h := &a.hosts[at.host]
		h.first, bill = a.trial[t]-at.time, bill+a.Fee(t, h.machine)
		for _, arc := range at.parents {
			if parent := &a.tasks[arc.Task]; a.Tolls && parent.host != at.host {
				bill += a.Link(parent.site, at.site).Cost(arc.Data)
			}
		}
		a.work += 3 + len(at.parents)
	}
	for _, h := range a.hosts[:a.reach] {
		if h.tasks > 0 && a.Rent(h.machine) > 0 {
			bill += a.Machines[h.machine].LeaseCost(h.first, h.free)
		}
	}
	a.work += 4 * a.reach
	return bill
}

// findCritical walks back from the latest task, or else the last, through whatever held each one up.
func (a *Annealer) findCritical() {
	t, worst := none, -model.Inf
	for u, finish := range a.finish {
		if a.now.late > model.Epsilon {
			finish -= a.tasks[u].due
		}
		if finish > worst || (finish == worst && a.random.IntN(2) == 0) {
			t, worst = u, finish
		}
	}
	for t != none {
		a.critical = append(a.critical, t)
		t = a.blocker(t)
	}
	a.work += 2 * len(a.tasks)
}

func (a *Annealer) blocker(t int) int {
	at := &a.tasks[t]
	start := a.finish[t] - at.time - space.Rounding(a.finish[t])
	for _, arc := range at.parents {
		parent, ready := &a.tasks[arc.Task], a.finish[arc.Task]
		if parent.host != at.host {
			ready += a.Lag(parent.site, at.site, &arc)
		}
		if ready >= start {
			return arc.Task
		}
	}
	for i := at.position - 1; i >= 0; i-- {
		if u := a.order[i]; a.tasks[u].host == at.host {
			if a.finish[u] >= start {
				return u
			}
			break
		}
	}
	return none
}
