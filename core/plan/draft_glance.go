package plan

import (
	"math"

	"fogpath/core/model"
)

// glance sums up a path, so that most machines are ruled out in O(1), without a prospect.
type glance struct {
	// work is a little under the tasks' scalingWork.
	work float64
	// window is the most time that the path can take and keep the deadline, were transfers instant.
	window float64
}

func (d *Draft) glanceAt(path []int) (g glance) {
	for _, t := range path {
		g.work += float64(d.plan.scalingWork(t) * (1 - model.Rounding))
	}
	ready, due := d.plan.Now, d.plan.Deadline
	for _, parent := range d.parents.of(path[0]) {
		ready = model.Later(ready, d.EFT[parent.task])
	}
	for _, child := range d.children.of(path[len(path)-1]) {
		due = model.Sooner(due, d.late.start[child.task])
	}
	g.window = due - ready + float64(model.Rounding*(math.Abs(due)+ready+d.plan.Deadline))
	return g
}

// overrunAtAGlance is a lower bound on the overrun anywhere on a line.
func (d *Draft) overrunAtAGlance(l *line) float64 {
	return d.prospects.glance.work/l.instance.Type.Speed - d.prospects.glance.window
}

// hopeless reports whether, at a glance, a line is too slow or too dear for the search.
func (d *Draft) hopeless(l *line) bool {
	machine := l.instance.Type
	time, cost := d.prospects.glance.work/machine.Speed, 0.0
	if d.overrunAtAGlance(l) > model.Epsilon && !d.showsLate() {
		return true
	}
	switch machine.Billing {
	case model.Usage:
		cost = machine.Price * time / machine.Interval
	case model.Lease:
		cost = float64(machine.Price * machine.Intervals(time-l.lease.room))
	}
	return cost-d.prospects.waste >= d.search.ceiling
}
