package plan

import (
	"slices"

	"fogpath/core/model"
)

// Windows holds each task's earliest start, earliest finish and latest finish.
// A task not yet pinned takes its least run time, and edges their mean transfer.
type Windows struct {
	EST, EFT, LFT []float64
	Pinned        []bool

	plan     *Plan
	releases []float64
	position []int
	queued   []bool
	stale    Queue
}

// NewWindows works out the windows with nothing pinned, in O(n+e).
func (p *Plan) NewWindows() *Windows {
	n := len(p.Tasks)
	w := &Windows{
		EST: make([]float64, n), EFT: make([]float64, n), LFT: make([]float64, n), Pinned: make([]bool, n),
		plan: p, releases: p.Releases(), position: make([]int, n), queued: make([]bool, n),
	}
	for i, t := range p.Order {
		w.position[t] = i
		w.renewEarliest(t)
	}
	for _, t := range slices.Backward(p.Order) {
		w.renewLatest(t)
	}
	return w
}

// LST is the latest that a task can start: for a pinned one, its pinned start.
func (w *Windows) LST(t int) float64 {
	if w.Pinned[t] {
		return w.EST[t]
	}
	return w.LFT[t] - w.plan.estimates.Least[t]
}

func (w *Windows) renewEarliest(t int) (changed bool) {
	e, start := w.plan.Estimates(), w.releases[t]
	for _, parent := range w.plan.Parents(t) {
		start = model.Later(start, w.EFT[parent.Task]+e.Transfer(parent.Data))
	}
	changed = start != w.EST[t]
	w.EST[t], w.EFT[t] = start, start+e.Least[t]
	return changed
}

func (w *Windows) renewLatest(t int) (changed bool) {
	e, finish := w.plan.Estimates(), w.plan.Deadline
	for _, child := range w.plan.Children(t) {
		if latest := w.LST(child.Task) - e.Transfer(child.Data); latest < finish {
			finish = latest
		}
	}
	changed, w.LFT[t] = finish != w.LFT[t], finish
	return changed
}

// Pin fixes the times of some tasks, and renews just the windows that depend on them.
func (w *Windows) Pin(tasks []int, starts, finishes []float64) {
	for i, t := range tasks {
		w.Pinned[t], w.EST[t], w.EFT[t] = true, starts[i], finishes[i]
	}
	w.spread(tasks, w.plan.Children, 1, w.renewEarliest)
	w.spread(tasks, w.plan.Parents, -1, w.renewLatest)
}

// spread renews the unpinned tasks that follow some tasks in one direction, in
// order, for as long as something changes.
func (w *Windows) spread(from []int, next func(int) []model.Arc, direction int, renew func(int) bool) {
	touch := func(t int) {
		for _, arc := range next(t) {
			if !w.Pinned[arc.Task] && !w.queued[arc.Task] {
				w.queued[arc.Task] = true
				w.stale.Push(arc.Task, float64(direction*w.position[arc.Task]))
			}
		}
	}
	for _, t := range from {
		touch(t)
	}
	for w.stale.Len() > 0 {
		t := w.stale.Pop()
		if w.queued[t] = false; renew(t) {
			touch(t)
		}
	}
}

// Show puts the windows in the trace's table.
func (w *Windows) Show() { w.plan.Trace.showWindows(w.EST, w.EFT, w.LFT) }

// Between lists, parents first, the unpinned tasks that can be reached from
// first without passing a pinned task or going beyond last.
func (w *Windows) Between(first, last int) []int {
	tasks := []int{first}
	w.spread(tasks, w.plan.Children, 1, func(t int) bool {
		if w.position[t] <= w.position[last] {
			tasks = append(tasks, t)
		}
		return w.position[t] < w.position[last]
	})
	return tasks
}
