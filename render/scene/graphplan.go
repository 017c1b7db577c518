package scene

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/render/layout"
	"fogpath/render/view"
)

// graphPlan places every task in a pane of one size.
type graphPlan struct {
	w, h    float64
	centres []Point
	tiles   []tile
	// blocks lie behind the layers that are folded into several columns.
	blocks []block
	// lone are tasks with a layer to themselves, which have room to stay
	// visible when the rest become a mosaic.
	lone []int
	// smallest is the least cell height of any tile.
	smallest float64
	// grain is as in layout.Arrangement, for a single workflow.
	grain float64
	// bows bend the edges of a small graph around the tasks in their way.
	bows map[view.Edge]float64
	// pinned says that some task was put in its place by hand.
	pinned bool
}

type block struct {
	box   Rect
	tasks int
}

// tile is the part of the pane that one workflow has.
type tile struct {
	// room is the part of the box that tasks are in.
	box, room    Rect
	cellW, cellH float64
	// nameWidth is that of its longest task id, in tinyFont.
	nameWidth float64
}

const (
	// smallGraph is the most edges that are routed one by one.
	smallGraph    = 150
	captionHeight = 18
	tallestCell   = 50
	// namedCell is the least cell height at which tasks keep their names.
	namedCell = 19
)

// planGraph is given the tiles as they were before an edit, or nil.
func planGraph(s *subject, w, h float64, earlier []tile) *graphPlan {
	p := &graphPlan{w: w, h: h, smallest: model.Inf, bows: map[view.Edge]float64{}}
	p.centres, p.tiles = make([]Point, 0, len(s.Tasks)), make([]tile, 0, len(s.Workflows))
	tiles := fitGrid(len(s.Workflows), w, h, 1.6)
	for i, workflow := range s.Workflows {
		box := tiles.cell(Point{}, i)
		room := box.inset(min(6, box.W/20), min(4, box.H/20))
		if len(s.Workflows) > 1 {
			_, room = room.cutTop(min(captionHeight, box.H/4))
		}
		tasks := s.Tasks[workflow.First : workflow.First+workflow.Count]
		a, nameWidth := arrange(tasks, room)
		for _, c := range a.Centres {
			p.centres = append(p.centres, Point{X: room.X + c.X, Y: room.Y + c.Y})
		}
		t, before := tile{box, room, a.CellWidth, a.CellHeight, nameWidth}, tile{}
		// Another size of pane is a fresh start.
		if earlier != nil && math.Abs(earlier[i].room.W-room.W)+math.Abs(earlier[i].room.H-room.H) < 0.2*room.H {
			before = earlier[i]
		}
		if slices.ContainsFunc(tasks, func(task view.Task) bool { return task.Pinned }) {
			if p.pinned = true; t.pin(tasks, p.centres[workflow.First:], before) {
				a.Blocks, a.Grain = nil, 0
			}
		}
		if len(s.Workflows) == 1 {
			p.grain = a.Grain
		}
		for _, b := range a.Blocks {
			p.blocks = append(p.blocks, block{Rect{room.X + b.Min.X, room.Y + b.Min.Y, b.Max.X - b.Min.X, b.Max.Y - b.Min.Y}, b.Tasks})
		}
		p.tiles, p.smallest = append(p.tiles, t), min(p.smallest, t.cellH)
	}
	p.route(s)
	if len(s.Workflows) == 1 {
		p.lone = loneTasks(s.Tasks, int(0.3*w/loneSize))
	}
	return p
}

// arrange places one workflow, and returns the width of its longest name too.
func arrange(tasks []view.Task, room Rect) (layout.Arrangement, float64) {
	nodes, nameWidth := make([]layout.Node, len(tasks)), 0.0
	for t, task := range tasks {
		nodes[t], nameWidth = layout.Node{Layer: task.Layer, Across: task.Across}, max(nameWidth, tinyFont.Width(task.ID))
	}
	return fitLayers(layout.NewLayers(nodes), nameWidth, room), nameWidth
}

// namedWidth is the least cell width that holds a name.
func namedWidth(nameWidth float64) float64 {
	return clamp((nameWidth+5)/nodeShare, 1.25*namedCell, 6*namedCell)
}

// fitLayers prefers named tasks, then a line for each layer, then wrapped layers.
func fitLayers(layers *layout.Layers, nameWidth float64, room Rect) layout.Arrangement {
	named := namedWidth(nameWidth)
	aspect := named / namedCell
	// Text stops growing before cells do, so large cells can be squarer.
	for _, shape := range []layout.Cell{{Aspect: max(1.25, aspect*0.75), Gap: 0.7}, {Aspect: aspect, Gap: 0.7}, {Aspect: aspect, Gap: 0.35}} {
		if cell, _ := layers.StraightCell(room.W, room.H, shape, tallestCell); cell*shape.Aspect >= named && cell >= namedCell {
			return layers.Straight(room.W, room.H, shape, tallestCell)
		}
	}
	square := layout.Cell{Aspect: 1, Gap: 0.7}
	if cell, _ := layers.StraightCell(room.W, room.H, square, tallestCell); cell < 12 {
		// Cells stay small enough that only the widest layers need folding.
		if wrapped := layers.Wrapped(room.W, room.H, max(16, room.H/18)); wrapped.CellHeight > 1.3*cell {
			return wrapped
		}
	}
	return layers.Straight(room.W, room.H, square, tallestCell)
}

const loneSize = 8

// loneTasks lists the tasks that are alone in their layer, unless the graph is
// deeper than a limit.
func loneTasks(tasks []view.Task, deepest int) (lone []int) {
	sizes := make([]int, deepest)
	for t := range tasks {
		if tasks[t].Layer >= deepest {
			return nil
		}
		sizes[tasks[t].Layer]++
	}
	for t := range tasks {
		if sizes[tasks[t].Layer] == 1 {
			lone = append(lone, t)
		}
	}
	return lone
}

// nodeShare is how much of its cell a task fills.
const nodeShare = 0.8

// size is that of a task's mark, which stops growing once its name fits well.
func (t tile) size(zoom float64) (w, h float64) {
	return min(t.cellW*zoom*nodeShare, 150), min(t.cellH*zoom*nodeShare, 42)
}

func (p *graphPlan) route(s *subject) {
	if len(s.Edges) > smallGraph || len(s.Tasks) > smallGraph {
		return
	}
	boxes := make([]Rect, len(s.Tasks))
	for t := range boxes {
		w, h := p.tiles[s.Tasks[t].Workflow].size(1)
		boxes[t] = around(p.centres[t], w, h)
	}
	for _, e := range s.Edges {
		if p.pinned || s.Tasks[e.To].Layer-s.Tasks[e.From].Layer > 1 {
			p.bows[e] = bowAround(boxes, e.From, e.To, Rect{0, 0, p.w, p.h})
		}
	}
}
