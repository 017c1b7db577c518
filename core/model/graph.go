package model

import (
	"fmt"
	"slices"
	"strings"
)

// Edge says that From must finish, and send Data, before To starts.
type Edge struct {
	From, To int
	Data     float64
}

// Arc is an edge as one of its ends sees it: Task is the other end.
type Arc struct {
	Task int
	Data float64
}

// Graph is a directed acyclic graph in compressed rows.
type Graph struct {
	Edges []Edge
	// Order lists the tasks with every parent before its children.
	Order             []int
	parents, children rows
}

type rows struct {
	start []int
	arcs  []Arc
}

func (r *rows) of(t int) []Arc { return r.arcs[r.start[t]:r.start[t+1]] }

// Parents lists the edges into t.
func (g *Graph) Parents(t int) []Arc { return g.parents.of(t) }

// Children lists the edges out of t.
func (g *Graph) Children(t int) []Arc { return g.children.of(t) }

// NewGraph indexes the edges among n tasks in O(n+e). If they hold a cycle, it
// also returns the tasks of one, in order, and the graph's Order is incomplete.
func NewGraph(n int, edges []Edge) (g Graph, cycle []int) {
	g = Graph{
		Edges:    edges,
		Order:    make([]int, 0, n),
		parents:  newRows(n, edges, func(e Edge) (int, int) { return e.To, e.From }),
		children: newRows(n, edges, func(e Edge) (int, int) { return e.From, e.To }),
	}
	waiting := make([]int, n)
	for t := range n {
		if waiting[t] = len(g.Parents(t)); waiting[t] == 0 {
			g.Order = append(g.Order, t)
		}
	}
	for i := 0; i < len(g.Order); i++ {
		for _, child := range g.Children(g.Order[i]) {
			if waiting[child.Task]--; waiting[child.Task] == 0 {
				g.Order = append(g.Order, child.Task)
			}
		}
	}
	if len(g.Order) < n {
		return g, g.findCycle(waiting)
	}
	return g, nil
}

func newRows(n int, edges []Edge, ends func(Edge) (row, other int)) rows {
	r := rows{start: make([]int, n+2), arcs: make([]Arc, len(edges))}
	for _, e := range edges {
		row, _ := ends(e)
		r.start[row+2]++
	}
	for i := 2; i < len(r.start); i++ {
		r.start[i] += r.start[i-1]
	}
	for _, e := range edges {
		row, other := ends(e)
		r.arcs[r.start[row+1]] = Arc{other, e.Data}
		r.start[row+1]++
	}
	return r
}

// findCycle walks back through unordered tasks: each has an unordered parent,
// so the walk must meet itself. The cycle starts at its lowest task.
func (g *Graph) findCycle(waiting []int) []int {
	var walk []int
	step := make([]int, len(waiting))
	t := slices.IndexFunc(waiting, func(count int) bool { return count > 0 })
	for step[t] == 0 {
		walk = append(walk, t)
		step[t] = len(walk)
		parents := g.Parents(t)
		t = parents[slices.IndexFunc(parents, func(a Arc) bool { return waiting[a.Task] > 0 })].Task
	}
	cycle := walk[step[t]-1:]
	slices.Reverse(cycle)
	lowest := slices.Index(cycle, slices.Min(cycle))
	return slices.Concat(cycle[lowest:], cycle[:lowest])
}

// DescribeCycle writes "a -> b -> a", leaving out the end of a long cycle.
func DescribeCycle(cycle []int, name func(t int) string) string {
	const mostNamed = 100
	var names []string
	for _, t := range cycle[:min(len(cycle), mostNamed)] {
		names = append(names, name(t))
	}
	if len(cycle) > mostNamed {
		names = append(names, fmt.Sprintf("(%d more)", len(cycle)-mostNamed))
	}
	return strings.Join(append(names, names[0]), " -> ")
}
