package pack

import (
	"fogpath/core/model"
	"fogpath/core/search/space"
)

// move is some tasks, each bound for a host.
type move struct {
	shifts  []shift
	touched []int
	hired   int
}

type shift struct {
	task, host int
	// near is the time at which it should run, or one of the two values below.
	near float64
}

const (
	anyTime       = -1
	afterPrevious = -2
	// mostShifts bounds a move, since long ones seldom succeed.
	mostShifts = 64
)

func (a *Annealer) touch(index int) *host {
	h := &a.hosts[index]
	if !h.touched {
		h.touched, a.touched = true, append(a.touched, index)
	}
	return h
}

func (a *Annealer) clear() {
	for _, index := range a.touched {
		h := &a.hosts[index]
		h.touched, h.loses, h.gains, h.addedTasks, h.addedBusy = false, false, false, 0, 0
	}
	a.shifts, a.touched, a.hired = a.shifts[:0], a.touched[:0], 0
	a.forget()
}

// How often each kind of move is drawn, in proportion.
const (
	sends     = 15
	swaps     = 15
	runs      = 5
	exchanges = 50
	retypes   = 40
	merges    = 3
	dissolves = 3
	trades    = 3
	regroups  = 50
)

// propose draws a move, and reports whether it found one.
func (a *Annealer) propose() bool {
	t := a.anyTask()
	switch draw := space.NewDraw(a.random, sends+swaps+runs+exchanges+retypes+merges+dissolves+trades+regroups); {
	case draw.Takes(sends):
		return a.send(t, a.target(t), anyTime)
	case draw.Takes(swaps):
		return a.swap(t)
	case draw.Takes(runs):
		return a.sendRun(t)
	case draw.Takes(exchanges):
		return a.exchangeEnds(t)
	case draw.Takes(retypes):
		return a.retype(a.anyHost())
	case draw.Takes(merges):
		return a.merge(a.anyHost(), a.anyHost())
	case draw.Takes(dissolves):
		return a.dissolve(a.anyHost())
	case draw.Takes(trades):
		return a.trade(t)
	default:
		return a.regroup()
	}
}

func (a *Annealer) anyHost() int { return a.slots[a.frozen+a.random.IntN(a.open-a.frozen)] }

// anyTask favours tasks that have a host nearly to themselves: they cost most.
func (a *Annealer) anyTask() int {
	switch a.random.IntN(4) {
	case 0:
		return a.hosts[a.anyHost()].first
	case 1:
		return a.hosts[a.anyHost()].last
	}
	if a.frozen > 0 {
		return a.loose[a.random.IntN(len(a.loose))]
	}
	return a.random.IntN(len(a.tasks))
}

// relative is a parent or child of a task, or none.
func (a *Annealer) relative(t int) int {
	at := &a.tasks[t]
	count := len(at.parents) + len(at.children)
	if count == 0 {
		return none
	}
	i := a.random.IntN(count)
	if i < len(at.parents) {
		return at.parents[i].Task
	}
	return at.children[i-len(at.parents)].Task
}

// hire returns an unused host of a machine, or none if all its instances are taken.
func (a *Annealer) hire(m int) int {
	taken := a.used[m]
	for _, h := range a.slots[a.open : a.open+a.hired] {
		if a.hosts[h].machine == m {
			taken++
		}
	}
	if taken >= a.Machines[m].Count || a.hired == space.Spare {
		return none
	}
	h := a.slots[a.open+a.hired]
	a.hosts[h].machine = m
	a.hired++
	return h
}

func (a *Annealer) hireAny() int { return a.hire(a.random.IntN(len(a.Machines))) }

// target is a host to try a task on: a new one, a relative's, or any.
func (a *Annealer) target(t int) int {
	switch a.random.IntN(6) {
	case 0:
		return a.hireAny()
	case 1, 2:
		if u := a.relative(t); u != none && !a.isFrozen(u) {
			return a.tasks[u].host
		}
	}
	return a.anyHost()
}

func (a *Annealer) send(t, h int, near float64) bool {
	a.shifts = append(a.shifts, shift{t, h, near})
	return h != none && len(a.shifts) <= mostShifts
}

// sendAll sends up to count tasks from one on, as a block that keeps its order.
func (a *Annealer) sendAll(first, count, h int, near float64) bool {
	for t := first; t != none && count > 0; t, count = a.tasks[t].next, count-1 {
		if !a.send(t, h, near) {
			return false
		}
		near = afterPrevious
	}
	return true
}

// during is the task that a host runs at a time, or else the next or its last.
func (a *Annealer) during(h int, time float64) int {
	t := a.hosts[h].first
	for a.tasks[t].next != none && a.finish(t) < time {
		t = a.tasks[t].next
		a.work++
	}
	return t
}

// swap exchanges a task with one or two that run at about the same time, or with any.
func (a *Annealer) swap(t int) bool {
	u := a.anyTask()
	if a.random.IntN(2) == 0 {
		u = a.during(a.tasks[u].host, a.middle(t))
	}
	return a.tasks[u].host != a.tasks[t].host && a.send(t, a.tasks[u].host, a.middle(u)) &&
		a.sendAll(u, 1+a.random.IntN(5)/4, a.tasks[t].host, a.middle(t))
}

// sendRun moves a few consecutive tasks together.
func (a *Annealer) sendRun(t int) bool {
	return a.sendAll(t, 2+a.random.IntN(4), a.target(t), anyTime)
}

// exchangeEnds swaps what two hosts run from some time on, or gives the rest of one to another.
func (a *Annealer) exchangeEnds(t int) bool {
	from, to := a.tasks[t].host, a.target(t)
	if to == none || to == from || !a.sendAll(t, mostShifts+1, to, a.middle(t)) {
		return false
	}
	if a.hosts[to].tasks == 0 {
		return true
	}
	u := a.during(to, a.tasks[t].start)
	return a.middle(u) < a.tasks[t].start || a.sendAll(u, mostShifts+1, from, a.middle(u))
}

// retype puts all of a host's tasks on another kind of machine.
func (a *Annealer) retype(h int) bool {
	to := a.hireAny()
	return to != none && a.hosts[to].machine != a.hosts[h].machine && a.sendAll(a.hosts[h].first, mostShifts+1, to, anyTime)
}

// merge gives one host's tasks to another, or both hosts' to a new one.
func (a *Annealer) merge(from, into int) bool {
	if from == into {
		return false
	}
	if a.random.IntN(2) == 0 {
		other := into
		if into = a.hireAny(); !a.sendAll(a.hosts[other].first, mostShifts+1, into, anyTime) {
			return false
		}
	}
	return a.deal(from, func(int) int { return into })
}

// regroup deals the tasks of one or two hosts, in order of time, to up to three
// new ones: each task goes to the host that would be done with it first.
func (a *Annealer) regroup() bool {
	t, u := a.hosts[a.anyHost()].first, none
	if other := a.hosts[a.anyHost()].first; other != t && a.random.IntN(2) == 0 {
		u = other
	}
	var hosts [3]int
	var busy [3]float64
	count := 2 + a.random.IntN(3)/2
	for i := range count {
		if hosts[i] = a.hireAny(); hosts[i] == none {
			return false
		}
	}
	for t != none || u != none {
		if t == none || (u != none && a.tasks[u].start < a.tasks[t].start) {
			t, u = u, t
		}
		best, done := 0, model.Inf
		for i, h := range hosts[:count] {
			if finish := busy[i] + a.Time(t, a.hosts[h].machine); finish < done {
				best, done = i, finish
			}
		}
		if a.work += count; done > a.horizon || !a.send(t, hosts[best], a.middle(t)) {
			return false
		}
		busy[best], t = done, a.tasks[t].next
	}
	return true
}

// dissolve scatters a host's tasks over others that have paid time to spare.
func (a *Annealer) dissolve(h int) bool {
	const tries = 8
	return a.deal(h, func(t int) int {
		for range tries {
			a.work += 2
			index := a.anyHost()
			if to := &a.hosts[index]; index != h && to.busy+a.Time(t, to.machine) <= to.span {
				return index
			}
		}
		return a.hireAny()
	})
}

func (a *Annealer) deal(h int, to func(t int) int) bool {
	for t := a.hosts[h].first; t != none; t = a.tasks[t].next {
		if !a.send(t, to(t), a.middle(t)) {
			return false
		}
	}
	return true
}

// trade moves a task and a relative at once, so that one can use time that the other saves.
func (a *Annealer) trade(t int) bool {
	u := a.relative(t)
	if u != none && a.random.IntN(2) == 0 {
		u = a.relative(u)
	}
	return u != none && u != t && !a.isFrozen(u) && a.send(t, a.hireAny(), anyTime) && a.send(u, a.hireAny(), anyTime)
}
