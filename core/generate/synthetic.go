package generate

import (
	"math"
	"slices"
)

// The range of both work and data in the Deadline-DDEP paper's experiment on
// graph size. The plain shapes use it too.
const weightLow, weightHigh = 5, 20

func (b *builder) weight() float64 { return b.Between(weightLow, weightHigh) }

func chain(b *builder, size int) {
	last := b.task("", b.weight(), 0)
	for range size - 1 {
		last = b.after(last, b.weight(), "", b.weight(), 0)
	}
}

func forkJoin(b *builder, size int) {
	fork := b.task("fork", b.weight(), 0)
	branches := make([]int, size-2)
	for i := range branches {
		branches[i] = b.after(fork, b.weight(), "branch", b.weight(), 0)
	}
	b.gather(branches, b.task("join", b.weight(), 0), weightLow, weightHigh)
}

// randomGraph follows Shao and others (2019), who give the weights and degrees
// from 1 to 10. The levels are reconstructed: about the square root of the size
// of them, with parents drawn from the two levels above.
func randomGraph(b *builder, size int) {
	const mostNeighbours = 10
	for range size {
		b.task("", b.weight(), 0)
	}
	widths := b.split(size, max(2, int(math.Sqrt(float64(size)))), 0.5)
	parents, children := make([][]int, size), make([]int, size)
	join := func(from, to int) {
		if children[from] < mostNeighbours && !slices.Contains(parents[to], from) {
			children[from]++
			parents[to] = append(parents[to], from)
			b.edge(from, to, b.weight())
		}
	}

	// The first tasks of the level two above, the level above, and this level.
	farthest, above, first := 0, 0, widths[0]
	for _, width := range widths[1:] {
		// First join the two levels in order, so that no task of either is left out.
		steps := max(first-above, width)
		for i := range steps {
			join(above+i*(first-above)/steps, first+i*width/steps)
		}
		for t := first; t < first+width; t++ {
			for range b.IntBetween(1, mostNeighbours) - len(parents[t]) {
				join(b.IntBetween(farthest, first-1), t)
			}
		}
		farthest, above, first = above, first, first+width
	}
}
