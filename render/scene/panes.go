package scene

import "math"

const (
	margin       = 6
	headerHeight = 30
	// narrow is the width below which the panes are stacked.
	narrow = 600
	// smallestPanel is the least width and height of a pane worth drawing.
	smallestPanel = 90
)

// shows reports whether a pane is in the picture. A decision has no clock for
// the placement to follow, and a comparison needs the room for two timelines.
func (d *drawing) shows(pane Pane) bool {
	switch {
	case d.Pane != AllPanes:
		return pane == d.Pane
	case d.step != nil:
		return pane != PlacementPane
	}
	return d.stage.rival == nil || pane == TimelinePane
}

func splitDown(r Rect, share float64) (top, bottom Rect) {
	top, bottom = r.cutTop(math.Round((r.H - margin) * share))
	_, bottom = bottom.cutTop(margin)
	return top, bottom
}

func splitAcross(r Rect, share float64) (first, second Rect) {
	first, second = r.cutLeft(math.Round((r.W - margin) * share))
	_, second = second.cutLeft(margin)
	return first, second
}

func (d *drawing) panes(area Rect) {
	graph, placement, timeline := area, area, area
	if d.shows(GraphPane) && d.shows(TimelinePane) {
		// The timeline takes what its rows need, within reason.
		needed := headerHeight + axisHeight + deadlineHeight + 24*float64(len(d.stage.main.Rows))
		switch {
		case d.step != nil:
			graph, timeline = splitDown(area, 1-clamp((needed+150)/area.H, 0.45, 0.58))
		case area.W < narrow:
			graph, timeline = splitDown(area, 0.68)
			graph, placement = splitDown(graph, 0.45)
		default:
			graph, timeline = splitDown(area, 1-clamp(needed/area.H, 0.34, 0.44))
			graph, placement = splitAcross(graph, 0.54)
		}
	}
	if d.shows(GraphPane) {
		d.pane(graph, d.graphPane)
	}
	if d.shows(PlacementPane) {
		d.pane(placement, d.placementPane)
	}
	if !d.shows(TimelinePane) {
		return
	}
	if rival := d.stage.rival; rival != nil && d.step == nil {
		mine, theirs := float64(len(d.Rows)+4), float64(len(rival.Rows)+4)
		first, second := splitDown(timeline, clamp(mine/(mine+theirs), 0.38, 0.62))
		d.pane(first, d.timelinePane)
		d.subject, timeline = rival, second
	}
	d.pane(timeline, d.timelinePane)
}

func (d *drawing) pane(panel Rect, draw func(panel Rect)) {
	if panel.W < smallestPanel || panel.H < smallestPanel {
		return
	}
	d.layer(panel)
	d.box(panel, 8, d.panel)
	d.outline(panel, 8, 1, d.rule)
	draw(panel)
}

// header writes a pane's title, the first of its summaries that fits, and its
// buttons. It returns the room below.
func (d *drawing) header(panel Rect, pane Pane, title string, summaries ...string) Rect {
	bar, below := panel.cutTop(headerHeight)
	room := bar.inset(12, 0)
	if d.Controls {
		button := Rect{bar.Right() - 29, bar.Y + 3, 26, 26}
		d.button(button, Target{Kind: MaximiseButton, Index: int(pane)})
		button.X -= button.W
		d.button(button, Target{Kind: FitButton, Index: int(pane)})
		room.W = button.X - room.X
	}
	_, room = room.cutLeft(d.text(title, room, left, titleFont, d.ink).Box.W + 10)
	d.text(bodyFont.firstThatFits(room.W, summaries...), room, left, bodyFont, d.muted).Live = true
	return below
}

func (d *drawing) button(box Rect, target Target) {
	colour := d.muted
	if target.Kind == FitButton && d.Cameras[target.Index].Extra == 0 {
		colour = d.wire
	}
	if d.Hover == target {
		d.box(box, 5, d.rule)
	}
	d.region(box, target)
	c := box.Centre()
	at := func(x, y float64) Point { return Point{X: c.X + x, Y: c.Y + y} }
	if target.Kind == MaximiseButton {
		from, to := 1.5, 5.5
		if d.Pane != AllPanes {
			from, to = 6.5, 1.5
		}
		for _, sign := range []float64{1, -1} {
			tip, barb := at(sign*to, -sign*to), sign*(to+math.Copysign(4.5, from-to))
			d.line(at(sign*from, -sign*from), tip, 1.5, colour)
			d.line(tip, at(barb, -sign*to), 1.5, colour)
			d.line(tip, at(sign*to, -barb), 1.5, colour)
		}
		return
	}
	for _, x := range []float64{-6, 6} {
		for _, y := range []float64{-5, 5} {
			d.line(at(x, y), at(x*0.45, y), 1.5, colour)
			d.line(at(x, y), at(x, y*0.4), 1.5, colour)
		}
	}
}

// viewport registers a pane's moving part, and returns it with its camera.
func (d *drawing) viewport(pane Pane, panel, body Rect, limit Point) (Viewport, Camera) {
	v := Viewport{pane, panel, body, Point{X: max(1, limit.X), Y: max(1, limit.Y)}}
	d.frame.Viewports = append(d.frame.Viewports, v)
	return v, d.Cameras[pane]
}
