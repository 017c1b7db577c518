package scene

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/view"
)

const (
	hintHeight = 20
	// fewTasks is the most for which the graph still says how to draw.
	fewTasks = 6
)

// toolbar lays out the tools that apply, leftwards from the pane's own buttons.
func (d *drawing) toolbar(panel Rect) (shown []Tool, boxes []Rect) {
	if !d.Editing {
		return nil, nil
	}
	task := d.Selected != model.None
	box := Rect{panel.Right() - 56, panel.Y + 4, 0, 24}
	for tool, applies := range []bool{true, d.stage.graph.pinned, task || d.Edge.Kind == EdgeTarget, task} {
		width := smallFont.Width(Tool(tool).String()) + 14
		if applies && box.X-4-width > panel.X+58 {
			box.X, box.W = box.X-4-width, width
			shown, boxes = append(shown, Tool(tool)), append(boxes, box)
		}
	}
	return shown, boxes
}

// graphHeader is the header with the tools, and a summary if there is room left.
func (g *graph) graphHeader(panel Rect) {
	shown, boxes := g.toolbar(panel)
	summaries := g.summaries()
	if len(boxes) > 0 {
		room := boxes[len(boxes)-1].X - panel.X - 30 - titleFont.Width("Graph")
		summaries = slices.DeleteFunc(summaries, func(s string) bool { return bodyFont.Width(s) > room })
	}
	g.header(panel, GraphPane, "Graph", summaries...)
	for i, box := range boxes {
		target, fill := Target{Kind: ToolTarget, Index: int(shown[i])}, g.band
		if g.Hover == target {
			fill = g.rule
		}
		g.box(box, 5, fill)
		g.outline(box, 5, 1, g.wire)
		g.text(shown[i].String(), box, centre, smallFont, g.ink)
		g.region(box, target)
	}
}

// sketch draws all that the editor and a question add to the graph.
func (g *graph) sketch() {
	g.layer(g.Clip)
	for _, t := range g.stage.Marks {
		g.tick(g.node(t))
	}
	for _, note := range g.stage.Notes {
		g.note(note)
	}
	for _, edge := range []Target{g.Hover, g.Edge} {
		if edge.Kind == EdgeTarget && g.Editing {
			c := g.join(g.Edges[edge.Index])
			g.curve(c, 9, g.panel.mix(g.ink, 0.16))
			g.arrow(c, 2, g.ink)
		}
	}
	switch {
	case len(g.stage.Cycle) > 0:
		g.cycle(g.stage.Cycle)
	case g.Drag.Kind == Connecting:
		g.newEdge()
	case g.Drag.Kind == Moving:
		g.raise(g.Drag.Task)
		g.light(g.node(g.Drag.Task))
	}
	for _, t := range g.handled() {
		g.handle(t)
	}
}

// raise draws a task again, over whatever covers it.
func (g *graph) raise(t int) {
	box := g.node(t)
	g.mark(box, g.swatch(t), g.phase(t, g.Time), g.progress(t, g.Time))
	g.label(t, box, fitting(box, g.plan.tiles[g.Tasks[t].Workflow].nameWidth, largestName))
}

func (g *graph) handle(t int) {
	box, size := g.node(t), 17.0
	if g.Touch {
		size = 22
	}
	target := Target{Kind: HandleTarget, Index: t}
	knob := around(Point{X: box.Right() + size/2, Y: box.Centre().Y}, size, size)
	if knob.Right() > g.Clip.Right() {
		knob = around(Point{X: box.Right() - size/2, Y: box.Bottom() + size/2 - 3}, size, size)
	}
	g.region(knob, target)
	if g.Hover == target {
		knob = knob.inset(-1.5, -1.5)
	}
	g.box(knob.inset(-1.5, -1.5), size, g.panel)
	g.box(knob, size, g.ink)
	c, arm := knob.Centre(), size/4
	g.line(Point{X: c.X - arm, Y: c.Y}, Point{X: c.X + arm, Y: c.Y}, 1.75, g.panel)
	g.line(Point{X: c.X, Y: c.Y - arm}, Point{X: c.X, Y: c.Y + arm}, 1.75, g.panel)
}

// newEdge ends at a task, or at the outline of the one that would be added.
func (g *graph) newEdge() {
	from := g.node(g.Drag.Task)
	to := around(g.Drag.At, from.W, from.H)
	switch {
	case g.Drag.Onto != model.None:
		to = g.node(g.Drag.Onto)
		g.light(to)
	case from.Overlaps(to):
		return
	default:
		g.boxOf(DashedOutline, to, cornerRadius(to), 1.25, g.muted)
	}
	if !g.Refused {
		g.arrow(join(from.inset(-3, -3), to.inset(-4, -4), 0), 2, g.ink)
	}
}

// cycle veils the graph but for the loop, whose refused edge is crossed out.
func (g *graph) cycle(tasks []int) {
	g.box(g.Clip, 6, g.panel.faded(0.78))
	for i, t := range tasks[:min(len(tasks), edgeBudget)] {
		if i > 0 {
			g.edge(view.Edge{From: tasks[i-1], To: t}, 2.2, g.accent)
		}
		g.raise(t)
		g.ring(g.node(t), 0, 2, g.accent)
	}
	c := g.wayBack(tasks)
	g.dashedArrow(c, 2.2, g.accent)
	m := c.At(0.5)
	g.box(around(m, 18, 18), 9, g.accent)
	for _, dy := range []float64{-4, 4} {
		g.line(Point{X: m.X - 4, Y: m.Y - dy}, Point{X: m.X + 4, Y: m.Y + dy}, 2, g.panel)
	}
}

// wayBack runs from the last of the tasks to the first, as clear of the loop as it can in sight.
func (g *graph) wayBack(tasks []int) (best Curve) {
	from, to := g.node(tasks[len(tasks)-1]).inset(-3, -3), g.node(tasks[0]).inset(-4, -4)
	widest := -1.0
	for _, bow := range []float64{0, 0.25, -0.25, 0.5, -0.5} {
		c := join(from, to, bow)
		clearance := model.Inf
		for i := 1; i < min(len(tasks), smallGraph); i++ {
			clearance = min(clearance, g.join(view.Edge{From: tasks[i-1], To: tasks[i]}).distance(c.At(0.5)))
		}
		if clearance = min(clearance, 40); clearance > widest && (bow == 0 || g.Clip.inset(10, hintHeight).Contains(c.At(0.5))) {
			best, widest = c, clearance
		}
	}
	return best
}

// tick shows that the user has marked a task.
func (g *graph) tick(box Rect) {
	g.ring(box, 0, 2.5, g.accent)
	c := Point{X: box.X, Y: box.Y}
	g.box(around(c, 16, 16), 8, g.accent)
	g.line(Point{X: c.X - 4, Y: c.Y}, Point{X: c.X - 1, Y: c.Y + 3.5}, 1.75, g.panel)
	g.line(Point{X: c.X - 1.5, Y: c.Y + 3.5}, Point{X: c.X + 4, Y: c.Y - 3}, 1.75, g.panel)
}

// hints says what can be done next, longest wording first.
func (g *graph) hints() []string {
	click, twice := "Click", "Double-click"
	if g.Touch {
		click, twice = "Tap", "Double-tap"
	}
	switch {
	case g.Message != "":
		return []string{g.Message}
	case g.Marking:
		return []string{click + " a task to mark it, and again to take the mark away.", click + " tasks to mark them."}
	case g.Manual:
		return []string{"Drag a task, or its bar, onto a row of the timeline.", "Drag a task onto the timeline."}
	case !g.Editing || g.cell < leastEditable:
		return nil
	case g.Drag.Kind == Moving:
		return []string{"Let go to leave it here, or on another task to connect the two.", "Let go on a task to connect them."}
	case g.Drag.Kind == Connecting && g.Drag.Onto == model.None:
		return []string{"Let go on a task to connect to it, or here to add a new one.", "Let go on a task, or here for a new one."}
	case g.Edge.Kind == EdgeTarget:
		e := g.Edges[g.Edge.Index]
		return []string{g.Tasks[e.To].ID + " waits for " + g.Tasks[e.From].ID + ". Delete removes this edge.", "Delete removes this edge."}
	case len(g.handled()) > 0:
		return []string{"Drag it to move it, or onto another task to connect. " + twice + " to rename.", "Drag it onto another task to connect them."}
	case len(g.Tasks) <= fewTasks:
		return []string{twice + " to add a task. Drag one task onto another to connect them.", twice + " to add a task; drag to connect."}
	}
	return nil
}

// hint writes along the bottom of the pane. Where that strip is not kept free,
// it covers tasks, so it is only for messages and for the first steps.
func (g *graph) hint(strip Rect, free bool) {
	hints := g.hints()
	if len(hints) == 0 || (!free && g.Message == "" && len(g.Tasks) > 2) {
		return
	}
	font, colour, fill := smallFont, g.muted, g.panel
	if g.Refused {
		font, colour, fill = siteFont, g.panel, g.accent
	}
	text := font.firstThatFits(strip.W-16, hints...)
	if text == "" {
		text = hints[len(hints)-1]
	}
	g.layer(strip)
	pill := around(strip.Centre(), min(strip.W, font.Width(text)+16), strip.H)
	g.box(pill, 6, fill)
	g.text(text, pill.inset(6, 0), centre, font, colour)
}

// sketchHelp is the tooltip of a tool or a handle.
func sketchHelp(target Target) string {
	if target.Kind == HandleTarget {
		return "Drag to connect, or click to add a task after it"
	}
	return tools[target.Index].help
}
