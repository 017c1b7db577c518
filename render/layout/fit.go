package layout

import (
	"math"

	"fogpath/core/model"
)

// Point is a position in a box, from its top left corner.
type Point struct{ X, Y float64 }

// Arrangement gives each task a cell of its own in a box.
type Arrangement struct {
	// Centres has an entry for each task.
	Centres               []Point
	CellWidth, CellHeight float64
	// Blocks bound the layers that are folded into several columns.
	Blocks []Block
	// Grain is set when the layers run on in several bands: squares of this
	// size each hold a task, where smaller ones would beat against the gaps.
	Grain float64
}

// Block is a rectangle, by its corners, and the number of tasks in it.
type Block struct {
	Min, Max Point
	Tasks    int
}

// Cell is the room that a task is to have, in cell heights.
type Cell struct {
	// Aspect is its width, and Gap the least room for edges between layers.
	Aspect, Gap float64
}

// Layers lists the tasks of each layer, in order.
type Layers struct {
	nodes []Node
	tasks [][]int
	// first and last are the extremes of Across.
	first, last float64
}

// NewLayers prepares a layout to be fitted into boxes.
func NewLayers(nodes []Node) *Layers {
	l := &Layers{nodes: nodes, tasks: group(nodes), first: math.Inf(1)}
	for _, layer := range l.tasks {
		model.SortBy(layer, func(t int) float64 { return nodes[t].Across })
		l.first, l.last = min(l.first, nodes[layer[0]].Across), max(l.last, nodes[layer[len(layer)-1]].Across)
	}
	return l
}

const (
	// blockGap is the least room between wrapped layers, in cells.
	blockGap = 0.7
	// spread is the farthest that cells are pulled apart to fill a box.
	spread = 4.5
)

// StraightCell is the height of the cells that Straight would give. Layers run
// left to right, unless top to bottom gives clearly larger cells.
func (l *Layers) StraightCell(width, height float64, shape Cell, tallest float64) (cell float64, down bool) {
	depth, widest := float64(len(l.tasks)), l.last-l.first+1
	rightward := min(tallest, height/widest, width/(depth*shape.Aspect+(depth-1)*shape.Gap))
	downward := min(tallest, width/(widest*shape.Aspect), height/(depth+(depth-1)*shape.Gap))
	if downward > 1.2*rightward {
		return downward, true
	}
	return rightward, false
}

// Straight gives each layer one line, in cells at most tallest high.
func (l *Layers) Straight(width, height float64, shape Cell, tallest float64) Arrangement {
	depth, widest := float64(len(l.tasks)), l.last-l.first+1
	cell, down := l.StraightCell(width, height, shape, tallest)
	a := Arrangement{Centres: make([]Point, len(l.nodes)), CellWidth: cell * shape.Aspect, CellHeight: cell}
	for t, node := range l.nodes {
		column, columns, row, rows := float64(node.Layer), depth, node.Across-l.first, widest
		if down {
			column, columns, row, rows = row, rows, column, columns
		}
		a.Centres[t] = Point{spaced(column, columns, a.CellWidth, width, spread), spaced(row, rows, cell, height, spread)}
	}
	return a
}

// spaced is the centre of cell i of n, spread evenly about the middle of a length.
func spaced(i, n, cell, length, farthest float64) float64 {
	pitch := min((length-cell)/max(n-1, 1), cell*farthest)
	return length/2 + (i-(n-1)/2)*pitch
}

// Wrapped is for graphs too large for Straight. It folds a wide layer into a
// block of square cells, and a deep graph into bands like lines of text.
func (l *Layers) Wrapped(width, height, tallest float64) Arrangement {
	best := l.bestFold(width, height, tallest)
	a := Arrangement{Centres: make([]Point, len(l.nodes)), CellWidth: best.cell, CellHeight: best.cell}
	gap := best.gap
	if _, end := l.flow(best, gap, nil); best.bands == 1 && len(l.tasks) > 1 {
		gap += (width - end) / float64(len(l.tasks)-1) * 0.999
	}
	if best.bands > 1 {
		if a.Grain = best.cell + gap; best.rows <= 2 {
			a.Grain = max(a.Grain, best.bandHeight)
		}
	}
	l.flow(best, gap, &a)
	return a
}

// fold is one way to wrap the layers.
type fold struct {
	bands, rows                  int
	cell, gap, width, bandHeight float64
}

// bestFold tries numbers of bands, the most promising first, since each try
// goes through every layer many times.
func (l *Layers) bestFold(width, height, tallest float64) fold {
	var hopes []fold
	mightFit := l.roughFit()
	for bands := 2; bands <= len(l.tasks)/8; bands += 1 + bands/4 {
		hopes = append(hopes, l.largestFold(width, height, tallest, bands, mightFit))
	}
	model.SortBy(hopes, func(f fold) float64 { return -f.cell })
	best := l.largestFold(width, height, tallest, 1, l.fits)
	// One band reads best, so more must earn their place.
	toBeat := 1.5 * best.cell
	for _, hope := range hopes {
		if hope.cell <= toBeat {
			break
		}
		if f := l.largestFold(width, height, tallest, hope.bands, l.fits); f.cell > toBeat {
			best, toBeat = f, f.cell
		}
	}
	return best
}

func (l *Layers) fits(f fold) bool {
	band, end := l.flow(f, f.gap, nil)
	return band < f.bands && end <= f.width
}

// roughFit gives a test like fits that ignores the room left at the end of each
// band, and so need only know how many layers there are of each size.
func (l *Layers) roughFit() func(fold) bool {
	counts := map[int]int{}
	for _, layer := range l.tasks {
		counts[len(layer)]++
	}
	return func(f fold) bool {
		columns := 0
		for size, count := range counts {
			columns += count * f.columns(size)
		}
		return float64(columns)*f.cell+float64(len(l.tasks)-f.bands)*f.gap <= float64(f.bands)*f.width
	}
}

func (f fold) columns(tasks int) int { return (tasks + f.rows - 1) / f.rows }

func (l *Layers) largestFold(width, height, tallest float64, bands int, fits func(fold) bool) fold {
	f := fold{bands: bands, width: width, bandHeight: height / float64(bands)}
	usable := f.bandHeight
	if bands > 1 {
		usable *= 0.7
	}
	resize := func(cell float64) {
		f.cell, f.rows = cell, int(usable/cell)
		f.gap = max(cell*blockGap, min(16, 0.3*width*float64(bands)/float64(len(l.tasks))))
	}
	small, large := 0.0, min(usable, width, tallest)
	for range 24 {
		if resize((small + large) / 2); fits(f) {
			small = f.cell
		} else {
			large = f.cell
		}
	}
	resize(small)
	return f
}

// flow sets the layers one after another, and returns the last band and how far
// along it they reach. Given an arrangement, it also places the tasks.
func (l *Layers) flow(f fold, gap float64, a *Arrangement) (band int, end float64) {
	x := 0.0
	for _, layer := range l.tasks {
		columns := f.columns(len(layer))
		blockWidth := float64(columns) * f.cell
		if blockWidth > f.width || (a == nil && band >= f.bands) {
			return f.bands, math.Inf(1)
		}
		if x+blockWidth > f.width {
			band, x = band+1, 0
		}
		if a != nil {
			a.place(layer, columns, Point{x, (float64(band) + 0.5) * f.bandHeight}, float64(f.rows)*f.cell)
		}
		end = x + blockWidth
		x = end + gap
	}
	return band, end
}

// place sets a layer in columns, to the right of the middle of its left side.
func (a *Arrangement) place(layer []int, columns int, left Point, height float64) {
	cell, rows, farthest := a.CellHeight, float64((len(layer)+columns-1)/columns), float64(spread)
	if columns > 1 {
		farthest = 1
		a.Blocks = append(a.Blocks, Block{Point{left.X, left.Y - rows*cell/2}, Point{left.X + float64(columns)*cell, left.Y + rows*cell/2}, len(layer)})
	}
	for i, t := range layer {
		y := left.Y - height/2 + spaced(float64(i/columns), rows, cell, height, farthest)
		a.Centres[t] = Point{left.X + (float64(i%columns)+0.5)*cell, y}
	}
}
