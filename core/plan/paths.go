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
		const dummyExit = -2
		var exits []model.Arc
		for _, t := range p.Exits() {
			exits = append(exits, model.Arc{Task: t})
		}
		e, assigned := p.Estimates(), make([]bool, len(p.Tasks))
		criticalParent := func(t int) int {
			parents := exits
			if t != dummyExit {
				parents = p.Parents(t)
			}
			return Greatest(parents, func(parent model.Arc) float64 {
				if assigned[parent.Task] {
					return -model.Inf
				}
				return eft[parent.Task] + e.Transfer(parent.Data)
			})
		}
		for stack := []int{dummyExit}; len(stack) > 0; {
			var path []int
			for t := criticalParent(stack[len(stack)-1]); t != model.None; t = criticalParent(t) {
				path = append(path, t)
				assigned[t] = true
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

// DataBetween is the data on the edge from a parent to its child.
func (p *Plan) DataBetween(parent, child int) float64 {
	parents := p.Parents(child)
	return parents[slices.IndexFunc(parents, func(arc model.Arc) bool { return arc.Task == parent })].Data
}
