package scene

import "slices"

// mosaic draws tasks too small to tell apart: each square shows one of the
// tasks that fall in it, and like squares side by side are one shape.
type mosaic struct {
	*graph
	size    float64
	columns int
	// squares hold a task plus one, or 0.
	squares []int32
}

func newMosaic(g *graph) mosaic {
	// Slightly over a cell, so that rounding leaves no holes in a block.
	m := mosaic{graph: g, size: max(g.cell*1.001, 3)}
	if g.cell < denseCell {
		m.columns = int(g.Clip.W/m.size) + 1
		count := m.columns * (int(g.Clip.H/m.size) + 1)
		g.stage.cells = slices.Grow(g.stage.cells[:0], count)
		m.squares = g.stage.cells[:count]
		clear(m.squares)
	}
	return m
}

func (m *mosaic) add(first, count int) {
	clip, lens := m.Clip, m.lens
	for t := first; t < first+count; t++ {
		if p := lens.point(m.plan.centres[t]); clip.Contains(p) {
			if square := &m.squares[int((p.Y-clip.Y)/m.size)*m.columns+int((p.X-clip.X)/m.size)]; *square == 0 {
				*square = int32(t + 1)
			}
		}
	}
}

func (m *mosaic) colour(square int32) Colour {
	if square == 0 {
		return 0
	}
	t := int(square - 1)
	// A long path would only speckle the mosaic.
	if m.marked[t] && len(m.path)+len(m.queues) <= smallGraph {
		return m.flat(&m.alert, m.phase(t, m.Time))
	}
	return m.flat(m.swatch(t), m.phase(t, m.Time))
}

func (m *mosaic) draw() {
	for row := 0; row*m.columns < len(m.squares); row++ {
		squares := m.squares[row*m.columns : (row+1)*m.columns]
		for start, end := 0, 1; start < len(squares); start, end = end, end+1 {
			colour := m.colour(squares[start])
			for end < len(squares) && m.colour(squares[end]) == colour {
				end++
			}
			if colour != 0 {
				box := Rect{m.Clip.X + float64(start)*m.size, m.Clip.Y + float64(row)*m.size, float64(end-start) * m.size, m.size}
				m.box(box, 0, colour)
				m.region(box, m.target(TaskTarget, int(squares[start]-1)))
			}
		}
	}
}
