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
	// Cost is the change in the whole bill, or +Inf if it was not worth working out.
	Cost float64
}

// trial tries positions for one path. It moves only the tasks that a position
// disturbs, and then puts them back.
type trial struct {
	path           []int
	follows, leads sweep
	marks          []mark
	pending        rankSet
	moved          []movedTask
	lines          []*line
	buffer         []int
	allowed        allowance
	// While the tasks that lead to the path move, it is measuring the overrun, the
	// further delay that could shorten no lease, and whether any task is hastened.
	measuring, hastens bool
	overrun, harmless  float64
}

// allowance is how much leases may grow before a position is sure to lose: the
// path's own by own, and that and the others by less than spare besides.
type allowance struct{ own, spare float64 }

type mark struct {
	onPath bool
	// queued tasks are in pending. Their start has only been pushed later,
	// unless recompute is set.
	queued, recompute bool
}

type movedTask struct {
	task     int
	est, eft float64
}

func newTrial(n int) trial {
	return trial{follows: newSweep(n, false), leads: newSweep(n, true), marks: make([]mark, n), pending: newRankSet(2 * n), buffer: make([]int, n)}
}

func (tr *trial) last() int { return tr.path[len(tr.path)-1] }

// Consider makes a path of unassigned tasks the one to find a position for.
func (d *Draft) Consider(path []int) {
	tr := &d.trial
	for _, t := range tr.path {
		tr.marks[t].onPath = false
	}
	tr.path = path
	for _, t := range path {
		tr.marks[t].onPath = true
	}
	d.restart(&tr.follows, path)
	d.restart(&tr.leads, path)
	d.reaches(&tr.leads, path[0])
	d.forgetProspects()
}

// possible reports whether the path can go in a position at all.
func (d *Draft) possible(at Position) bool {
	return d.prospect(at.line).runTime < model.Inf && !d.waitsForItself(at)
}

// try gives the effect of a position. The cost can mean moving every later task,
// so it is worked out only if the position is in time, and only while the
// allowance lasts.
func (d *Draft) try(at Position, allowed allowance) Effect {
	tr, effect := &d.trial, Effect{Position: at, Overrun: model.Inf, Cost: model.Inf}
	if !d.possible(at) {
		return effect
	}
	d.insert(at, allowed)
	effect.Start, effect.Finish, effect.Overrun = d.EST[tr.path[0]], d.EFT[tr.last()], tr.overrun
	// Only a lease's cost depends on when the other tasks run.
	if !model.Less(0, effect.Overrun) && allowed.spare > 0 && (!d.hasLeases || d.moveAll()) {
		effect.Cost = 0
		for _, l := range d.movedLines() {
			effect.Cost += d.leaseCost(l) - l.lease.cost
		}
		effect.Cost += at.line.prospect.ownCost
	}
	d.restore()
	return effect
}

// insert links the path in, and moves it and the tasks that lead to it. The
// others keep their limits, so they need not move for the overrun to be known.
func (d *Draft) insert(at Position, allowed allowance) {
	tr := &d.trial
	tr.allowed = allowed
	d.link(tr.path, at)
	for _, t := range tr.path {
		d.disturb(t).recompute = true
	}
	tr.measuring, tr.hastens, tr.overrun, tr.harmless = true, false, -model.Inf, model.Inf
	for key, found := tr.pending.takeBelow(len(d.order)); found; key, found = tr.pending.takeBelow(len(d.order)) {
		d.move(d.order[key])
	}
	tr.measuring = false
}

// disturb queues a task. The key is a topological order of all that can move.
func (d *Draft) disturb(t int) *mark {
	m := &d.trial.marks[t]
	if !m.queued {
		key := d.position[t]
		if !d.trial.leads.reached[t] {
			key += len(d.position)
		}
		m.queued = true
		d.trial.pending.add(key)
		d.trial.moved = append(d.trial.moved, movedTask{t, d.EST[t], d.EFT[t]})
	}
	return m
}

// moveAll moves the tasks that do not lead to the path, unless the allowance runs out.
func (d *Draft) moveAll() (finished bool) {
	tr, n := &d.trial, len(d.order)
	for done := 0; tr.pending.count > 0 && tr.allowed.spare > 0; done++ {
		key, _ := tr.pending.takeBelow(2 * n)
		if mostlyAffected(done+tr.pending.count, 2*n-key) {
			tr.pending.clear()
			d.retime(d.order[key-n:])
		} else {
			d.move(d.order[key-n])
		}
	}
	return tr.allowed.spare > 0
}

// retime works out the times of a stretch of the order afresh.
func (d *Draft) retime(tasks []int) {
	tr := &d.trial
	for _, t := range tasks {
		if tr.leads.reached[t] {
			continue
		}
		start, queued := d.earliestStart(t), tr.marks[t].queued
		if !queued && start == d.EST[t] {
			continue
		}
		if !queued {
			tr.moved = append(tr.moved, movedTask{t, d.EST[t], d.EFT[t]})
		}
		if d.EST[t], d.EFT[t] = start, start+d.duration[t]; d.behind[t] == model.None {
			if d.charge(d.lineOf[t]); tr.allowed.spare <= 0 {
				return
			}
		}
	}
}

// charge takes the growth of a lease from the allowance, once its tail has moved.
func (d *Draft) charge(l *line) {
	tr := &d.trial
	if l == nil || l.lease.price == 0 {
		return
	}
	growth := d.leaseCost(l) - l.lease.cost
	if l == d.lineOf[tr.path[0]] {
		growth -= tr.allowed.own
	}
	tr.allowed.spare -= model.Later(0, growth)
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
	for i, child := range d.children.of(t) {
		transfer, transferWas := child.transfer, child.transfer
		if onPath {
			transferWas = d.plan.estimates.Transfer(d.plan.Children(t)[i].Data)
		}
		if start := d.EST[child.task]; tr.measuring || finish+transfer > start || was+transferWas >= start {
			d.offer(int(child.task), was+transferWas, finish+transfer)
		}
	}
	if d.behind[t] != model.None {
		d.offer(d.behind[t], was, finish)
	} else {
		d.charge(d.lineOf[t])
	}
}

// offer tells a task that something it waits for now comes at another time.
func (d *Draft) offer(t int, was, now float64) {
	tr := &d.trial
	if tr.measuring && !tr.marks[t].onPath {
		if !tr.leads.reached[t] {
			tr.overrun = model.Later(tr.overrun, now+d.duration[t]-d.LFT[t])
		}
		tr.harmless = model.Sooner(tr.harmless, d.cheaper.start[t]-now)
	}
	switch {
	case now > d.EST[t]:
		d.disturb(t)
		d.EST[t] = now
	case now < was && was >= d.EST[t]:
		d.disturb(t).recompute = true
		tr.hastens = tr.hastens || !tr.marks[t].onPath
	}
}

// movedLines lists the lines whose head or tail has moved.
func (d *Draft) movedLines() []*line {
	tr := &d.trial
	tr.lines = tr.lines[:0]
	for _, moved := range tr.moved {
		if l := d.lineOf[moved.task]; l != nil && !l.listed && (moved.task == l.head || moved.task == l.tail) {
			l.listed, tr.lines = true, append(tr.lines, l)
		}
	}
	for _, l := range tr.lines {
		l.listed = false
	}
	return tr.lines
}

func (d *Draft) restore() {
	for _, moved := range d.trial.moved {
		d.EST[moved.task], d.EFT[moved.task] = moved.est, moved.eft
	}
	d.trial.forgetMoves()
	d.unlink(d.trial.path)
}

func (tr *trial) forgetMoves() {
	for _, moved := range tr.moved {
		tr.marks[moved.task].queued, tr.marks[moved.task].recompute = false, false
	}
	tr.moved = tr.moved[:0]
	tr.pending.clear()
}
