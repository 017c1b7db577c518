package scene

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/render/layout"
	"fogpath/render/view"
)

// leastEditable is the least cell size at which a drag takes hold of a task.
// Among smaller ones it pans.
const leastEditable = 9

// Board is the graph pane as it was last drawn, for the editor to measure.
// Points are on the screen.
type Board struct {
	Clip Rect
	view *view.View
	plan *graphPlan
	lens lens
	// edges are those that were drawn.
	edges []int32
}

// Board is nil unless the last frame showed the whole view's graph.
func (s *Stage) Board() *Board { return s.board }

// Roomy reports whether tasks are large enough to take hold of.
func (b *Board) Roomy() bool { return b.plan.smallest*b.lens.zoom >= leastEditable }

func (b *Board) tileOf(t int) tile { return b.plan.tiles[b.view.Tasks[t].Workflow] }

// Box is where a task is, at rest.
func (b *Board) Box(t int) Rect {
	w, h := b.tileOf(t).size(b.lens.zoom)
	return around(b.lens.point(b.plan.centres[t]), w, h)
}

// TaskAt is the nearest task within reach, but for one, or model.None.
func (b *Board) TaskAt(p Point, reach float64, except int) int {
	nearest := model.None
	for t := range b.view.Tasks {
		if box := b.Box(t); t != except && box.inset(-reach, -reach).Contains(p) && box.distance(p) < reach && b.Clip.Contains(p) {
			nearest, reach = t, box.distance(p)
		}
	}
	return nearest
}

// Curve is the way that an edge takes.
func (b *Board) Curve(edge int) Curve {
	e := b.view.Edges[edge]
	return join(b.Box(e.From), b.Box(e.To), b.plan.bows[e])
}

// EdgeAt is the nearest edge within reach, or nothing.
func (b *Board) EdgeAt(p Point, reach float64) Target {
	var nearest Target
	if !b.Clip.Contains(p) || !b.Roomy() {
		return nearest
	}
	for _, e := range b.edges {
		if distance := b.Curve(int(e)).distance(p); distance < reach {
			nearest, reach = Target{Kind: EdgeTarget, Index: int(e)}, distance
		}
	}
	return nearest
}

func (c Curve) distance(p Point) float64 {
	const pieces = 8
	least, a := math.Inf(1), c.From
	for i := 1; i <= pieces; i++ {
		b := c.At(float64(i) / pieces)
		dx, dy := b.X-a.X, b.Y-a.Y
		foot := between(a, b, clamp(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/max(dx*dx+dy*dy, 1e-9), 0, 1))
		least, a = min(least, math.Hypot(p.X-foot.X, p.Y-foot.Y)), b
	}
	return least
}

// WorkflowAt is the workflow whose tile is nearest.
func (b *Board) WorkflowAt(p Point) int {
	nearest, at := 0, b.lens.back(p)
	for w, tile := range b.plan.tiles {
		if tile.box.distance(at) < b.plan.tiles[nearest].box.distance(at) {
			nearest = w
		}
	}
	return nearest
}

// Vacancy is the spot nearest to a point at which a task would cover no other
// of the workflow. The task is model.None if it is a new one.
func (b *Board) Vacancy(workflow, task int, near Point) model.Spot {
	return b.vacancy(workflow, task, b.lens.back(near), b.plan.tiles[workflow].pitch())
}

// Beside is a spot for a new task, with room for edges around it: after a
// parent, or with model.None in the middle of what is in sight.
func (b *Board) Beside(workflow, parent int) model.Spot {
	tile := b.plan.tiles[workflow]
	pitch := Point{X: tile.cellW + 0.9*tile.cellH, Y: 1.4 * tile.cellH}
	near := b.lens.back(b.lens.rect(tile.room).intersect(b.Clip).Centre())
	if parent != model.None {
		near = Point{X: b.plan.centres[parent].X + pitch.X + 1, Y: b.plan.centres[parent].Y}
	}
	return b.vacancy(workflow, model.None, near, pitch)
}

func (b *Board) vacancy(workflow, task int, near, pitch Point) model.Spot {
	w, tile := &b.view.Workflows[workflow], b.plan.tiles[workflow]
	var taken []Point
	if w.Count <= smallGraph {
		taken = slices.Clone(b.plan.centres[w.First : w.First+w.Count])
		if task != model.None {
			taken = slices.Delete(taken, task-w.First, task-w.First+1)
		}
	}
	return tile.spotOf(layout.Vacancy(taken, near, pitch, tile.bounds()))
}

// Pin keeps a task at a spot.
type Pin struct {
	// Task is model.None for a new one.
	Task int
	model.Spot
}

// Freeze pins a small workflow's loose tasks where they are, so that an edit
// moves none of them.
func (b *Board) Freeze(workflow int) (pins []Pin) {
	w := &b.view.Workflows[workflow]
	for t := w.First; t < w.First+w.Count && w.Count < handDrawn; t++ {
		if !b.view.Tasks[t].Pinned {
			pins = append(pins, Pin{t, b.plan.tiles[workflow].spotOf(b.plan.centres[t])})
		}
	}
	return pins
}
