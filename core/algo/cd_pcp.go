package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// CDPCP lets a path policy choose services for each partial critical path, but
// keeps only the resulting times, as sub-deadlines. It then gives each task the
// cheapest machine that meets its own (Abrishami, Naghibzadeh and Epema, 2012).
//
// Ours: the formula that shares out a path's leftover time, and planning as in
// IC-PCPD2, which on services alone is the paper's rule.
func CDPCP(p *plan.Plan, policy Policy) {
	planBySubDeadlines(p, distributeDeadline(p, func(w *plan.Windows, tasks []int) (starts, finishes []float64) {
		path := newServicePath(p, w, tasks, func(int) bool { return true })
		policy.choose(path)
		starts, finishes = path.times()
		last := len(tasks) - 1
		leftover, begin, end := w.LFT[tasks[last]]-finishes[last], starts[0], finishes[last]
		room := model.Inf // no task from here on may be pushed past its LFT
		for i, t := range slices.Backward(tasks) {
			room = min(room, w.LFT[t]-finishes[i])
			shift := min(room, float64(leftover*plan.Ratio(finishes[i]-begin, end-begin)))
			starts[i], finishes[i] = starts[i]+shift, finishes[i]+shift
		}
		return starts, finishes
	}))
}
