package plan

import (
	"iter"
	"slices"

	"fogpath/core/model"
)

// PartialCriticalPaths is the driver of the PCP algorithms: AssignParents, from
// a dummy exit task, with a stack in place of the papers' recursion. It yields
// each path first task first. The caller assigns it and renews eft in place.
func (p *Plan) PartialCriticalPaths(eft []float64) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		waiting := newUnassignedParents(p)
		criticalParent := func(t int) int { return waiting.critical(t, eft) }
		for stack := []int{len(p.Tasks)}; len(stack) > 0; {
			var path []int
			for t := criticalParent(stack[len(stack)-1]); t != model.None; t = criticalParent(t) {
				path = append(path, t)
				waiting.assigned[t] = true
			}
			if path == nil {
				stack = stack[:len(stack)-1]
				continue
			}
			stack = append(stack, path...) // the path's first task ends up on top
			slices.Reverse(path)
			if !yield(path) {
				return
			}
		}
	}
}

// unassignedParents lists each task's parents, and after the last task's the exits,
// with their mean transfer times. The lists shed the assigned as they are read,
// since a task with many parents is asked once for each.
type unassignedParents struct {
	lists    [][]timedArc
	assigned []bool
}

type timedArc struct {
	task     int
	transfer float64
}

func newUnassignedParents(p *Plan) unassignedParents {
	e, n := p.Estimates(), len(p.Tasks)
	lists, arcs := make([][]timedArc, n+1), make([]timedArc, 0, len(p.Edges))
	for t := range n {
		for _, parent := range p.Parents(t) {
			arcs = append(arcs, timedArc{parent.Task, e.Transfer(parent.Data)})
		}
		if lists[t], arcs = arcs, arcs[len(arcs):]; len(p.Children(t)) == 0 {
			lists[n] = append(lists[n], timedArc{t, e.Transfer(0)})
		}
	}
	return unassignedParents{lists, make([]bool, n)}
}

// critical is the one whose data comes last, or model.None. Ties go to the earlier task.
func (u unassignedParents) critical(t int, eft []float64) int {
	list, best, last := u.lists[t], model.None, -model.Inf
	for i := 0; i < len(list); i++ {
		parent := list[i]
		if u.assigned[parent.task] {
			list[i], list, i = list[len(list)-1], list[:len(list)-1], i-1
		} else if arrival := eft[parent.task] + parent.transfer; exceeds(parent.task, arrival, best, last) {
			best, last = parent.task, arrival
		}
	}
	u.lists[t] = list
	return best
}

// DataBetween is the data on the edge from a parent to its child.
func (p *Plan) DataBetween(parent, child int) float64 {
	parents := p.Parents(child)
	return parents[slices.IndexFunc(parents, func(arc model.Arc) bool { return arc.Task == parent })].Data
}
