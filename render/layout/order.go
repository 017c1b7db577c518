package layout

import (
	"slices"

	"fogpath/core/model"
)

const orderingSweeps = 8

// ordering is the order of the tasks within each layer.
type ordering struct {
	graph  *model.Graph
	nodes  []Node
	layers [][]int
	rank   []int
}

// orderLayers sorts layers by the barycentres of their neighbours, down and up
// in turn. It starts from the scenario's own order and leaves that only for
// strictly fewer crossings, so a small edit seldom moves other tasks.
func orderLayers(g *model.Graph, nodes []Node) [][]int {
	o := ordering{graph: g, nodes: nodes, layers: group(nodes), rank: make([]int, len(nodes))}
	for _, layer := range o.layers {
		o.renumber(layer)
	}
	best, fewest := slices.Clone(o.rank), o.crossings()
	keys := make([]float64, len(nodes))
	for sweep := 0; sweep < orderingSweeps && fewest > 0; sweep++ {
		for i := range o.layers {
			if sweep%2 == 0 {
				o.sortLayer(o.layers[i], g.Parents, keys)
			} else {
				o.sortLayer(o.layers[len(o.layers)-1-i], g.Children, keys)
			}
		}
		if count := o.crossings(); count < fewest {
			fewest = count
			copy(best, o.rank)
		}
	}
	for t, rank := range best {
		o.layers[nodes[t].Layer][rank] = t
	}
	return o.layers
}

// group lists the tasks of each layer, in order of index.
func group(nodes []Node) [][]int {
	layers := 0
	for _, node := range nodes {
		layers = max(layers, node.Layer+1)
	}
	return Buckets(len(nodes), layers, func(t int) int { return nodes[t].Layer })
}

// Buckets sorts the numbers below n into lists, and leaves out those whose
// bucket is model.None. The lists share one array.
func Buckets(n, buckets int, bucket func(int) int) [][]int {
	sizes := make([]int, buckets)
	for i := range n {
		if b := bucket(i); b != model.None {
			sizes[b]++
		}
	}
	lists, room := make([][]int, buckets), make([]int, n)
	for b, size := range sizes {
		lists[b], room = room[:0:size], room[size:]
	}
	for i := range n {
		if b := bucket(i); b != model.None {
			lists[b] = append(lists[b], i)
		}
	}
	return lists
}

func (o *ordering) renumber(layer []int) {
	for rank, t := range layer {
		o.rank[t] = rank
	}
}

// position runs from 0 to 1, so that layers of different sizes compare.
func (o *ordering) position(t int) float64 {
	return (float64(o.rank[t]) + 0.5) / float64(len(o.layers[o.nodes[t].Layer]))
}

func (o *ordering) sortLayer(layer []int, neighbours func(int) []model.Arc, keys []float64) {
	for _, t := range layer {
		keys[t] = o.position(t)
		if arcs := neighbours(t); len(arcs) > 0 {
			sum := 0.0
			for _, arc := range arcs {
				sum += o.position(arc.Task)
			}
			keys[t] = sum / float64(len(arcs))
		}
	}
	model.SortBy(layer, func(t int) float64 { return keys[t] })
	o.renumber(layer)
}

// crossings counts the crossings of edges between adjacent layers, with a
// Fenwick tree over the ranks of the edges' far ends.
func (o *ordering) crossings() int {
	count := 0
	for l := 1; l < len(o.layers); l++ {
		tree := make([]int, len(o.layers[l])+1)
		for _, t := range o.layers[l-1] {
			children := o.graph.Children(t)
			for _, child := range children {
				if o.nodes[child.Task].Layer == l {
					for i := o.rank[child.Task] + 1; i < len(tree); i += i & -i {
						count += tree[i]
					}
				}
			}
			for _, child := range children {
				if o.nodes[child.Task].Layer == l {
					for i := o.rank[child.Task]; i > 0; i -= i & -i {
						tree[i]++
					}
				}
			}
		}
	}
	return count
}
