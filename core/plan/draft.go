package plan

import (
	"slices"

	"fogpath/core/model"
)

// Draft is a schedule whose times float: it holds only the order of the tasks
// on each instance, and every task stands at its earliest start. A task not yet
// assigned takes its least run time, and its edges their mean transfer time.
// The assignments live in the plan's Slots, unbooked until Commit.
type Draft struct {
	EST, EFT, LFT []float64

	plan               *Plan
	releases, duration []float64
	// ahead and behind link the tasks of one instance.
	ahead, behind []int
	lines         map[*Instance]*line
	lineOf        []*line
	// order is topological over edges and lines alike; position inverts it.
	order, position, waiting []int
	trial                    trial
}

// line is the tasks on one instance.
type line struct {
	instance   *Instance
	head, tail int
	// cost is what the line adds to the instance's lease.
	cost    float64
	touched bool
}

// Position is a place for a path: on an instance, just behind a task or, with
// model.None, at the front.
type Position struct {
	Instance *Instance
	After    int
}

// NewDraft starts a draft with nothing assigned.
func (p *Plan) NewDraft() *Draft {
	n := len(p.Tasks)
	d := &Draft{
		EST: make([]float64, n), EFT: make([]float64, n), LFT: make([]float64, n),
		plan: p, releases: p.Releases(), duration: slices.Clone(p.Estimates().Least),
		ahead: model.Filled(n, model.None), behind: model.Filled(n, model.None),
		lines: map[*Instance]*line{}, lineOf: make([]*line, n),
		position: make([]int, n), waiting: make([]int, n),
		trial: trial{marks: make([]mark, n)},
	}
	d.renew()
	return d
}

func (d *Draft) line(instance *Instance) *line {
	if d.lines[instance] == nil {
		d.lines[instance] = &line{instance: instance, head: model.None, tail: model.None}
	}
	return d.lines[instance]
}

// End is the position behind an instance's last task.
func (d *Draft) End(instance *Instance) Position { return Position{instance, d.line(instance).tail} }

// AheadOfChildren gives, for each instance that holds children of t, the
// position just ahead of the first of them.
func (d *Draft) AheadOfChildren(t int) map[*Instance]Position {
	first := map[*Instance]int{}
	for _, child := range d.plan.Children(t) {
		if on := d.plan.Slots[child.Task].Instance; on != nil {
			if other, known := first[on]; !known || d.position[child.Task] < d.position[other] {
				first[on] = child.Task
			}
		}
	}
	positions := make(map[*Instance]Position, len(first))
	for on, child := range first {
		positions[on] = Position{on, d.ahead[child]}
	}
	return positions
}

// AllPositions appends every position on an instance, front first.
func (d *Draft) AllPositions(positions []Position, instance *Instance) []Position {
	positions = append(positions, Position{instance, model.None})
	for t := d.line(instance).head; t != model.None; t = d.behind[t] {
		positions = append(positions, Position{instance, t})
	}
	return positions
}

// Assign puts a path in a position and renews every window, in O(n+e).
func (d *Draft) Assign(path []int, at Position) {
	if at.Instance.Type.Billing == model.Service {
		for i := range path {
			bought := d.plan.Again(at.Instance)
			d.plan.Fleet.Hire(bought)
			d.link(path[i:i+1], Position{bought, model.None})
		}
	} else {
		d.plan.Fleet.Hire(at.Instance)
		d.link(path, at)
	}
	d.renew()
}

// Commit books every task where it stands.
func (d *Draft) Commit() {
	for _, t := range d.order {
		d.plan.Fleet.Book(d.plan.Slots[t])
	}
}

// Show puts the windows in the trace's table.
func (d *Draft) Show() { d.plan.Trace.showWindows(d.EST, d.EFT, d.LFT) }

func (d *Draft) following(l *line, after int) int {
	if after == model.None {
		return l.head
	}
	return d.behind[after]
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
	l, last := d.line(at.Instance), at.After
	next := d.following(l, last)
	for _, t := range path {
		d.plan.Slots[t], d.lineOf[t], d.duration[t] = Slot{at.Instance, -1, -1}, l, d.plan.RunTime(t, at.Instance.Machine)
		d.join(l, last, t)
		last = t
	}
	d.join(l, last, next)
}

func (d *Draft) unlink(path []int) {
	d.join(d.lineOf[path[0]], d.ahead[path[0]], d.behind[path[len(path)-1]])
	for _, t := range path {
		d.plan.Slots[t], d.lineOf[t], d.duration[t] = Slot{}, nil, d.plan.estimates.Least[t]
		d.ahead[t], d.behind[t] = model.None, model.None
	}
}

func (d *Draft) transfer(from, to int, data float64) float64 {
	if a, b := d.lineOf[from], d.lineOf[to]; a != nil && b != nil {
		return d.plan.Transfer(a.instance, b.instance, data)
	}
	return d.plan.estimates.Transfer(data)
}

func (d *Draft) earliestStart(t int) float64 {
	start := d.releases[t]
	if l := d.lineOf[t]; l != nil {
		start = d.plan.InputArrival(t, l.instance.Type.Site)
		if d.ahead[t] != model.None {
			start = model.Later(start, d.EFT[d.ahead[t]])
		} else {
			start = max(start, d.plan.booted(l.instance), l.instance.LastFinish())
		}
	}
	for _, parent := range d.plan.Parents(t) {
		start = model.Later(start, d.EFT[parent.Task]+d.transfer(parent.Task, t, parent.Data))
	}
	return start
}

func (d *Draft) leaseCost(l *line) float64 {
	return l.instance.LeaseGrowth(d.EST[l.head], d.EFT[l.tail])
}

// renew works out the order, all windows and all leases afresh.
func (d *Draft) renew() {
	d.sort()
	for _, t := range d.order {
		d.EST[t] = d.earliestStart(t)
		d.EFT[t] = d.EST[t] + d.duration[t]
		if l := d.lineOf[t]; l != nil {
			if slot := (Slot{l.instance, d.EST[t], d.EFT[t]}); slot != d.plan.Slots[t] {
				d.plan.Slots[t] = slot
				d.plan.Trace.Move(t, slot)
			}
			if t == l.tail {
				l.cost = d.leaseCost(l)
			}
		}
	}
	for _, t := range slices.Backward(d.order) {
		latest := d.plan.Deadline
		if next := d.behind[t]; next != model.None {
			latest = d.LFT[next] - d.duration[next]
		}
		for _, child := range d.plan.Children(t) {
			if needed := d.LFT[child.Task] - d.duration[child.Task] - d.transfer(t, child.Task, child.Data); needed < latest {
				latest = needed
			}
		}
		d.LFT[t] = latest
	}
}

func (d *Draft) sort() {
	d.order = d.order[:0]
	for t := range d.waiting {
		if d.waiting[t] = len(d.plan.Parents(t)); d.ahead[t] != model.None {
			d.waiting[t]++
		}
		if d.waiting[t] == 0 {
			d.order = append(d.order, t)
		}
	}
	release := func(t int) {
		if d.waiting[t]--; d.waiting[t] == 0 {
			d.order = append(d.order, t)
		}
	}
	for i := 0; i < len(d.order); i++ {
		t := d.order[i]
		d.position[t] = i
		for _, child := range d.plan.Children(t) {
			release(child.Task)
		}
		if d.behind[t] != model.None {
			release(d.behind[t])
		}
	}
}
