// Package pack lowers the bill of a schedule that meets its deadlines, by
// simulated annealing. Every task keeps an explicit start, and every lease a
// number of paid intervals. A task that moves pushes its neighbours aside only
// as far as it must, so a move costs what it disturbs and not the whole graph,
// and leases slide to wherever their tasks fit into the intervals paid for.
package pack

import (
	"fogpath/core/model"
	"fogpath/core/portable"
	"fogpath/core/search/space"
)

const none = model.None

// seat is where a task is. While a move has lifted it, its host is none, and it
// takes its least time and free transfers.
type seat struct {
	host, site, previous, next int
	time, floor, fee           float64
}

type task struct {
	seat
	// start stays from floor to ceiling less time.
	start, ceiling    float64
	parents, children []space.Arc
	queued, clamped   bool
}

// lease is what a move may change about a host.
type lease struct {
	machine, first, last, tasks int
	// span is the most that may lie between its first start and last finish.
	busy, intervals, span, booted float64
}

type host struct {
	lease
	// slot is its place in Annealer.slots.
	slot int
	// These describe the move being weighed, if touched is set.
	touched, loses, gains bool
	addedTasks            int
	addedBusy, fewest     float64
}

// Annealer is a schedule that meets its deadlines, and a copy of the cheapest that it has been.
type Annealer struct {
	*space.Space
	random *portable.Rand
	arrangement
	// saved is the arrangement before the present try at repacking.
	saved arrangement
	// horizon is the longest that a host can be busy.
	horizon, rounding float64

	focus
	move
	journal
	queue, clamps []int
	// relief is the share of an interval's price that is forgiven while it is nearly empty.
	relief float64
	work   int

	bestCost float64
	best     *space.Solution
	improved bool
	savedAt  int
}

// New starts from a solution in which each workflow ends by the time that it is due.
func New(s *space.Space, from *space.Solution, dues []float64, random *portable.Rand) *Annealer {
	a := &Annealer{Space: s, random: random, best: s.NewSolution()}
	a.arrangement = arrangement{
		used:  make([]int, len(s.Machines)),
		tasks: make([]task, len(s.Tasks)), hosts: make([]host, len(from.Machine)), slots: model.Indexes(len(from.Machine)),
	}
	for h := range a.hosts {
		a.hosts[h] = host{lease: emptyLease(from.Machine[h]), slot: h}
	}
	for t := range a.tasks {
		given := &s.Tasks[t]
		due := dues[given.Workflow]
		a.tasks[t] = task{seat: seat{host: none}, start: from.Start[t], ceiling: due - given.Tail, parents: given.Parents, children: given.Children}
		a.horizon, a.rounding = max(a.horizon, due-s.Opens), max(a.rounding, space.Rounding(from.Start[t]+given.Least))
	}
	// One very late task must not excuse overlaps among the early ones that the checker would refuse.
	a.rounding = min(a.rounding, 1e-7+space.Rounding(s.Opens))
	for _, t := range s.InOrder(from) {
		a.link(t, from.Host[t], a.hosts[from.Host[t]].last)
		a.tasks[t].ceiling = max(a.tasks[t].ceiling, a.finish(t))
	}
	a.cost = a.fees
	for h := range a.hosts {
		if l := &a.hosts[h].lease; l.tasks > 0 {
			a.pay(l, a.needed(l))
			a.cost += a.bill(l)
			a.reslot(h, true)
		}
	}
	a.bestCost = a.cost
	a.forget()
	return a
}

func emptyLease(machine int) lease {
	return lease{machine: machine, first: none, last: none, booted: model.Inf}
}

func (a *Annealer) finish(t int) float64 { return a.tasks[t].start + a.tasks[t].time }

// apart reports whether data must travel between two tasks as they sit now.
func apart(x, y *task) bool { return x.host != y.host && x.host|y.host >= 0 }

// tolls is the price of a seated task's transfers to and from other seated tasks.
func (a *Annealer) tolls(t int) float64 {
	if !a.Tolls {
		return 0
	}
	sum, at := 0.0, &a.tasks[t]
	for _, arc := range at.parents {
		if other := &a.tasks[arc.Task]; other.host != at.host && other.host != none {
			sum += a.Link(other.site, at.site).Cost(arc.Data)
		}
	}
	for _, arc := range at.children {
		if other := &a.tasks[arc.Task]; other.host != at.host && other.host != none {
			sum += a.Link(at.site, other.site).Cost(arc.Data)
		}
	}
	a.work += len(at.parents) + len(at.children)
	return sum
}

// join makes two tasks neighbours on a host. Either may be none, for its end.
func (a *Annealer) join(l *lease, before, after int) {
	if before == none {
		l.first = after
	} else {
		a.edit(before).next = after
	}
	if after == none {
		l.last = before
	} else {
		a.edit(after).previous = before
	}
}

// link seats a lifted task on a host, after another. It leaves its start alone.
func (a *Annealer) link(t, h, after int) {
	l, next := &a.hosts[h].lease, a.hosts[h].first
	if after != none {
		next = a.tasks[after].next
	}
	m, at := l.machine, a.edit(t)
	*at = seat{host: h, site: a.Machines[m].Site, time: a.Time(t, m), floor: model.Later(a.Tasks[t].Head, a.Release(t, m)), fee: a.Fee(t, m)}
	a.join(l, after, t)
	a.join(l, t, next)
	l.tasks, l.busy, l.booted = l.tasks+1, l.busy+at.time, space.Earlier(l.booted, a.Tasks[t].Arrival+a.Machines[m].Boot)
	a.fees += at.fee + a.tolls(t)
}

func (a *Annealer) lift(t int) {
	at := a.edit(t)
	l := &a.hosts[at.host].lease
	a.fees -= at.fee + a.tolls(t)
	a.join(l, at.previous, at.next)
	l.tasks, l.busy = l.tasks-1, l.busy-at.time
	*at = seat{host: none, previous: none, next: none, time: a.Tasks[t].Least, floor: a.Tasks[t].Head}
}

// needed is the number of intervals that a lease's tasks stretch over.
func (a *Annealer) needed(l *lease) float64 {
	return a.Intervals(l.machine, a.finish(l.last)-a.tasks[l.first].start)
}

func (a *Annealer) pay(l *lease, intervals float64) {
	l.intervals, l.span = intervals, a.Span(l.machine, intervals)
}

func (a *Annealer) bill(l *lease) float64 { return float64(a.Rent(l.machine) * l.intervals) }

// reslot moves a host among the open ones, or out of them.
func (a *Annealer) reslot(h int, opens bool) {
	slot := a.open
	if opens {
		a.open++
		a.used[a.hosts[h].machine]++
	} else {
		slot--
		a.open--
		a.used[a.hosts[h].machine]--
	}
	a.putInSlot(h, slot)
}

func (a *Annealer) putInSlot(h, slot int) {
	other := a.slots[slot]
	a.slots[slot], a.slots[a.hosts[h].slot] = h, other
	a.hosts[other].slot, a.hosts[h].slot = a.hosts[h].slot, slot
}
