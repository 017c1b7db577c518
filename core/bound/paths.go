package bound

import (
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
}

// neighbour is a parent or child, with times measured from its end of the workflow.
type neighbour struct{ begins, time, delivers float64 }

func relax(h *hardware, w *model.Workflow) *relaxation {
	n := len(w.Tasks)
	r := &relaxation{hardware: h, w: w, head: make([]float64, n), time: make([]float64, n), tail: make([]float64, n), finish: w.Arrival}
	var finishes [][]float64
	if h.small {
		finishes = make([][]float64, n)
	}
	for _, t := range w.Order {
		r.time[t] = h.leastTime(&w.Tasks[t])
		if r.head[t] = max(w.Arrival, r.gather(w.Parents(t), r.head)); h.small {
			r.head[t], finishes[t] = r.onEachMachine(t, finishes)
		}
	}
	for _, t := range slices.Backward(w.Order) {
		r.tail[t] = r.gather(w.Children(t), r.tail)
		done := r.head[t] + r.time[t]
		if h.small {
			done = max(done, slices.Min(finishes[t]))
		}
		r.finish = max(r.finish, done+r.tail[t])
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
	model.SortBy(r.neighbours, func(n neighbour) float64 { return -n.delivers })
	best, first, busy, done := model.Inf, model.Inf, 0.0, 0.0
	for _, kept := range r.neighbours {
		best = min(best, max(done, kept.delivers))
		if r.allServices {
			return best
		}
		first, busy = min(first, kept.begins), busy+kept.time
		done = max(done, kept.begins+kept.time, first+busy)
	}
	return min(best, done)
}

// onEachMachine returns a task's soonest start, and its soonest finish on each
// machine, as if each parent could run on all machines at once.
func (r *relaxation) onEachMachine(t int, finishes [][]float64) (head float64, own []float64) {
	own = make([]float64, len(r.Machines))
	for m := range own {
		own[m] = max(r.head[t], r.release(r.w, t, m))
	}
	leaves, reaches := make([]float64, len(r.Sites)), make([]float64, len(r.Sites))
	for _, parent := range r.w.Parents(t) {
		for site := range leaves {
			leaves[site], reaches[site] = model.Inf, model.Inf
		}
		for m, finish := range finishes[parent.Task] {
			leaves[r.Machines[m].Site] = min(leaves[r.Machines[m].Site], finish)
		}
		for from := range leaves {
			for to := range reaches {
				reaches[to] = min(reaches[to], leaves[from]+r.Link(from, to).Time(parent.Data))
			}
		}
		for m, finish := range finishes[parent.Task] {
			ready := reaches[r.Machines[m].Site]
			if r.Machines[m].Billing != model.Service {
				ready = min(ready, finish)
			}
			own[m] = max(own[m], ready)
		}
	}
	head = model.Inf
	for m := range own {
		time := r.RunTime(&r.w.Tasks[t], m)
		if time < model.Inf {
			head = min(head, own[m])
		}
		own[m] += time
	}
	return head, own
}
