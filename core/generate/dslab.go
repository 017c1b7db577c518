package generate

import (
	"math"
	"slices"
)

// DSLabMIPS is the processor that speed 1 stands for in the DSL families. It
// makes a task about ten seconds' work, like a Montage task, so that the same
// platforms suit both.
const DSLabMIPS = 250_000

// dsLab follows the published settings of Velociraptor, the CPEA paper's
// simulator. The entry task's input, drawn like an edge, is our addition: it
// makes the distance from the origin matter.
func dsLab(b *builder, size int) {
	const instructions, dataLow, dataHigh = 900_000, 2, 15
	for t := range size {
		b.task("", b.Between(2.9, 3)*instructions/DSLabMIPS, 0)
		b.Tasks[t].Memory, b.Tasks[t].Disk = float64(b.IntBetween(20, 4000)), float64(b.IntBetween(1, 400))
	}
	b.Tasks[0].Input = rounded(b.Between(dataLow, dataHigh))

	density := b.Between(0, 0.05)
	hasParent := make([]bool, size)
	for t := range size - 1 {
		wanted := max(1, int(math.Round(density*float64(size-t))))
		var children []int
		for len(children) < wanted {
			if child := b.IntBetween(t+1, size-1); !slices.Contains(children, child) {
				children, hasParent[child] = append(children, child), true
				b.edge(t, child, b.Between(dataLow, dataHigh))
			}
		}
	}
	for t := 1; t < size; t++ {
		if !hasParent[t] {
			b.edge(b.IntN(t), t, b.Between(dataLow, dataHigh))
		}
	}
}
