// Package layout places a task graph in layers, with few crossings, and fits
// those layers into a box. Nothing in it recurses.
package layout

import (
	"slices"

	"fogpath/core/model"
)

// Node is a task's place in a layered drawing. Nodes of one layer are at least
// 1 apart.
type Node struct {
	Layer  int
	Across float64
}

// Layered lays out a graph in the manner of Sugiyama, Tagawa and Toda (1981),
// in O((n+e) log n).
func Layered(g *model.Graph) []Node {
	nodes := make([]Node, len(g.Order))
	assignLayers(g, nodes)
	tasks := len(nodes)
	g, nodes = withDummies(g, nodes)
	straighten(g, nodes, orderLayers(g, nodes))
	return nodes[:tasks]
}

// mostDummies bounds the dummy nodes, which could otherwise number n*e.
const mostDummies = 16

// withDummies gives each long edge a node in every layer that it passes, which
// keeps a way clear for it. A graph that needs too many gets none.
func withDummies(g *model.Graph, nodes []Node) (*model.Graph, []Node) {
	dummies := 0
	for _, e := range g.Edges {
		dummies += nodes[e.To].Layer - nodes[e.From].Layer - 1
	}
	if dummies == 0 || dummies > mostDummies {
		return g, nodes
	}
	edges := make([]model.Edge, 0, len(g.Edges)+dummies)
	for _, e := range g.Edges {
		for layer := nodes[e.From].Layer + 1; layer < nodes[e.To].Layer; layer++ {
			edges, e.From = append(edges, model.Edge{From: e.From, To: len(nodes)}), len(nodes)
			nodes = append(nodes, Node{Layer: layer})
		}
		edges = append(edges, e)
	}
	proper, _ := model.NewGraph(len(nodes), edges)
	return &proper, nodes
}

// assignLayers puts each task just after its last parent, and each entry just
// before its first child.
func assignLayers(g *model.Graph, nodes []Node) {
	for _, t := range g.Order {
		for _, parent := range g.Parents(t) {
			nodes[t].Layer = max(nodes[t].Layer, nodes[parent.Task].Layer+1)
		}
	}
	for t := range nodes {
		if children := g.Children(t); len(g.Parents(t)) == 0 && len(children) > 0 {
			first := len(nodes)
			for _, child := range children {
				first = min(first, nodes[child.Task].Layer)
			}
			nodes[t].Layer = first - 1
		}
	}
}

// straighteningPasses is even, which leaves the layers in their order.
const straighteningPasses = 4

// straighten moves each task towards its neighbours, keeping the order.
func straighten(g *model.Graph, nodes []Node, layers [][]int) {
	widest := 0
	for _, layer := range layers {
		widest = max(widest, len(layer))
	}
	for _, layer := range layers {
		for rank, t := range layer {
			nodes[t].Across = float64(rank) + float64(widest-len(layer))/2
		}
	}
	var pools []pool
	pass := func(wanted func(*model.Graph, []Node, int) float64) {
		for _, layer := range layers {
			pools = pools[:0]
			for rank, t := range layer {
				pools = addToPools(pools, wanted(g, nodes, t)-float64(rank))
			}
			rank := 0
			for _, p := range pools {
				shift := min(max(p.mean(), 0), float64(widest-len(layer)))
				for range p.count {
					nodes[layer[rank]].Across = shift + float64(rank)
					rank++
				}
			}
		}
	}
	for range straighteningPasses {
		pass(neighbourMean)
		slices.Reverse(layers)
	}
	pass(inLineWithChain)
}

// inLineWithChain puts an only child of an only parent level with it.
func inLineWithChain(g *model.Graph, nodes []Node, t int) float64 {
	if parents := g.Parents(t); len(parents) == 1 && len(g.Children(parents[0].Task)) == 1 {
		t = parents[0].Task
	}
	return nodes[t].Across
}

func neighbourMean(g *model.Graph, nodes []Node, t int) float64 {
	neighbours := pool{nodes[t].Across, 1}
	for _, arcs := range [][]model.Arc{g.Parents(t), g.Children(t)} {
		for _, arc := range arcs {
			neighbours.sum += nodes[arc.Task].Across
			neighbours.count++
		}
	}
	return neighbours.mean()
}

// pool is a run of tasks that press on each other, and so move as one.
type pool struct {
	sum   float64
	count int
}

func (p pool) mean() float64 { return p.sum / float64(p.count) }

// addToPools is a step of isotonic regression by pooling adjacent violators.
func addToPools(pools []pool, wanted float64) []pool {
	next := pool{wanted, 1}
	for len(pools) > 0 && pools[len(pools)-1].mean() > next.mean() {
		last := pools[len(pools)-1]
		next, pools = pool{next.sum + last.sum, next.count + last.count}, pools[:len(pools)-1]
	}
	return append(pools, next)
}
