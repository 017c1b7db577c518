package algo

import (
	"cmp"
	"iter"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// DDEP takes the tasks in waves, by falling dynamic essential path, and appends
// each to the instance that finishes it first. It is the makespan form of
// Deadline-DDEP, reconstructed from the prose of Shao, Xie, Xin and Yang, 2019.
// O(e + n·instances).
func DDEP(p *plan.Plan) {
	paths := newEssentialPaths(p)
	for wave := range paths.waves() {
		if p.Trace != nil {
			paths.estimateRest()
			p.Trace.Show(depColumn, paths.dep)
			p.Trace.Say(wave, "The next wave of ready tasks, longest essential path first, is %s.", p.Names(wave))
		}
		for _, t := range wave {
			slot := p.EarliestEnd(t)
			paths.freeze(t, slot.Instance)
			placeSoonest(p, t, slot, p.Ends)
		}
	}
}

var depColumn = trace.Column{Name: "DEP", Meaning: "Dynamic essential path: the longest path up to its finish, at real times where placed and mean times elsewhere", Unit: "s"}

// essentialPaths keeps each task's DEP: a path length that ignores queueing.
type essentialPaths struct {
	p   *plan.Plan
	dep []float64
	// later is the tasks beyond the present wave, parents first.
	later []int
}

func newEssentialPaths(p *plan.Plan) *essentialPaths {
	return &essentialPaths{p: p, dep: make([]float64, len(p.Tasks))}
}

// waves yields all the tasks whose parents are placed, by falling DEP, until
// none is left. Ties go to the earlier task.
func (e *essentialPaths) waves() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		// The model's order is breadth first, so each wave is a stretch of it.
		for e.later = e.p.Order; len(e.later) > 0; {
			size := 0
			for size < len(e.later) && !slices.ContainsFunc(e.p.Parents(e.later[size]), func(a model.Arc) bool { return !e.p.Placed(a.Task) }) {
				size++
			}
			wave := slices.Clone(e.later[:size])
			e.later = e.later[size:]
			e.estimate(wave)
			slices.SortFunc(wave, func(a, b int) int { return cmp.Or(model.Compare(e.dep[b], e.dep[a]), a-b) })
			if !yield(wave) {
				return
			}
		}
	}
}

// estimate is equation 7, for unplaced tasks.
func (e *essentialPaths) estimate(tasks []int) {
	estimates, dep := e.p.Estimates(), e.dep
	for _, t := range tasks {
		longest := 0.0
		for _, parent := range e.p.Parents(t) {
			longest = model.Later(longest, dep[parent.Task]+estimates.Transfer(parent.Data))
		}
		dep[t] = estimates.Mean[t] + longest
	}
}

func (e *essentialPaths) estimateRest() { e.estimate(e.later) }

// freeze is equations 9 and 11, for a task as it is placed.
func (e *essentialPaths) freeze(t int, instance *plan.Instance) {
	longest := 0.0
	for _, parent := range e.p.Parents(t) {
		longest = model.Later(longest, e.dep[parent.Task]+e.p.Transfer(e.p.Slots[parent.Task].Instance, instance, parent.Data))
	}
	e.dep[t] = e.p.RunTime(t, instance.Machine) + longest
	e.p.Trace.ShowCell(depColumn, t, e.dep[t])
}
