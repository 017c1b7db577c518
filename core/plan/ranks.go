package plan

import (
	"iter"
	"slices"

	"fogpath/core/model"
)

// UpwardRanks is the longest path from each task's start to the end, at mean
// run and transfer times.
func (p *Plan) UpwardRanks() []float64 {
	e, ranks := p.Estimates(), make([]float64, len(p.Tasks))
	for _, t := range slices.Backward(p.Order) {
		longest := 0.0
		for _, child := range p.Children(t) {
			longest = model.Later(longest, e.Transfer(child.Data)+ranks[child.Task])
		}
		ranks[t] = e.Mean[t] + longest
	}
	return ranks
}

// DownwardRanks is the longest path from the beginning to each task's start,
// at mean run and transfer times.
func (p *Plan) DownwardRanks() []float64 {
	e, ranks := p.Estimates(), make([]float64, len(p.Tasks))
	for _, t := range p.Order {
		for _, parent := range p.Parents(t) {
			ranks[t] = model.Later(ranks[t], ranks[parent.Task]+e.Mean[parent.Task]+e.Transfer(parent.Data))
		}
	}
	return ranks
}

// ByPriority yields, each time, the task of highest priority among those whose
// parents have been yielded. Ties go to the earlier task. A plain sort would not
// do: a child's priority can equal or exceed its parent's.
func (p *Plan) ByPriority(priority []float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		ready := Queue{entries: make([]queueEntry, 0, len(p.Tasks))}
		push := func(t int) { ready.Push(t, -priority[t]) }
		frontier := p.NewFrontier(push)
		for ready.Len() > 0 {
			t := ready.Pop()
			if !yield(t) {
				return
			}
			frontier.Done(t)
		}
	}
}

// Frontier announces each task as the last of its parents is done.
type Frontier struct {
	graph   *model.Graph
	waiting []int
	ready   func(t int)
}

// NewFrontier announces the entry tasks at once.
func (p *Plan) NewFrontier(ready func(t int)) Frontier {
	f := Frontier{graph: &p.Graph, waiting: make([]int, len(p.Tasks)), ready: ready}
	for t := range f.waiting {
		if f.waiting[t] = len(p.Parents(t)); f.waiting[t] == 0 {
			ready(t)
		}
	}
	return f
}

// Done announces the children that waited only for t.
func (f Frontier) Done(t int) {
	for _, child := range f.graph.Children(t) {
		if f.waiting[child.Task]--; f.waiting[child.Task] == 0 {
			f.ready(child.Task)
		}
	}
}

// Exits lists the tasks that have no children.
func (p *Plan) Exits() []int {
	return slices.DeleteFunc(model.Indexes(len(p.Tasks)), func(t int) bool { return len(p.Children(t)) > 0 })
}

// Greatest is the task of the arc with the greatest value, or model.None if every
// value is -Inf. Ties go to the earlier task.
func Greatest(arcs []model.Arc, value func(model.Arc) float64) int {
	best, greatest := model.None, -model.Inf
	for _, arc := range arcs {
		if v := value(arc); exceeds(arc.Task, v, best, greatest) {
			best, greatest = arc.Task, v
		}
	}
	return best
}

func exceeds(t int, value float64, best int, greatest float64) bool {
	return !model.Less(value, greatest) && (t < best || model.Less(greatest, value))
}
