package plan

import "fogpath/core/model"

// Effect is what putting a path in a position would do to a draft.
type Effect struct {
	Position
	// Start and Finish span the path.
	Start, Finish float64
	// Overrun is how long after the deadline the chains through the path would
	// end: negative when there is time to spare, +Inf when the position is impossible.
	Overrun float64
	// Cost is the change in the whole bill, or +Inf if the overrun was too great to ask.
	Cost float64
}

// trial tries positions for one path. It moves only the tasks that a position
// disturbs, and then puts them back.
type trial struct {
	path []int
	// pathTimes is the path's run time on each machine. With no transfers it
	// could start at earliest, and would have to finish by latest.
	pathTimes        []float64
	earliest, latest float64
	marks            []mark
	pending          rankSet
	moved            []movedTask
	lines            []*line
	overrun          float64
}

type mark struct {
	onPath bool
	// follows and leads say that the task is reachable from the path's first
	// task, or reaches its last.
	follows, leads bool
	// queued tasks are in pending. Their start has only been pushed later,
	// unless recompute is set.
	queued, recompute bool
}

type movedTask struct {
	task     int
	est, eft float64
}

// Consider makes a path of unassigned tasks the subject of Try and Assign, in O(n+e).
func (d *Draft) Consider(path []int) {
	marks := d.trial.marks
	clear(marks)
	d.trial.path = path
	for _, t := range path {
		marks[t] = mark{onPath: true, follows: true, leads: true}
	}
	d.measurePath()
	for _, t := range d.order[d.position[path[0]]:] {
		if marks[t].follows {
			for _, child := range d.plan.Children(t) {
				marks[child.Task].follows = true
			}
			if d.behind[t] != model.None {
				marks[d.behind[t]].follows = true
			}
		}
	}
	for i := d.position[path[len(path)-1]]; i >= 0; i-- {
		if t := d.order[i]; marks[t].leads {
			for _, parent := range d.plan.Parents(t) {
				marks[parent.Task].leads = true
			}
			if d.ahead[t] != model.None {
				marks[d.ahead[t]].leads = true
			}
		}
	}
}

func (d *Draft) measurePath() {
	tr := &d.trial
	for _, m := range d.plan.Machines {
		tr.pathTimes[m] = 0
		for _, t := range tr.path {
			tr.pathTimes[m] += d.plan.RunTime(t, m)
		}
	}
	tr.earliest, tr.latest = d.plan.Now, d.plan.Deadline
	for _, parent := range d.parents[tr.path[0]] {
		tr.earliest = model.Later(tr.earliest, d.EFT[parent.task])
	}
	for _, child := range d.children[tr.path[len(tr.path)-1]] {
		tr.latest = min(tr.latest, d.LFT[child.task]-d.duration[child.task])
	}
}

// Try gives the effect of a position. It works out the cost only if the overrun
// is at most tolerated, since that can mean moving every later task.
func (d *Draft) Try(at Position, tolerated float64) Effect {
	tr, l := &d.trial, d.line(at.Instance)
	effect := Effect{Position: at, Overrun: model.Inf, Cost: model.Inf}
	next := d.following(l, at.After)
	if (at.After != model.None && tr.marks[at.After].follows) || (next != model.None && tr.marks[next].leads) {
		return effect // the path would wait for itself
	}
	if tr.pathTimes[at.Instance.Machine] == model.Inf {
		return effect
	}
	d.insert(at)
	// Tasks that do not lead to the path keep their LFT, so they need not move
	// for the overrun to be known.
	d.moveLeading()
	effect.Start, effect.Finish, effect.Overrun = d.EST[tr.path[0]], d.EFT[tr.path[len(tr.path)-1]], tr.overrun
	if !model.Less(tolerated, effect.Overrun) {
		d.moveAll()
		effect.Cost = d.leaseChange()
	}
	d.restore()
	if effect.Cost < model.Inf {
		effect.Cost += d.ownCost(at.Instance)
	}
	return effect
}

// insert links the path in, and queues the tasks that it disturbs at once.
func (d *Draft) insert(at Position) {
	tr := &d.trial
	d.link(tr.path, at)
	tr.overrun = -model.Inf
	for _, t := range tr.path {
		d.disturb(t).recompute = true
	}
	if next := d.behind[tr.path[len(tr.path)-1]]; next != model.None {
		d.disturb(next).recompute = true
	}
}

// TooLate reports, in O(1), whether a position misses the deadline even with no
// time for transfers. Most do, and need no trial.
func (d *Draft) TooLate(at Position) bool {
	start, latest := d.trial.earliest, d.trial.latest
	if at.After != model.None {
		start = model.Later(start, d.EFT[at.After])
	}
	if next := d.following(d.line(at.Instance), at.After); next != model.None && d.LFT[next]-d.duration[next] < latest {
		latest = d.LFT[next] - d.duration[next]
	}
	return model.Less(latest+model.Epsilon, start+d.trial.pathTimes[at.Instance.Machine])
}

// disturb queues a task. The key is a topological order of all that can move.
func (d *Draft) disturb(t int) *mark {
	m := &d.trial.marks[t]
	if !m.queued {
		key := d.position[t]
		if !m.leads {
			key += len(d.position)
		}
		m.queued = true
		d.trial.pending.add(key)
		d.trial.moved = append(d.trial.moved, movedTask{t, d.EST[t], d.EFT[t]})
	}
	return m
}

func (d *Draft) moveLeading() { d.moveBelow(len(d.order)) }
func (d *Draft) moveAll()     { d.moveBelow(2 * len(d.order)) }

func (d *Draft) moveBelow(limit int) {
	for key, found := d.trial.pending.takeBelow(limit); found; key, found = d.trial.pending.takeBelow(limit) {
		if key >= len(d.order) {
			key -= len(d.order)
		}
		d.move(d.order[key])
	}
}

func (d *Draft) move(t int) {
	tr := &d.trial
	if tr.marks[t].recompute {
		d.EST[t] = d.earliestStart(t)
	}
	was, finish, onPath := d.EFT[t], d.EST[t]+d.duration[t], tr.marks[t].onPath
	if finish == was && !onPath {
		return
	}
	d.EFT[t], tr.overrun = finish, model.Later(tr.overrun, finish-d.plan.Deadline)
	for _, child := range d.children[t] {
		transfer := d.transfers[child.edge]
		transferWas := transfer
		if onPath {
			transferWas = d.plan.estimates.Transfer(d.plan.Edges[child.edge].Data)
		}
		d.offer(int(child.task), was+transferWas, finish+transfer)
	}
	if d.behind[t] != model.None {
		d.offer(d.behind[t], was, finish)
	}
}

// offer tells a task that something it waits for now comes at another time.
func (d *Draft) offer(t int, was, now float64) {
	if !d.trial.marks[t].leads {
		d.trial.overrun = model.Later(d.trial.overrun, now+d.duration[t]-d.LFT[t])
	}
	switch {
	case now > d.EST[t]:
		d.disturb(t)
		d.EST[t] = now
	case now < was && was >= d.EST[t]:
		d.disturb(t).recompute = true
	}
}

func (d *Draft) leaseChange() float64 {
	tr, change := &d.trial, 0.0
	tr.lines = tr.lines[:0]
	for _, moved := range tr.moved {
		if l := d.lineOf[moved.task]; l != nil && !l.touched && (moved.task == l.head || moved.task == l.tail) {
			l.touched, tr.lines = true, append(tr.lines, l)
			change += d.leaseCost(l) - l.cost
		}
	}
	for _, l := range tr.lines {
		l.touched = false
	}
	return change
}

func (d *Draft) ownCost(instance *Instance) float64 {
	cost := 0.0
	for _, t := range d.trial.path {
		cost += d.plan.OwnCost(t, instance)
	}
	return cost
}

func (d *Draft) restore() {
	tr := &d.trial
	for _, moved := range tr.moved {
		d.EST[moved.task], d.EFT[moved.task] = moved.est, moved.eft
		tr.marks[moved.task].queued, tr.marks[moved.task].recompute = false, false
	}
	tr.moved = tr.moved[:0]
	tr.pending.clear()
	d.unlink(tr.path)
}
