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

	plan *Plan
	// release is when a task could start where it stands, but for other tasks; anyRelease, anywhere.
	release, anyRelease, duration []float64
	parents, children             draftArcs
	// ahead and behind link the tasks of one line.
	ahead, behind []int
	lines         map[*Instance]*line
	lineOf        []*line
	// inUse has the line of each hired instance that the plan may use, oldest first.
	inUse []*line
	// hasLeases says that some line is leased for a price.
	hasLeases bool
	// order is topological over edges and lines alike; position inverts it.
	order, position []int
	// A task that finishes after these makes the workflow late, surely lengthens
	// a lease, or perhaps shortens one.
	late, dearer, cheaper limit
	trial                 trial
	prospects             prospects
	search                search
}

// draftArcs has each task's edges in one direction, as the graph lists them.
type draftArcs struct {
	start []int32
	arcs  []draftArc
}

// draftArc has an edge's present transfer time. twin is the same edge, seen from the other end.
type draftArc struct {
	task, twin int32
	transfer   float64
}

func newDraftArcs(p *Plan, of func(t int) []model.Arc) draftArcs {
	a := draftArcs{start: make([]int32, len(p.Tasks)+1), arcs: make([]draftArc, len(p.Edges))}
	for t := range p.Tasks {
		a.start[t+1] = a.start[t] + int32(len(of(t)))
	}
	return a
}

func (a *draftArcs) of(t int) []draftArc { return a.arcs[a.start[t]:a.start[t+1]] }

// NewDraft starts a draft with nothing assigned.
func (p *Plan) NewDraft() *Draft {
	n := len(p.Tasks)
	d := &Draft{
		EST: make([]float64, n), EFT: make([]float64, n),
		plan: p, release: p.Releases(), duration: slices.Clone(p.Estimates().Least),
		ahead: model.Filled(n, model.None), behind: model.Filled(n, model.None),
		lines: map[*Instance]*line{}, lineOf: make([]*line, n),
		order: slices.Clone(p.Order), position: make([]int, n),
		parents: newDraftArcs(p, p.Parents), children: newDraftArcs(p, p.Children),
		late: newLimit(n, p.Deadline), dearer: newLimit(n, model.Inf), cheaper: newLimit(n, model.Inf),
		trial: newTrial(n), prospects: prospects{shared: make([]prospect, len(p.Platform.Machines))},
	}
	d.anyRelease = slices.Clone(d.release)
	in, out := slices.Clone(d.parents.start), slices.Clone(d.children.start)
	for _, e := range p.Edges {
		d.parents.arcs[in[e.To]] = draftArc{int32(e.From), out[e.From], p.estimates.Transfer(e.Data)}
		d.children.arcs[out[e.From]] = draftArc{int32(e.To), in[e.To], p.estimates.Transfer(e.Data)}
		in[e.To], out[e.From] = in[e.To]+1, out[e.From]+1
	}
	for i, t := range d.order {
		d.position[t], d.EST[t] = i, d.earliestStart(t)
		d.EFT[t] = d.EST[t] + d.duration[t]
	}
	d.LFT = d.late.finish
	d.renewAll(&d.late, d.order)
	for _, instance := range p.Fleet.Hired {
		if p.usable(instance.Machine) {
			d.inUse = append(d.inUse, d.line(instance))
		}
	}
	return d
}

// Assign puts the path under consideration in a position, and renews the windows that this changes.
func (d *Draft) Assign(at Position) {
	path, next := d.trial.path, d.following(at.line, at.after)
	d.sweepAround(at)
	d.insert(at, allowance{spare: model.Inf})
	d.moveAll()
	d.reorder(at.after, next)
	d.hire(at.line)
	for _, moved := range d.trial.moved {
		if t, l := moved.task, d.lineOf[moved.task]; l != nil {
			if slot := (Slot{l.instance, d.EST[t], d.EFT[t]}); slot != d.plan.Slots[t] {
				d.plan.Slots[t] = slot
				d.plan.Trace.Move(t, slot)
			}
		}
	}
	for _, t := range path {
		d.lineOf[t].busy += d.duration[t]
	}
	changed := slices.Clone(path)
	for _, neighbour := range [...]int{at.after, next} {
		if neighbour != model.None {
			changed = append(changed, neighbour)
		}
	}
	d.renew(&d.late, changed)
	d.renewLeases(append(d.movedLines(), at.line), changed)
	d.trial.forgetMoves()
}

// hire takes the path's instance into use. A service is bought anew for each task.
func (d *Draft) hire(l *line) {
	if path := d.trial.path; l.instance.Type.Billing == model.Service {
		d.unlink(path)
		for i := range path {
			bought := d.plan.Again(l.instance)
			d.plan.Fleet.Hire(bought)
			d.link(path[i:i+1], Position{d.line(bought), model.None})
		}
	} else if l.instance.Fresh() {
		d.plan.Fleet.Hire(l.instance)
		d.inUse = append(d.inUse, l)
	}
}

// Commit books every task where it stands.
func (d *Draft) Commit() {
	for _, t := range d.order {
		d.plan.Fleet.Book(d.plan.Slots[t])
	}
}

// Show puts the windows in the trace's table.
func (d *Draft) Show() { d.plan.Trace.showWindows(d.EST, d.EFT, d.LFT) }

// renewTransfers times the edges of some tasks.
func (d *Draft) renewTransfers(tasks []int) {
	for _, t := range tasks {
		for i, parent := range d.plan.Parents(t) {
			arc := &d.parents.of(t)[i]
			arc.transfer = d.transfer(parent.Task, t, parent.Data)
			d.children.arcs[arc.twin].transfer = arc.transfer
		}
		for i, child := range d.plan.Children(t) {
			arc := &d.children.of(t)[i]
			arc.transfer = d.transfer(t, child.Task, child.Data)
			d.parents.arcs[arc.twin].transfer = arc.transfer
		}
	}
}

func (d *Draft) transfer(parent, child int, data float64) float64 {
	if from, to := d.lineOf[parent], d.lineOf[child]; from != nil && to != nil {
		return d.plan.Transfer(from.instance, to.instance, data)
	}
	return d.plan.estimates.Transfer(data)
}

// earliestStart is kept small enough to be inlined.
func (d *Draft) earliestStart(t int) (start float64) {
	start = d.release[t]
	if ahead := d.ahead[t]; ahead >= 0 && d.EFT[ahead] > start {
		start = d.EFT[ahead]
	}
	for _, parent := range d.parents.of(t) {
		if there := d.EFT[parent.task] + parent.transfer; there > start {
			start = there
		}
	}
	return
}
