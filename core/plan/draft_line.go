package plan

import "fogpath/core/model"

// line is a draft's tasks on one instance.
type line struct {
	instance   *Instance
	head, tail int
	// opens is the earliest that the head can start, and busy the tasks' run time.
	opens, busy float64
	lease       lease
	// The rest is for the path under consideration. A line is kin if it holds a parent or child.
	prospect     *prospect
	aheadOfChild int
	kin, listed  bool
}

// Position is a place for a path: on a line, just behind a task or, with
// model.None, at the front.
type Position struct {
	line  *line
	after int
}

// Instance is the one that the position is on.
func (at Position) Instance() *Instance { return at.line.instance }

// TieBreak ranks positions of equal cost: new instances first, the lowest priced.
func (at Position) TieBreak() float64 {
	if instance := at.line.instance; instance.Fresh() {
		return instance.Type.Price
	}
	return model.Inf
}

// line is an instance's.
func (d *Draft) line(instance *Instance) *line {
	l := d.lines[instance]
	if l == nil {
		l = &line{
			instance: instance, head: model.None, tail: model.None, aheadOfChild: absent,
			opens: d.plan.Free(instance), prospect: &d.prospects.shared[instance.Machine],
		}
		d.measureLease(l)
		d.lines[instance], d.hasLeases = l, d.hasLeases || l.lease.price > 0
	}
	return l
}

// absent stands for a usual position that a line does not have.
const absent = -2

// usual gives what the paper's positions come after: that just ahead of a child
// of the path's last task, the end and the front.
func (l *line) usual() [3]int {
	if l.tail == model.None || l.aheadOfChild == model.None {
		return [3]int{l.aheadOfChild, l.tail, absent}
	}
	return [3]int{l.aheadOfChild, l.tail, model.None}
}

// following is the task just behind a position, or model.None.
func (d *Draft) following(l *line, after int) int {
	if after == model.None {
		return l.head
	}
	return d.behind[after]
}

// freeAt is when the line is done with all that is ahead of a position.
func (d *Draft) freeAt(l *line, after int) float64 {
	if after == model.None {
		return l.opens
	}
	return d.EFT[after]
}

func (d *Draft) join(l *line, first, second int) {
	if first == model.None {
		l.head = second
	} else {
		d.behind[first] = second
	}
	if second == model.None {
		l.tail = first
	} else {
		d.ahead[second] = first
	}
}

func (d *Draft) link(path []int, at Position) {
	l, last, next := at.line, at.after, d.following(at.line, at.after)
	for _, t := range path {
		d.lineOf[t], d.duration[t], d.release[t] = l, d.plan.RunTime(t, l.instance.Machine), model.Later(l.opens, d.plan.InputArrival(t, l.instance.Type.Site))
		d.join(l, last, t)
		last = t
	}
	d.join(l, last, next)
	d.renewTransfers(path)
}

func (d *Draft) unlink(path []int) {
	d.join(d.lineOf[path[0]], d.ahead[path[0]], d.behind[path[len(path)-1]])
	for _, t := range path {
		d.lineOf[t], d.duration[t], d.release[t] = nil, d.plan.estimates.Least[t], d.anyRelease[t]
		d.ahead[t], d.behind[t] = model.None, model.None
	}
	d.renewTransfers(path)
}
