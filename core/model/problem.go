// Package model holds the compiled problem that every algorithm reads, and the
// schedule that every algorithm returns. Ids are indexes into flat slices.
// Units are seconds and megabytes; an absent limit is +Inf.
package model

import (
	"cmp"
	"slices"
)

// None stands for an absent index.
const None = -1

// Problem is a validated scenario with its names resolved.
type Problem struct {
	Platform  *Platform
	Workflows []*Workflow
	Seed      int64
}

// Workflow is a task graph and its constraints. Tasks are numbered from 0
// within their workflow.
type Workflow struct {
	Graph
	ID      string
	Tasks   []Task
	Arrival float64
	// Deadline is an absolute time: the arrival is already added.
	Deadline float64
	Budget   float64
	// Origin is the site that inputs leave from, or None.
	Origin int
}

// TaskCount is the number of tasks in all workflows.
func (p *Problem) TaskCount() int {
	count := 0
	for _, w := range p.Workflows {
		count += len(w.Tasks)
	}
	return count
}

// TaskName is a task's id, after its workflow's where there are several.
func (p *Problem) TaskName(workflow, task int) string {
	w := p.Workflows[workflow]
	if len(p.Workflows) == 1 {
		return w.Tasks[task].ID
	}
	return w.ID + "/" + w.Tasks[task].ID
}

// ByArrival lists the workflows as they arrive; ties keep the scenario's order.
func (p *Problem) ByArrival() []int {
	order := Indexes(len(p.Workflows))
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(p.Workflows[a].Arrival, p.Workflows[b].Arrival)
	})
	return order
}

// Indexes returns 0, 1, ... n-1.
func Indexes(n int) []int {
	indexes := make([]int, n)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// Parallelism is the most tasks on one level, where a task's level is the
// number of edges on the longest path to it.
func (w *Workflow) Parallelism() int {
	level, width, widest := make([]int, len(w.Order)), make([]int, len(w.Order)), 0
	for _, t := range w.Order {
		for _, parent := range w.Parents(t) {
			level[t] = max(level[t], level[parent.Task]+1)
		}
		width[level[t]]++
		widest = max(widest, width[level[t]])
	}
	return widest
}
