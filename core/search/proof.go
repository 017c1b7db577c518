package search

import (
	"math"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

// attempt is one run of the tree search.
type attempt struct {
	*run
	work, unitsLeft int
	// doubt is the least objective of a solution that the tree allowed and the
	// checker did not: the tree knows only the sum of the workflows' budgets.
	doubt float64
}

func (a *attempt) Offer(solution *space.Solution) float64 {
	if m := a.consider(exhaustion, a.space.Write(solution)); !a.keeps(m.Grade) {
		a.doubt = min(a.doubt, a.objective(m.Grade))
	}
	return a.limit()
}

func (a *attempt) Spend(work int) bool {
	if a.work += work; a.work < a.unit {
		return true
	}
	a.work, a.unitsLeft = 0, a.unitsLeft-1
	return a.tick() && a.unitsLeft > 0
}

// exhaust searches for up to so many units for schedules within a limit. If it
// gets to the end it raises the bound, and reports true.
func (r *run) exhaust(limit float64, units int) bool {
	if !r.going() || r.Impossible || units == 0 {
		return false
	}
	a := &attempt{run: r, unitsLeft: units, doubt: model.Inf}
	if !r.tree.Run(limit, a) {
		return false
	}
	limit = min(limit, r.limit())
	switch {
	case a.doubt <= limit && a.doubt < model.Inf:
		return false
	case limit == model.Inf:
		r.Impossible = true
	case limit == r.limit():
		r.Bound = r.objective(r.Grade)
	case r.grain > 0:
		r.Bound = max(r.Bound, (math.Floor(limit/r.grain)+1)*r.grain)
	default:
		r.Bound = max(r.Bound, limit)
	}
	return true
}

// raiseBound spends a little on limits that are easier to refute than the best
// schedule's, so that a search that never ends still leaves a better bound.
func (r *run) raiseBound() {
	const probes, units = 6, 4
	tooHard := r.limit()
	for i := 0; i < probes && tooHard < model.Inf && r.Bound < tooHard; i++ {
		if limit := (r.Bound + tooHard) / 2; !r.exhaust(limit, units) {
			tooHard = limit
		}
		tooHard = min(tooHard, r.limit())
	}
}
