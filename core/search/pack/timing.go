package pack

import (
	"fogpath/core/model"
	"fogpath/core/search/space"
)

// The starts solve a system of difference constraints: data, turns on a host,
// deadlines, and each lease's span. After one change, pushing tasks later and
// then pulling back from those that met their ceiling finds a solution if there is one.

// mostVisits bounds the tasks that one change may disturb.
const mostVisits = 1500

// window is when a seated task could start, were no other task to move.
func (a *Annealer) window(t int) (from, until float64) {
	at := &a.tasks[t]
	from, until = at.floor, at.ceiling
	for _, arc := range at.parents {
		parent := &a.tasks[arc.Task]
		ready := parent.start + parent.time
		if apart(parent, at) {
			ready += a.Lag(parent.site, at.site, &arc)
		}
		from = model.Later(from, ready)
	}
	for _, arc := range at.children {
		child := &a.tasks[arc.Task]
		due := child.start
		if apart(at, child) {
			due -= a.Lag(at.site, child.site, &arc)
		}
		until = space.Earlier(until, due)
	}
	a.work += len(at.parents) + len(at.children)
	return from, until
}

// turn is the task after which a lifted one should sit to run near a time, or
// none for the front. It keeps clear of the task's ancestors and descendants.
func (a *Annealer) turn(t int, l *lease, near float64) int {
	if l.tasks == 0 {
		return none
	}
	from, until := a.window(t)
	begins, ends := a.tasks[l.first].start, a.finish(l.last)
	if near == anyTime {
		near = a.random.Between(model.Later(from, begins), space.Earlier(until, ends))
	}
	near = model.Later(from, space.Earlier(near, until))
	if near-begins < ends-near {
		after := none
		for u := l.first; u != none && a.middle(u) <= near; u = a.tasks[u].next {
			after = u
			a.work++
		}
		return after
	}
	after := l.last
	for ; after != none && a.middle(after) > near; after = a.tasks[after].previous {
		a.work++
	}
	return after
}

func (a *Annealer) middle(t int) float64 { return a.tasks[t].start + float64(a.tasks[t].time/2) }

// fit finds a start for a task that has just been seated.
func (a *Annealer) fit(t int) bool {
	at := &a.tasks[t]
	l := &a.hosts[at.host].lease
	if model.Later(at.floor, l.booted)+at.time > at.ceiling+a.rounding {
		return false
	}
	from, until := a.window(t)
	from = model.Later(from, l.booted)
	if at.previous != none {
		from = model.Later(from, a.finish(at.previous))
	} else if at.next != none {
		until = space.Earlier(until, a.tasks[at.next].start)
		from = model.Later(from, model.Later(until-at.time, a.finish(l.last)-l.span))
	}
	return a.delay(t, from)
}

// squeeze tries to fit a lease into fewer intervals, and changes nothing if it cannot.
func (a *Annealer) squeeze(l *lease, intervals float64) bool {
	before, mark := l.intervals, len(a.starts)
	a.pay(l, intervals)
	if a.delay(l.first, a.finish(l.last)-l.span) {
		return true
	}
	a.rewind(mark)
	a.pay(l, before)
	return false
}

// delay gives a task a start that suits all that come before it, and moves the rest to suit.
func (a *Annealer) delay(source int, start float64) bool {
	a.queue, a.clamps = a.queue[:0], a.clamps[:0]
	a.raise(source, start)
	fits := a.drain(a.push(source))
	for _, t := range a.clamps {
		a.tasks[t].clamped = false
	}
	if !fits || len(a.clamps) == 0 {
		return fits
	}
	for _, t := range a.clamps {
		a.enqueue(t)
	}
	return a.drain(a.pull(source))
}

// drain empties the queue, and passes on the verdict of whatever used it.
func (a *Annealer) drain(fits bool) bool {
	if !fits {
		for _, t := range a.queue {
			a.tasks[t].queued = false
		}
	}
	a.work += 4 * len(a.queue)
	a.queue = a.queue[:0]
	return fits
}

func (a *Annealer) enqueue(t int) {
	if !a.tasks[t].queued {
		a.tasks[t].queued, a.queue = true, append(a.queue, t)
	}
}

func (a *Annealer) raise(t int, start float64) {
	at := &a.tasks[t]
	if start+at.time > at.ceiling+a.rounding {
		if start = at.ceiling - at.time; !at.clamped {
			at.clamped, a.clamps = true, append(a.clamps, t)
		} else {
			return
		}
	}
	a.setStart(t, start)
	a.enqueue(t)
}

// push fails if the delay comes round to its source, for it would then never end.
func (a *Annealer) push(source int) bool {
	for i := 0; i < len(a.queue); i++ {
		t := a.queue[i]
		if i > mostVisits || (i > 0 && t == source) {
			return false
		}
		at := &a.tasks[t]
		at.queued = false
		finish := at.start + at.time
		for _, arc := range at.children {
			child, ready := &a.tasks[arc.Task], finish
			if apart(at, child) {
				ready += a.Lag(at.site, child.site, &arc)
			}
			if ready > child.start+a.rounding {
				a.raise(arc.Task, ready)
			}
		}
		a.work += len(at.children)
		if at.next != none {
			if finish > a.tasks[at.next].start+a.rounding {
				a.raise(at.next, finish)
			}
		} else if at.host != none {
			if l := &a.hosts[at.host]; finish-l.span > a.tasks[l.first].start+a.rounding {
				a.raise(l.first, finish-l.span)
			}
		}
	}
	return true
}

// lower makes a task finish by a time, and reports whether its floor allows that.
func (a *Annealer) lower(t int, finish float64) bool {
	at := &a.tasks[t]
	start := finish - at.time
	if start < at.floor-a.rounding || (at.host != none && start < a.hosts[at.host].booted-a.rounding) {
		return false
	}
	a.setStart(t, start)
	a.enqueue(t)
	return true
}

func (a *Annealer) pull(source int) bool {
	const mostReturns = 4
	returns := 0
	for i := 0; i < len(a.queue); i++ {
		t := a.queue[i]
		if t == source {
			returns++
		}
		if i > mostVisits || returns > mostReturns {
			return false
		}
		at := &a.tasks[t]
		at.queued = false
		a.work += len(at.parents)
		for _, arc := range at.parents {
			parent, due := &a.tasks[arc.Task], at.start
			if apart(parent, at) {
				due -= a.Lag(parent.site, at.site, &arc)
			}
			if parent.start+parent.time > due+a.rounding && !a.lower(arc.Task, due) {
				return false
			}
		}
		ahead, due := at.previous, at.start
		if ahead == none && at.host != none {
			ahead, due = a.hosts[at.host].last, at.start+a.hosts[at.host].span
		}
		if ahead != none && a.finish(ahead) > due+a.rounding && !a.lower(ahead, due) {
			return false
		}
	}
	return true
}
