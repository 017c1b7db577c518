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
	// parents and children list each task's edges, and transfers has their present times.
	parents, children [][]draftArc
	transfers         []float64
	// ahead and behind link the tasks of one instance.
	ahead, behind []int
	// lines are by machine and instance.
	lines  [][]*line
	lineOf []*line
	// order is topological over edges and lines alike; position inverts it.
	order, position, waiting []int
	trial                    trial
}

type draftArc struct{ task, edge int32 }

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
		lines: make([][]*line, len(p.Platform.Machines)), lineOf: make([]*line, n),
		position: make([]int, n), waiting: make([]int, n),
		parents: make([][]draftArc, n), children: make([][]draftArc, n), transfers: make([]float64, len(p.Edges)),
		trial: trial{marks: make([]mark, n), pending: newRankSet(2 * n), pathTimes: make([]float64, len(p.Platform.Machines))},
	}
	arcs := make([]draftArc, 2*len(p.Edges))
	for t := range n {
		in, out := len(p.Parents(t)), len(p.Children(t))
		d.parents[t], d.children[t], arcs = arcs[:0:in], arcs[in:in:in+out], arcs[in+out:]
	}
	for i, e := range p.Edges {
		d.parents[e.To] = append(d.parents[e.To], draftArc{int32(e.From), int32(i)})
		d.children[e.From] = append(d.children[e.From], draftArc{int32(e.To), int32(i)})
		d.transfers[i] = p.estimates.Transfer(e.Data)
	}
	d.sort()
	for _, t := range d.order {
		d.EST[t] = d.earliestStart(t)
		d.EFT[t] = d.EST[t] + d.duration[t]
	}
	d.renewLatest(d.order)
	return d
}

func (d *Draft) line(instance *Instance) *line {
	lines := &d.lines[instance.Machine]
	for len(*lines) <= instance.Index {
		*lines = append(*lines, nil)
	}
	l := &(*lines)[instance.Index]
	if *l == nil {
		*l = &line{instance: instance, head: model.None, tail: model.None}
	}
	return *l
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

// Assign puts the path under consideration in a position, and renews the windows, in O(n+e).
func (d *Draft) Assign(at Position) {
	path := d.trial.path
	d.insert(at)
	d.moveAll()
	if at.Instance.Type.Billing == model.Service {
		d.unlink(path)
		for i := range path {
			bought := d.plan.Again(at.Instance)
			d.plan.Fleet.Hire(bought)
			d.link(path[i:i+1], Position{bought, model.None})
		}
	}
	d.plan.Fleet.Hire(at.Instance)
	for _, moved := range d.trial.moved {
		if t, l := moved.task, d.lineOf[moved.task]; l != nil {
			if slot := (Slot{l.instance, d.EST[t], d.EFT[t]}); slot != d.plan.Slots[t] {
				d.plan.Slots[t], l.cost = slot, d.leaseCost(l)
				d.plan.Trace.Move(t, slot)
			}
		}
	}
	d.trial.moved = d.trial.moved[:0]
	first, last := path[0], path[len(path)-1]
	if ahead, behind := d.ahead[first], d.behind[last]; (ahead != model.None && d.position[ahead] > d.position[first]) || (behind != model.None && d.position[behind] < d.position[last]) {
		d.sort()
	}
	d.renewLatest(d.order[:d.position[last]+1])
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
	d.renewTransfers(path)
}

func (d *Draft) unlink(path []int) {
	d.join(d.lineOf[path[0]], d.ahead[path[0]], d.behind[path[len(path)-1]])
	for _, t := range path {
		d.plan.Slots[t], d.lineOf[t], d.duration[t] = Slot{}, nil, d.plan.estimates.Least[t]
		d.ahead[t], d.behind[t] = model.None, model.None
	}
	d.renewTransfers(path)
}

// renewTransfers times the edges of some tasks.
func (d *Draft) renewTransfers(tasks []int) {
	for _, t := range tasks {
		for _, arcs := range [...][]draftArc{d.parents[t], d.children[t]} {
			for _, arc := range arcs {
				e := &d.plan.Edges[arc.edge]
				if from, to := d.lineOf[e.From], d.lineOf[e.To]; from != nil && to != nil {
					d.transfers[arc.edge] = d.plan.Transfer(from.instance, to.instance, e.Data)
				} else {
					d.transfers[arc.edge] = d.plan.estimates.Transfer(e.Data)
				}
			}
		}
	}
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
	for _, parent := range d.parents[t] {
		start = model.Later(start, d.EFT[parent.task]+d.transfers[parent.edge])
	}
	return start
}

func (d *Draft) leaseCost(l *line) float64 {
	return l.instance.LeaseGrowth(d.EST[l.head], d.EFT[l.tail])
}

// renewLatest works out the LFT of the first tasks of the order.
func (d *Draft) renewLatest(tasks []int) {
	for _, t := range slices.Backward(tasks) {
		latest := d.plan.Deadline
		if next := d.behind[t]; next != model.None {
			latest = d.LFT[next] - d.duration[next]
		}
		for _, child := range d.children[t] {
			if needed := d.LFT[child.task] - d.duration[child.task] - d.transfers[child.edge]; needed < latest {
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
