package scene

import (
	"slices"
	"strconv"

	"fogpath/core/model"
)

// mosaic holds tasks too small to tell apart: each square has one of the tasks
// that fall in it.
type mosaic struct {
	clip    Rect
	size    float64
	columns int
	// squares hold a task plus one, or 0.
	squares []int32
}

// reset empties the mosaic, for cells of a size.
func (m *mosaic) reset(clip Rect, cell float64) {
	// Slightly over a cell, so that rounding leaves no holes in a block.
	m.clip, m.size = clip, max(cell*1.001, 3)
	m.columns = int(clip.W/m.size) + 1
	count := m.columns * (int(clip.H/m.size) + 1)
	m.squares = slices.Grow(m.squares[:0], count)[:count]
	clear(m.squares)
}

// at is the square under a point, or nil.
func (m *mosaic) at(p Point) *int32 {
	if len(m.squares) == 0 || !m.clip.Contains(p) {
		return nil
	}
	return &m.squares[int((p.Y-m.clip.Y)/m.size)*m.columns+int((p.X-m.clip.X)/m.size)]
}

func (g *graph) addToMosaic(first, count int) {
	for t := first; t < first+count; t++ {
		if square := g.frame.mosaic.at(g.lens.point(g.plan.centres[t])); square != nil && *square == 0 {
			*square = int32(t + 1)
		}
	}
}

func (g *graph) squareColour(square int32) Colour {
	if square == 0 {
		return 0
	}
	t := int(square - 1)
	// A long path would only speckle the mosaic.
	if g.marked[t] && !g.midQueue[t] && len(g.path)+len(g.queues) <= smallGraph {
		return g.flat(&g.alert, g.phase(t, g.Time))
	}
	return g.flat(g.swatch(t), g.phase(t, g.Time))
}

// drawMosaic makes one shape of like squares side by side.
func (g *graph) drawMosaic() {
	m := &g.frame.mosaic
	height := m.size
	if g.plan.grain > 0 && m.size >= 5 {
		// A deep graph reads as lines.
		height *= 0.6
	}
	for row := 0; row*m.columns < len(m.squares); row++ {
		squares := m.squares[row*m.columns : (row+1)*m.columns]
		for start, end := 0, 1; start < len(squares); start, end = end, end+1 {
			colour := g.squareColour(squares[start])
			for end < len(squares) && g.squareColour(squares[end]) == colour {
				end++
			}
			if colour != 0 {
				g.box(Rect{m.clip.X + float64(start)*m.size, m.clip.Y + float64(row)*m.size, float64(end-start) * m.size, height}, 0, colour)
			}
		}
	}
	for _, t := range g.plan.lone {
		g.task(t, around(g.lens.point(g.plan.centres[t]), loneSize, loneSize), tinyFont)
	}
}

// countBlocks says how many tasks each block merges, where there is room.
func (g *graph) countBlocks() {
	for _, block := range g.plan.blocks {
		box := g.lens.rect(block.box).intersect(g.Clip)
		if box.H < 5*tinyFont.Size {
			continue
		}
		if text := tinyFont.firstThatFits(box.W-14, model.Counted(block.tasks, "task"), strconv.Itoa(block.tasks)); text != "" {
			pill := around(Point{X: box.Centre().X, Y: box.Bottom() - 2*tinyFont.Size}, tinyFont.Width(text)+8, tinyFont.Size+4)
			g.box(pill, 7, g.panel)
			g.text(text, pill, centre, tinyFont, g.ink)
		}
	}
}
