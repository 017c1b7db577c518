package bound

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// relaxation is a workflow with the whole platform to itself.
type relaxation struct {
	*hardware
	w *model.Workflow
	// Each task starts no sooner than head, runs at least time, and is followed by at least tail.
	head, time, tail []float64
	finish           float64
	neighbours       []neighbour
}

// neighbour is a parent or child, with times measured from its end of the workflow.
type neighbour struct{ begins, time, delivers float64 }

func relax(h *hardware, w *model.Workflow) *relaxation {
	n := len(w.Tasks)
	r := &relaxation{hardware: h, w: w, head: make([]float64, n), time: make([]float64, n), tail: make([]float64, n), finish: w.Arrival}
	for _, t := range w.Order {
		r.time[t] = h.leastTime(&w.Tasks[t])
		r.head[t] = max(w.Arrival, r.gather(w.Parents(t), r.head))
	}
	for _, t := range slices.Backward(w.Order) {
		r.tail[t] = r.gather(w.Children(t), r.tail)
		r.finish = max(r.finish, r.head[t]+r.time[t]+r.tail[t])
	}
	return r
}

// gather bounds the wait for a task's neighbours on one side. Each either sends
// its data over a link, or takes its turn on the task's own instance; it is best
// to keep those whose data would come last (Colin and Chrétienne, 1991).
func (r *relaxation) gather(arcs []model.Arc, begins []float64) float64 {
	r.neighbours = r.neighbours[:0]
	for _, arc := range arcs {
		t := arc.Task
		r.neighbours = append(r.neighbours, neighbour{begins[t], r.time[t], begins[t] + r.time[t] + r.bestLink.Time(arc.Data)})
	}
	slices.SortStableFunc(r.neighbours, func(a, b neighbour) int { return cmp.Compare(b.delivers, a.delivers) })
	best, first, busy, done := model.Inf, model.Inf, 0.0, 0.0
	for _, kept := range r.neighbours {
		best = min(best, max(done, kept.delivers))
		first, busy = min(first, kept.begins), busy+kept.time
		done = max(done, kept.begins+kept.time, first+busy)
	}
	return min(best, done)
}
