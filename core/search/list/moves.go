package list

import (
	"fogpath/core/model"
	"fogpath/core/search/space"
)

// move is what has been changed, so that it can be taken back.
type move struct {
	// seats pairs tasks with their old hosts, and slides with their old positions.
	seats, slides [][2]int
	// from is the first position whose timing may have changed.
	from int
}

func (a *Annealer) undo() {
	for i := len(a.slides) - 1; i >= 0; i-- {
		a.reposition(a.slides[i][0], a.slides[i][1])
	}
	for i := len(a.seats) - 1; i >= 0; i-- {
		a.seat(a.seats[i][0], a.seats[i][1])
	}
}

func (a *Annealer) reposition(t, to int) {
	i, step := a.tasks[t].position, 1
	if to < i {
		step = -1
	}
	a.work += (to - i) * step
	for ; i != to; i += step {
		a.order[i] = a.order[i+step]
		a.tasks[a.order[i]].position = i
	}
	a.order[to], a.tasks[t].position = t, to
}

// leeway is the positions that a task can take between its parents and children.
func (a *Annealer) leeway(t int) (first, last int) {
	last = len(a.order) - 1
	for _, arc := range a.Tasks[t].Parents {
		first = max(first, a.tasks[arc.Task].position+1)
	}
	for _, arc := range a.Tasks[t].Children {
		last = min(last, a.tasks[arc.Task].position-1)
	}
	a.work += len(a.Tasks[t].Parents) + len(a.Tasks[t].Children)
	return first, last
}

// slide takes a task as near to a position as it can go, or anywhere for none.
func (a *Annealer) slide(t, to int) {
	first, last := a.leeway(t)
	if to == none {
		to = a.random.IntBetween(first, last)
	}
	to = min(max(to, first), last)
	a.slides, a.from = append(a.slides, [2]int{t, a.tasks[t].position}), min(a.from, to, a.tasks[t].position)
	a.reposition(t, to)
}

// send reports whether the host can take the task, and if so puts it there.
func (a *Annealer) send(t, h int) bool {
	if h == none || a.Time(t, a.hosts[h].machine) == model.Inf {
		return false
	}
	a.seats, a.from = append(a.seats, [2]int{t, a.tasks[t].host}), min(a.from, a.tasks[t].position)
	if a.Staggered && a.Machines[a.hosts[h].machine].Boot+a.Machines[a.hosts[a.tasks[t].host].machine].Boot > 0 {
		a.from = 0
	}
	a.seat(t, h)
	a.work += 6
	return true
}

// shared is a task's host, or none if that is a service, which takes no other task.
func (a *Annealer) shared(t int) int {
	if h := a.tasks[t].host; a.Machines[a.hosts[h].machine].Billing != model.Service {
		return h
	}
	return none
}

// hire returns an unused host of some machine, or none. It comes before a
// move's other changes, since undoing those needs the hosts that they emptied.
func (a *Annealer) hire() int {
	m := a.random.IntN(len(a.Machines))
	if a.used[m] >= a.Machines[m].Count {
		return none
	}
	h := 0
	for a.hosts[h].tasks > 0 {
		h++
	}
	a.hosts[h].machine, a.work = m, a.work+h
	return h
}

func (a *Annealer) relative(t int) int {
	parents, children := a.Tasks[t].Parents, a.Tasks[t].Children
	if len(parents)+len(children) == 0 {
		return t
	}
	i := a.random.IntN(len(parents) + len(children))
	if i < len(parents) {
		return parents[i].Task
	}
	return children[i-len(parents)].Task
}

// target is a host to try a task on: a new one, a relative's, or any.
func (a *Annealer) target(t int) int {
	h := none
	switch a.random.IntN(4) {
	case 0:
		h = a.hire()
	case 1:
		h = a.shared(a.relative(t))
	}
	for tries := 0; tries < 3 && (h == none || h == a.tasks[t].host); tries++ {
		h = a.shared(a.random.IntN(len(a.tasks)))
	}
	if h == none {
		return a.hire()
	}
	return h
}

// How often each kind of move is drawn, in proportion.
const (
	slides         = 15
	sends          = 30
	swaps          = 35
	families       = 10
	endExchanges   = 5
	wholeExchanges = 2
)

// propose makes a random move, and reports whether it could be completed.
func (a *Annealer) propose() bool {
	t := a.random.IntN(len(a.tasks))
	if a.random.IntN(2) == 0 {
		if len(a.critical) == 0 {
			a.findCritical()
		}
		t = a.critical[a.random.IntN(len(a.critical))]
	}
	switch draw := space.NewDraw(a.random, slides+sends+swaps+families+endExchanges+wholeExchanges); {
	case draw.Takes(slides):
		a.slide(t, none)
		return true
	case draw.Takes(sends):
		if a.random.IntN(2) == 0 {
			a.slide(t, none)
		}
		return a.send(t, a.target(t))
	case draw.Takes(swaps):
		return a.swap(t)
	case draw.Takes(families):
		return a.sendFamily(t)
	case draw.Takes(endExchanges):
		return a.exchange(t, a.tasks[t].position)
	default:
		return a.exchange(t, 0)
	}
}

// swap exchanges the hosts of two tasks, and mostly their positions too.
func (a *Annealer) swap(t int) bool {
	first, last := a.leeway(t)
	u := a.order[a.random.IntBetween(first, last)]
	if a.random.IntN(4) == 0 {
		u = a.random.IntN(len(a.tasks))
	}
	at, other := a.tasks[t], a.tasks[u]
	if t == u || !a.send(t, other.host) || !a.send(u, at.host) {
		return false
	}
	if a.random.IntN(4) > 0 {
		a.slide(t, other.position)
		a.slide(u, at.position)
	}
	return true
}

// sendFamily moves a task with some relatives that share its host, so that their data stays put.
func (a *Annealer) sendFamily(t int) bool {
	from, to := a.tasks[t].host, a.target(t)
	if !a.send(t, to) || a.shared(t) == none {
		return false
	}
	for range 2 + a.random.IntN(6) {
		if u := a.relative(a.seats[a.random.IntN(len(a.seats))][0]); a.tasks[u].host == from && !a.send(u, to) {
			return false
		}
	}
	return true
}

// exchange swaps all that a task's host and another run from a position on.
func (a *Annealer) exchange(t, position int) bool {
	from, to := a.shared(t), a.target(t)
	if from == none || to == none || to == from || a.Machines[a.hosts[to].machine].Billing == model.Service {
		return false
	}
	a.work += len(a.order) - position
	for _, u := range a.order[position:] {
		if h := a.tasks[u].host; (h == from || h == to) && !a.send(u, from+to-h) {
			return false
		}
	}
	return true
}
