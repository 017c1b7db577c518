package layout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"fogpath/core/model"
)

func graph(n int, pairs ...int) *model.Graph {
	var edges []model.Edge
	for i := 0; i < len(pairs); i += 2 {
		edges = append(edges, model.Edge{From: pairs[i], To: pairs[i+1]})
	}
	g, _ := model.NewGraph(n, edges)
	return &g
}

// randomGraph gives each task up to two parents among the reach before it.
func randomGraph(seed uint64, n, reach int) *model.Graph {
	random := rand.New(rand.NewPCG(seed, 0))
	var pairs []int
	for t := 1; t < n; t++ {
		for range random.IntN(3) {
			pairs = append(pairs, t-1-random.IntN(min(t, reach)), t)
		}
	}
	return graph(n, pairs...)
}

// crossings tries every pair of edges that join the same two layers.
func crossings(g *model.Graph, nodes []Node) int {
	count := 0
	for i, a := range g.Edges {
		for _, b := range g.Edges[:i] {
			sameLayers := nodes[a.From].Layer == nodes[b.From].Layer && nodes[a.To].Layer == nodes[b.To].Layer
			if sameLayers && (nodes[a.From].Across-nodes[b.From].Across)*(nodes[a.To].Across-nodes[b.To].Across) < 0 {
				count++
			}
		}
	}
	return count
}

func TestEdgesPointForwardAndTasksKeepApart(t *testing.T) {
	for seed := range uint64(100) {
		g := randomGraph(seed, 1+int(seed), 8)
		nodes := Layered(g)
		for _, e := range g.Edges {
			if nodes[e.From].Layer >= nodes[e.To].Layer {
				t.Fatalf("seed %d: edge %v does not point forward", seed, e)
			}
		}
		for i, a := range nodes {
			for _, b := range nodes[:i] {
				if a.Layer == b.Layer && math.Abs(a.Across-b.Across) < 1-model.Epsilon {
					t.Fatalf("seed %d: %v and %v overlap", seed, a, b)
				}
			}
		}
	}
}

func TestAShuffledTreeHasNoCrossings(t *testing.T) {
	const n = 127
	name := rand.New(rand.NewPCG(1, 0)).Perm(n)
	var pairs []int
	for child := 1; child < n; child++ {
		pairs = append(pairs, name[(child-1)/2], name[child])
	}
	g := graph(n, pairs...)
	if count := crossings(g, Layered(g)); count != 0 {
		t.Errorf("%d crossings", count)
	}
}

func TestAnEntrySitsJustBeforeItsChild(t *testing.T) {
	if nodes := Layered(graph(5, 0, 1, 1, 2, 2, 3, 4, 3)); nodes[4].Layer != 2 {
		t.Errorf("the late entry is in layer %d, want 2", nodes[4].Layer)
	}
}

func TestAChainIsStraight(t *testing.T) {
	if nodes := Layered(graph(5, 0, 1, 1, 2)); nodes[0].Across != nodes[1].Across || nodes[1].Across != nodes[2].Across {
		t.Errorf("the chain lies at %v", nodes[:3])
	}
}

func TestAddingATaskKeepsTheOthersInOrder(t *testing.T) {
	pairs := []int{0, 1, 0, 2, 0, 3, 1, 4, 2, 4, 2, 5, 3, 5, 4, 6, 5, 6}
	before := Layered(graph(7, pairs...))
	for _, parent := range []int{0, 1, 3, 4, 5, 6} {
		after := Layered(graph(8, append(pairs, parent, 7)...))
		for a := range before {
			for b := range a {
				swapped := (before[a].Across < before[b].Across) != (after[a].Across < after[b].Across)
				if before[a].Layer != after[a].Layer || (before[a].Layer == before[b].Layer && swapped) {
					t.Errorf("a child of %d moved tasks %d and %d", parent, a, b)
				}
			}
		}
	}
}

func forkJoin(width int) *model.Graph {
	var pairs []int
	for t := 2; t < width+2; t++ {
		pairs = append(pairs, 0, t, t, 1)
	}
	return graph(width+2, pairs...)
}

func chain(n int) *model.Graph {
	var pairs []int
	for t := 1; t < n; t++ {
		pairs = append(pairs, t-1, t)
	}
	return graph(n, pairs...)
}

func TestCellsStayInTheBoxAndApart(t *testing.T) {
	const width, height, slack = 500, 260, 1e-6
	for i, g := range []*model.Graph{chain(1), chain(300), forkJoin(662), randomGraph(1, 400, 60), randomGraph(2, 12, 4)} {
		layers := NewLayers(Layered(g))
		for _, a := range []Arrangement{layers.Straight(width, height, Cell{2, 0.5}, 40), layers.Wrapped(width, height, 40)} {
			for task, p := range a.Centres {
				if math.Abs(p.X-width/2)+a.CellWidth/2 > width/2+slack || math.Abs(p.Y-height/2)+a.CellHeight/2 > height/2+slack {
					t.Fatalf("graph %d: task %d at %v leaves the box", i, task, p)
				}
				for _, q := range a.Centres[:task] {
					if math.Abs(p.X-q.X) < a.CellWidth-slack && math.Abs(p.Y-q.Y) < a.CellHeight-slack {
						t.Fatalf("graph %d: cells at %v and %v overlap", i, p, q)
					}
				}
			}
		}
	}
}

func TestWrappingUsesTheBox(t *testing.T) {
	for name, g := range map[string]*model.Graph{"wide": forkJoin(662), "deep": chain(50_000)} {
		a := NewLayers(Layered(g)).Wrapped(500, 260, 40)
		if used := a.CellWidth * a.CellHeight * float64(len(a.Centres)) / (500 * 260); used < 0.3 {
			t.Errorf("%s: cells cover %.2f of the box", name, used)
		}
	}
}

func BenchmarkLayered(b *testing.B) {
	for _, n := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			g := randomGraph(1, n, n/10)
			for b.Loop() {
				Layered(g)
			}
		})
	}
}
