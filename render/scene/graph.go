package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

const (
	// denseCell is the cell size below which tasks merge into a mosaic.
	denseCell = 5.5
	// edgeBudget is the most edges in a frame.
	edgeBudget = 3000
	// arrowCell is the least cell size at which edges have heads.
	arrowCell   = 18
	largestName = 18
)

// graph is the graph pane of one frame.
type graph struct {
	*drawing
	plan *graphPlan
	lens lens
	// cell is the size on screen of the smallest cell.
	cell float64
}

func (d *drawing) graphPane(panel Rect) {
	_, clip := panel.inset(2, 2).cutTop(headerHeight - 2)
	body := clip.inset(4, 3)
	// The hint's strip is kept whether or not there is a hint, so that the graph holds still.
	_, strip := body.cutTop(body.H - hintHeight)
	stripFree := d.Controls && d.heading == nil && (d.step == nil || d.Marking) && body.H > 8*hintHeight
	if stripFree {
		body.H -= hintHeight
	}
	if len(d.stage.Notes) > 0 {
		body.H -= noteOverhang
	}
	if p := d.stage.graph; p == nil || p.w != body.W || p.h != body.H {
		d.stage.graph = planGraph(d.stage.main, body.W, body.H, d.stage.earlierTiles)
	}
	g := graph{drawing: d, plan: d.stage.graph}
	g.graphHeader(panel)
	limit := max(2, 110/g.plan.smallest)
	viewport, camera := d.viewport(GraphPane, panel, body, Point{X: limit, Y: limit})
	g.lens = viewport.lens(camera)
	g.cell = g.plan.smallest * g.lens.zoom
	g.displace()
	d.stage.visible = d.stage.visible[:0]

	if g.cell >= denseCell {
		d.layer(clip)
		d.Still = true
		g.blocks()
		g.plainEdges()
	}
	d.layer(clip)
	g.captions()
	// Among small tasks, edges that matter would be lost behind them.
	if g.cell >= arrowCell {
		g.strongEdges()
		g.tasks()
	} else {
		g.tasks()
		g.strongEdges()
	}
	if g.cell < denseCell {
		g.countBlocks()
	}
	for _, t := range []int{d.Selected, d.focus()} {
		if t != model.None {
			d.light(g.node(t))
		}
	}
	g.sketch()
	g.hint(strip, stripFree)
	d.stage.board = &Board{clip, d.View, d.stage.graph, g.lens, d.stage.visible}
}

func (g *graph) summaries() []string {
	if g.step != nil && len(g.Rows) == 0 {
		return []string{model.Counted(len(g.Tasks), "task")}
	}
	count, verb := outOf(g.doneBy(g.Time), len(g.Tasks)), " done"
	if g.step != nil {
		count, verb = outOf(len(g.finishes), len(g.Tasks)), " placed"
	}
	summaries := []string{count + " tasks" + verb + " · each block is one layer", count + " tasks" + verb, count + verb}
	if g.plan.grain > 0 {
		summaries[0] = summaries[1] + " · layers run on like text"
	} else if len(g.plan.blocks) == 0 {
		return summaries[1:]
	}
	return summaries
}

// blocks shades the folded layers, which would otherwise read as several. Very
// small tasks read as a block already, and would be lost on the shade.
func (g *graph) blocks() {
	if g.cell < 12 {
		return
	}
	for _, block := range g.plan.blocks {
		if box := g.lens.rect(block.box).inset(-2, -2); box.Overlaps(g.Clip) {
			g.box(box.intersect(g.Clip.inset(-8, -8)), 4, g.band.mix(g.rule, 0.5))
		}
	}
}

func (g *graph) node(t int) Rect {
	w, h := g.plan.tiles[g.Tasks[t].Workflow].size(g.lens.zoom)
	return around(g.lens.point(g.plan.centres[t]), w, h)
}

func (g *graph) captions() {
	if len(g.Workflows) == 1 {
		return
	}
	for w, tile := range g.plan.tiles {
		box := g.lens.rect(tile.box)
		if !box.Overlaps(g.Clip) || box.H < 12 {
			continue
		}
		g.outline(box.inset(1.5, 1.5), 5, 1, g.rule)
		if box.H < 4*tinyFont.Size+4 {
			continue
		}
		caption, _ := box.inset(7, 2).cutTop(min(captionHeight, box.H/4))
		workflow, colour := &g.Workflows[w], g.muted
		text := workflow.ID
		if outcome := g.outcome(workflow); outcome != "" && g.step == nil {
			text, colour = text+" · "+outcome, g.accent
		}
		g.text(text, caption, left, tinyFont, colour)
		g.region(caption, g.target(WorkflowTarget, w))
	}
}

// outcome is the bad news about a workflow, once the clock has reached it.
func (g *graph) outcome(w *view.Workflow) string {
	switch {
	case w.Dropped != "" && g.Time >= w.End():
		return "dropped"
	case w.Late && g.Time >= w.Deadline:
		return "late"
	}
	return ""
}

func (g *graph) join(e view.Edge) Curve {
	from := g.node(e.From).inset(-1, -1)
	c := join(from, g.node(e.To).inset(-2, -2), g.plan.bows[e])
	if pill, hides := g.noteOver(e.To, c.To); hides {
		return join(from, pill.inset(-2, -2), g.plan.bows[e])
	}
	return c
}

func (g *graph) edge(e view.Edge, width float64, colour Colour) {
	switch {
	case g.cell >= arrowCell:
		g.arrow(g.join(e), width, colour)
	case g.cell >= denseCell:
		g.curve(g.join(e), width, colour)
	default:
		g.thread(e, width, colour)
	}
}

// thread is an edge without a head, from centre to centre.
func (g *graph) thread(e view.Edge, width float64, colour Colour) {
	g.line(g.lens.point(g.plan.centres[e.From]), g.lens.point(g.plan.centres[e.To]), width, colour)
}

// strongEdges draws the marked path, and the edges of the task in focus.
func (g *graph) strongEdges() {
	width := clamp(g.cell/12, 1.2, 2.2)
	for _, e := range g.path {
		// An edge back to the start of the next band would strike out the whole of this one.
		wraps := g.plan.grain > 0 && g.plan.centres[e.To].X < g.plan.centres[e.From].X
		if (g.cell >= denseCell || len(g.path) <= smallGraph) && !wraps && g.reaches(e, false) {
			g.edge(e, width, g.accent)
		}
	}
	if g.showsQueues() {
		for _, e := range g.queues {
			g.queue(e, width)
		}
	}
	if t, drawn := g.focus(), 0; t != model.None {
		for _, e := range g.Edges {
			if (e.From == t || e.To == t) && drawn < edgeBudget {
				g.edge(e, width*0.75, g.ink)
				drawn++
			}
		}
	}
}

// reaches reports whether an end of the edge, or both, is in sight.
func (g *graph) reaches(e view.Edge, both bool) bool {
	from, to := g.Clip.Contains(g.lens.point(g.plan.centres[e.From])), g.Clip.Contains(g.lens.point(g.plan.centres[e.To]))
	if both {
		return from && to
	}
	return from || to || len(g.Edges) <= smallGraph
}

// plainEdges draws the edges that are in sight, fainter the more they are.
// Over the budget it keeps those wholly in sight, and then none.
func (g *graph) plainEdges() {
	visible := g.stage.visible
	for _, both := range []bool{false, true} {
		visible = visible[:0]
		for i := 0; i < len(g.Edges) && len(visible) <= edgeBudget; i++ {
			if g.reaches(g.Edges[i], both) {
				visible = append(visible, int32(i))
			}
		}
		if len(visible) <= edgeBudget {
			break
		}
	}
	if g.stage.visible = visible; len(visible) > edgeBudget {
		g.stage.visible = visible[:0]
		return
	}
	colour := g.wire.faded(clamp(40/math.Pow(float64(len(visible)), 0.85), 0.05, 1))
	for _, i := range visible {
		switch e := g.Edges[i]; {
		case len(g.Edges) > smallGraph && !g.reaches(e, true):
			// An edge that leaves the pane says little, and there can be many.
			g.thread(e, 1, min(colour, g.wire.faded(0.25)))
		case len(visible) <= smallGraph/2:
			g.edge(e, 1.25, colour)
		case g.plan.bows[e] != 0:
			g.curve(g.join(e), 1, colour)
		default:
			g.thread(e, 1, colour)
		}
	}
}

func (g *graph) tasks() {
	dense := g.cell < denseCell
	if dense {
		g.frame.mosaic.reset(g.Clip, max(g.cell, g.plan.grain*g.lens.zoom))
	}
	for w, tile := range g.plan.tiles {
		if !g.lens.rect(tile.box).Overlaps(g.Clip) {
			continue
		}
		first, count := g.Workflows[w].First, g.Workflows[w].Count
		if tile.cellH*g.lens.zoom < denseCell {
			g.addToMosaic(first, count)
			continue
		}
		width, height := tile.size(g.lens.zoom)
		font := fitting(Rect{W: width, H: height}, tile.nameWidth, largestName)
		for t := first; t < first+count; t++ {
			if box := around(g.lens.point(g.plan.centres[t]), width, height); box.Overlaps(g.Clip) {
				g.task(t, box, font)
			}
		}
	}
	if dense {
		g.drawMosaic()
	}
}

// label names a task. Pinned tasks cannot move apart for a long name, so it is
// shortened sooner than left out.
func (g *graph) label(t int, box Rect, font Font) {
	if g.plan.pinned && box.H > font.Size {
		g.text(g.Tasks[t].ID, box.inset(2, 0), centre, font, g.ink)
	} else {
		g.name(t, box, font.Size)
	}
}

func (g *graph) task(t int, box Rect, font Font) {
	g.mark(box, g.swatch(t), g.phase(t, g.Time), g.progress(t, g.Time))
	if g.midQueue[t] {
		g.queuedDot(box)
	} else if g.marked[t] {
		width := clamp(box.H/9, 1.2, 2.2)
		g.ring(box, -width/4, width, g.accent)
	}
	if g.Drag.Kind != Moving || g.Drag.Task != t {
		g.label(t, box, font)
	}
	g.region(box, g.target(TaskTarget, t))
}
