package scene

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/render/layout"
	"fogpath/render/view"
)

const (
	// handDrawn is the most tasks of a workflow that can all be pinned. In a
	// larger one the layout stays automatic, with pinned tasks as exceptions.
	handDrawn = 60
	// arrowRoom is the least gap between pinned cells side by side, in cell heights.
	arrowRoom = 0.3
	// leastCell keeps tasks in sight however closely they are pinned.
	leastCell = 8
)

func (t tile) pointOf(spot model.Spot) Point {
	return Point{X: t.room.X + t.room.W*spot.X/100, Y: t.room.Y + t.room.H*spot.Y/100}
}

// spotOf rounds to what is finer than a pixel and still short in the document.
func (t tile) spotOf(p Point) model.Spot {
	percent := func(share float64) float64 { return math.Round(1000*clamp(share, 0, 1)) / 10 }
	return model.Spot{X: percent((p.X - t.room.X) / t.room.W), Y: percent((p.Y - t.room.Y) / t.room.H)}
}

// bounds holds the centres of the cells that lie wholly inside.
func (t tile) bounds() layout.Block {
	r := t.room.inset(min(t.cellW, t.room.W)/2, min(t.cellH, t.room.H)/2)
	return layout.Block{Min: Point{X: r.X, Y: r.Y}, Max: Point{X: r.Right(), Y: r.Bottom()}}
}

// pitch is how near two cells may come without either having to shrink.
func (t tile) pitch() Point { return Point{X: t.cellW + arrowRoom*t.cellH + 1, Y: t.cellH + 1} }

// pin moves a workflow's pinned tasks from their automatic centres to their
// spots, and reports whether those now shape the whole tile. Before is the tile
// as it was before an edit, or zero.
func (t *tile) pin(tasks []view.Task, centres []Point, before tile) bool {
	var pinned []Point
	var loose []int
	for i, task := range tasks {
		// Of two tasks on one spot, the later gives way.
		if at := t.pointOf(task.At); task.Pinned && (len(tasks) > handDrawn || !slices.Contains(pinned, at)) {
			centres[i], pinned = t.bounds().Clamp(at), append(pinned, at)
		} else {
			loose = append(loose, i)
		}
	}
	if len(tasks) > handDrawn || len(pinned) < len(loose) {
		return false
	}
	t.sizeAround(pinned, before)
	for i, task := range tasks {
		if !slices.Contains(loose, i) {
			centres[i] = t.bounds().Clamp(t.pointOf(task.At))
		}
	}
	for _, i := range loose {
		centres[i] = layout.Vacancy(pinned, centres[i], t.pitch(), t.bounds())
		pinned = append(pinned, centres[i])
	}
	return true
}

// sizeAround picks the largest cells that keep clear of each other, with room
// for their names if it can. An edit makes them larger only for a longer name.
func (t *tile) sizeAround(centres []Point, before tile) {
	tallest, named := min(tallestCell, max(namedCell, t.room.H/4)), namedWidth(t.nameWidth)
	wanted := max(1.25*tallest, 1.3*named)
	if before.cellH > 0 {
		if tallest = min(tallest, before.cellH); before.cellW >= named || before.cellH < namedCell {
			wanted = before.cellW
		}
	}
	for _, least := range []Point{{X: named, Y: namedCell}, {Y: leastCell}} {
		for height := tallest; height >= least.Y; height-- {
			// Spots are rounded, so neighbours may have come a hair closer.
			width := layout.Widest(centres, 0.96*height) - arrowRoom*height
			if width >= max(least.X, 0.8*height) {
				t.cellW, t.cellH = min(width, wanted, t.room.W), height
				return
			}
		}
	}
	t.cellW, t.cellH = min(tallest, leastCell), min(tallest, leastCell)
}
