package algo

import (
	"slices"

	"fogpath/core/model"
)

// mostTrackedExits bounds the tables of exitPaths.
const mostTrackedExits = 16

// exitPaths renews the exit tasks' DEP without visiting every unplaced task,
// which is quadratic on a deep graph. Each path to an unplaced exit leaves the
// placed tasks by one edge, and its length from there on never changes.
type exitPaths struct {
	*essentialPaths
	exits []int
	// onward[i][t] is the longest way from t's start to the finish of exit i.
	onward [][]float64
	// leaving is the edges from placed to unplaced tasks.
	leaving []model.Edge
}

// renew takes the wave that was placed last.
func (e *exitPaths) renew(placed []int) {
	p := e.p
	e.leaving = slices.DeleteFunc(e.leaving, func(edge model.Edge) bool { return p.Placed(edge.To) })
	for _, t := range placed {
		for _, child := range p.Children(t) {
			e.leaving = append(e.leaving, model.Edge{From: t, To: child.Task, Data: child.Data})
		}
	}
	shorter := placed != nil && len(e.exits) <= mostTrackedExits && len(e.exits)*len(e.leaving) < len(e.later)
	if !shorter || p.Trace != nil { // an explanation shows every task's DEP
		e.estimateRest()
	}
	if !shorter {
		return
	}
	for i, exit := range e.exits {
		if len(e.onward) == i {
			e.onward = append(e.onward, e.waysTo(exit))
		}
		if p.Placed(exit) {
			continue
		}
		e.dep[exit] = 0
		for _, edge := range e.leaving {
			e.dep[exit] = model.Later(e.dep[exit], e.dep[edge.From]+p.Estimates().Transfer(edge.Data)+e.onward[i][edge.To])
		}
	}
}

// waysTo is -Inf for a task that does not lead to the exit.
func (e *exitPaths) waysTo(exit int) []float64 {
	estimates, ways := e.p.Estimates(), model.Filled(len(e.p.Tasks), -model.Inf)
	ways[exit] = 0
	for _, t := range slices.Backward(e.p.Order) {
		for _, child := range e.p.Children(t) {
			ways[t] = model.Later(ways[t], estimates.Transfer(child.Data)+ways[child.Task])
		}
		ways[t] += estimates.Mean[t]
	}
	return ways
}
