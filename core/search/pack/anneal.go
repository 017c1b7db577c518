package pack

import (
	"math"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

// Run tries moves until it has done so much work. A move that raises the energy
// by d is taken with probability exp(-d/temperature).
func (a *Annealer) Run(work int, temperature, relief float64) {
	a.relief = relief
	for until := a.work + work; a.work < until; {
		a.work += 12
		if a.propose() {
			a.try(float64(temperature * space.Luck(a.random)))
		}
		a.clear()
	}
	a.keepIfBest()
}

// Best returns the cheapest solution so far, or nil if it has been returned before.
func (a *Annealer) Best() *space.Solution {
	if !a.improved {
		return nil
	}
	a.improved = false
	return a.best
}

func (a *Annealer) keepIfBest() {
	if !model.Less(a.cost, a.bestCost) {
		return
	}
	a.bestCost, a.improved = a.cost, true
	for t := range a.tasks {
		at := &a.tasks[t]
		a.best.Host[t], a.best.Start[t], a.best.Machine[at.host] = at.host, at.start, a.hosts[at.host].machine
	}
	a.work += len(a.tasks)
	a.savedAt = a.work
}

// curve is the share of the reward that grows with the square of the unused time.
const curve = 0.25

// energy is a lease's bill, less a reward for unused time. The bill alone is
// flat until a whole interval is freed. The reward grows faster than the unused
// time, so that it pays to gather that time in one lease, which then shrinks.
func (a *Annealer) energy(m int, intervals, busy float64) float64 {
	rent := a.Rent(m)
	if rent == 0 || intervals == 0 {
		return 0
	}
	machine := &a.Machines[m]
	// The deadline may come before the last interval ends.
	before := float64((intervals-1)*machine.Interval) - machine.Boot
	usable := space.Earlier(machine.Interval, a.horizon-before+model.Epsilon)
	unused := 1.0
	if busy > before && usable > 0 {
		unused -= (busy - before) / usable
	}
	return float64(rent * (intervals - float64(a.relief*unused*(1-curve+float64(curve*unused)))))
}

// try makes the proposed move, unless it breaks a deadline or adds more energy than is allowed.
func (a *Annealer) try(allowed float64) {
	before, atBest := a.estimate()
	spare := allowed - (atBest - before)
	if spare < 0 {
		return
	}
	if !a.carryOut(spare) {
		a.undo()
		return
	}
	after, added := a.fees, a.fees
	for i := range a.leases {
		l := &a.hosts[a.leases[i].index].lease
		after, added = after+a.energy(l.machine, l.intervals, l.busy), added+a.bill(l)-a.bill(&a.leases[i].value)
	}
	if after-before > allowed {
		a.undo()
		return
	}
	for i := range a.leases {
		h := a.leases[i].index
		if opens := a.hosts[h].tasks > 0; opens != (a.leases[i].value.tasks > 0) {
			a.reslot(h, opens)
		}
	}
	// Copying a large solution after each small gain would leave no time to search.
	if a.cost += added; a.work-a.savedAt > 4*len(a.tasks) {
		a.keepIfBest()
	}
}

// estimate returns the energy of the hosts that the move touches, and what it
// would be if their tasks could then run back to back. Most moves end here.
func (a *Annealer) estimate() (before, atBest float64) {
	for _, s := range a.shifts {
		at, to := &a.tasks[s.task], a.touch(s.host)
		from, time := a.touch(at.host), a.Time(s.task, to.machine)
		if a.Tasks[s.task].Head+time > at.ceiling+a.rounding || time == model.Inf {
			return 0, model.Inf
		}
		from.loses, from.addedTasks, from.addedBusy = true, from.addedTasks-1, from.addedBusy-at.time
		to.gains, to.addedTasks, to.addedBusy = true, to.addedTasks+1, to.addedBusy+time
		atBest += a.Fee(s.task, to.machine) - at.fee - a.tolls(s.task)
	}
	if a.work += 6 * len(a.shifts); a.onlyRenames() {
		return 0, model.Inf
	}
	for _, index := range a.touched {
		h := &a.hosts[index]
		tasks, busy := h.tasks+h.addedTasks, h.busy+h.addedBusy
		if busy > a.horizon+model.Epsilon || (tasks > 1 && a.Machines[h.machine].Billing == model.Service) {
			return 0, model.Inf
		}
		if h.fewest = 0; tasks > 0 {
			h.fewest = a.Intervals(h.machine, busy)
		}
		if !h.loses {
			h.fewest = model.Later(h.fewest, h.intervals)
		}
		before, atBest = before+a.energy(h.machine, h.intervals, h.busy), atBest+a.energy(h.machine, h.fewest, busy)
	}
	return before, atBest
}

// onlyRenames reports whether the move takes a whole lease to a new one of the same machine.
func (a *Annealer) onlyRenames() bool {
	if len(a.touched) != 2 {
		return false
	}
	to, from := &a.hosts[a.touched[0]], &a.hosts[a.touched[1]]
	return to.tasks == 0 && to.machine == from.machine && to.addedTasks == from.tasks
}

// carryOut reseats the move's tasks. Leases may grow by what the spare energy buys.
func (a *Annealer) carryOut(spare float64) bool {
	for _, index := range a.touched {
		h := &a.hosts[index]
		a.leases = append(a.leases, was[lease]{index, h.lease})
		if rent := a.Rent(h.machine); h.gains && rent > 0 {
			a.pay(&h.lease, model.Later(h.intervals, h.fewest+math.Floor(spare/rent)))
		} else if h.gains {
			a.pay(&h.lease, 1)
		}
	}
	for _, s := range a.shifts {
		a.lift(s.task)
	}
	for i, s := range a.shifts {
		a.work += 30
		if s.near == afterPrevious {
			a.link(s.task, s.host, a.shifts[i-1].task)
		} else {
			a.link(s.task, s.host, a.turn(s.task, &a.hosts[s.host].lease, s.near))
		}
		if !a.fit(s.task) {
			return false
		}
	}
	for _, index := range a.touched {
		if h := &a.hosts[index]; h.loses && !a.reboot(&h.lease) {
			return false
		}
	}
	for _, index := range a.touched {
		a.shrink(&a.hosts[index].lease)
	}
	return true
}

// reboot checks a host that lost tasks: it boots for the first workflow that it still serves.
func (a *Annealer) reboot(l *lease) bool {
	boot := a.Machines[l.machine].Boot
	if !a.Staggered || boot == 0 || l.tasks == 0 {
		return true
	}
	l.booted = model.Inf
	for t := l.first; t != none; t = a.tasks[t].next {
		l.booted = space.Earlier(l.booted, a.Tasks[t].Arrival+boot)
	}
	a.work += l.tasks
	return a.tasks[l.first].start >= l.booted-a.rounding
}

// shrink pays for as few intervals as it readily can.
func (a *Annealer) shrink(l *lease) {
	if l.tasks == 0 {
		*l = emptyLease(l.machine)
		return
	}
	a.pay(l, a.needed(l))
	fewest := a.Intervals(l.machine, l.busy)
	if fewest < l.intervals && !a.squeeze(l, fewest) && fewest < l.intervals-1 {
		a.squeeze(l, l.intervals-1)
	}
}
