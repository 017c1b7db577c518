package scene

import (
	"math"

	"fogpath/render/layout"
)

// Point is a position in CSS pixels, from the top left.
type Point = layout.Point

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

func around(centre Point, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right is the X of the right side.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the bottom side.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Contains reports whether a point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.X+o.W && o.X < r.X+r.W && r.Y < o.Y+o.H && o.Y < r.Y+r.H
}

// Holds reports whether all of another rectangle is inside.
func (r Rect) Holds(o Rect) bool {
	const slack = 0.01
	return o.X >= r.X-slack && o.Y >= r.Y-slack && o.Right() <= r.Right()+slack && o.Bottom() <= r.Bottom()+slack
}

func (r Rect) inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

func (r Rect) intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

func (r Rect) cutTop(h float64) (top, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

func (r Rect) cutLeft(w float64) (left, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

func (r Rect) distance(p Point) float64 {
	return math.Hypot(max(r.X-p.X, 0, p.X-r.Right()), max(r.Y-p.Y, 0, p.Y-r.Bottom()))
}

// exit is where the line from the centre towards a point leaves the rectangle.
func (r Rect) exit(towards Point) Point {
	c := r.Centre()
	reach := max(math.Abs(towards.X-c.X)/(r.W/2), math.Abs(towards.Y-c.Y)/(r.H/2), 1)
	return between(c, towards, 1/reach)
}

func between(a, b Point, share float64) Point {
	return Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

func clamp(value, low, high float64) float64 { return max(low, min(value, high)) }

// grid is equal cells in rows.
type grid struct {
	columns, rows int
	w, h          float64
}

// fitGrid divides a size into n cells, as near as it can to an aspect (width over height).
func fitGrid(n int, w, h, aspect float64) grid {
	var best grid
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		g := grid{columns, rows, w / float64(columns), h / float64(rows)}
		if columns == 1 || min(g.w/aspect, g.h) > min(best.w/aspect, best.h) {
			best = g
		}
	}
	return best
}

func (g grid) cell(corner Point, i int) Rect {
	return Rect{corner.X + float64(i%g.columns)*g.w, corner.Y + float64(i/g.columns)*g.h, g.w, g.h}
}
