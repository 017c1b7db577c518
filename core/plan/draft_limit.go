package plan

import "fogpath/core/model"

// limit is, for each task of a draft, the latest finish that pushes no task past
// a limit of its own. With the deadline as every task's own, it is the LFT.
type limit struct {
	own, finish, start []float64
	// setBy is the next task on the way to origin, whose own limit this is.
	setBy, origin []int32
}

func newLimit(n int, own float64) limit {
	return limit{
		own: model.Filled(n, own), finish: model.Filled(n, own), start: model.Filled(n, own),
		setBy: model.Filled[int32](n, model.None), origin: make([]int32, n),
	}
}

// renew works out the limits of some tasks whose times or neighbours have
// changed, and then of the earlier ones, for as long as that makes a difference.
func (d *Draft) renew(l *limit, changed []int) {
	marks, pending, last := d.trial.marks, &d.trial.pending, len(d.order)-1
	for _, t := range changed {
		pending.add(last - d.position[t])
	}
	for done := 0; pending.count > 0; done++ {
		rank, _ := pending.takeBelow(last + 1)
		t := d.order[last-rank]
		finish, origin := l.finish[t], l.origin[t]
		d.renewAll(l, d.order[last-rank:][:1])
		// The path's tasks have new run and transfer times to pass on, even with the same limit.
		if finish == l.finish[t] && (finish == model.Inf || (origin == l.origin[t] && !marks[t].onPath)) {
			continue
		}
		if mostlyAffected(done+pending.count+len(d.parents.of(t)), last-rank) {
			pending.clear()
			d.renewAll(l, d.order[:last-rank])
			break
		}
		for _, parent := range d.parents.of(t) {
			if l.start[t]-parent.transfer < l.finish[parent.task] || l.setBy[parent.task] == int32(t) {
				pending.add(last - d.position[parent.task])
			}
		}
		if ahead := d.ahead[t]; ahead != model.None && (l.start[t] < l.finish[ahead] || l.setBy[ahead] == int32(t)) {
			pending.add(last - d.position[ahead])
		}
	}
}

// renewAll works out the limits of a stretch of the order, from those of the tasks that wait for them.
func (d *Draft) renewAll(l *limit, tasks []int) {
	starts := l.start
	for i := len(tasks) - 1; i >= 0; i-- {
		t := tasks[i]
		finish, setBy, origin := l.own[t], int32(model.None), int32(t)
		if next := d.behind[t]; next != model.None && starts[next] < finish {
			finish, setBy = starts[next], int32(next)
		}
		for _, child := range d.children.of(t) {
			if needed := starts[child.task] - child.transfer; needed < finish {
				finish, setBy = needed, child.task
			}
		}
		if setBy != model.None {
			origin = l.origin[setBy]
		}
		l.finish[t], starts[t], l.setBy[t], l.origin[t] = finish, finish-d.duration[t], setBy, origin
	}
}

// limitNow is a task's limit in the trial under way. The one kept stays as it was.
func (d *Draft) limitNow(l *limit, t int) (finish float64, origin int32) {
	keptFinish, keptStart, keptBy, keptOrigin := l.finish[t], l.start[t], l.setBy[t], l.origin[t]
	d.renewAll(l, d.order[d.position[t]:][:1])
	finish, origin = l.finish[t], l.origin[t]
	l.finish[t], l.start[t], l.setBy[t], l.origin[t] = keptFinish, keptStart, keptBy, keptOrigin
	return finish, origin
}

// mostlyAffected reports whether a change has spread so far that a plain pass
// over the tasks that are left beats following it.
func mostlyAffected(affected, left int) bool { return affected > 8+left/16 }
