package scene

import (
	"math"

	"fogpath/core/model"
)

const (
	margin       = 6
	headerHeight = 30
	// narrow is the width below which the panes are stacked.
	narrow = 600
	// smallestPanel is the least width and height of a pane worth drawing.
	smallestPanel = 90
)

// shows reports whether a pane is in the picture. A decision has no clock for
// the placement to follow, unless on a journey, and a comparison needs the room for two timelines.
func (d *drawing) shows(pane Pane) bool {
	switch {
	case d.Pane != AllPanes:
		return pane == d.Pane
	case d.step != nil:
		return pane != PlacementPane || (d.travels && len(d.Sites) > 1)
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
		if d.Manual {
			// The panes hold still as rows come and go.
			needed = area.H
		}
		switch {
		case d.travels && len(d.Sites) > 1 && d.shows(PlacementPane):
			graph, placement, timeline = d.aroundMap(area)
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
	d.seePaths(d.Time, d.focus())
	if d.shows(GraphPane) && d.crowded() {
		d.pane(graph, d.followedPane)
	} else if d.shows(GraphPane) {
		d.pane(graph, d.graphPane)
	}
	if d.shows(PlacementPane) {
		d.placements(placement)
	}
	if !d.shows(TimelinePane) {
		return
	}
	if rival := d.stage.rival; rival != nil && d.step == nil {
		mine, theirs := float64(len(d.Rows)+4), float64(len(rival.Rows)+4)
		first, second := splitDown(timeline, clamp(mine/(mine+theirs), 0.38, 0.62))
		d.pane(first, d.timelinePane)
		d.subject, timeline = rival, second
		d.seePaths(d.Time, d.focus())
	}
	d.pane(timeline, d.timelinePane)
}

// aroundMap gives the map of journeys most of the room, as far as the graphs leave it.
func (d *drawing) aroundMap(area Rect) (graph, placement, timeline Rect) {
	switch {
	case area.W < narrow && d.step != nil:
		graph, timeline = splitDown(area, 0.45)
	case area.W < narrow && d.crowded() && d.chosen() == model.None:
		placement, timeline = splitDown(area, 0.7)
	case area.W < narrow && d.crowded():
		placement, graph = splitDown(area, 0.7)
	case area.W < narrow:
		placement, graph = splitDown(area, 0.46)
		graph, timeline = splitDown(graph, 0.52)
	case d.step != nil:
		placement, timeline = splitDown(area, 0.62)
		placement, graph = splitAcross(placement, 0.55)
	case !d.crowded():
		placement, timeline = splitDown(area, 0.68)
		graph, placement = splitAcross(placement, 0.6)
	default:
		placement, graph = splitAcross(area, 0.6)
		graph, timeline = splitDown(graph, 0.42)
	}
	return graph, placement, timeline
}

// placements shows whole results: both of a comparison, and under a decision
// the moment at which it was taken.
func (d *drawing) placements(area Rect) {
	shown, state := d.subject, d.State
	if d.subject = d.stage.main; shown.step != nil && d.travels {
		frozen := *state
		frozen.Time, d.State = shown.step.Time, &frozen
	}
	if rival := d.stage.rival; rival != nil && shown.step == nil {
		split := splitAcross
		if area.W < narrow {
			split = splitDown
		}
		first, second := split(area, 0.5)
		d.pane(first, d.placementPane)
		d.subject, area = rival, second
	}
	d.pane(area, d.placementPane)
	d.subject, d.State = shown, state
}

// paneTitle names the result instead, when two are compared.
func (d *drawing) paneTitle(title string) string {
	if d.stage.rival != nil && d.stage.partial == nil {
		return d.Title
	}
	return title
}

func (d *drawing) pane(panel Rect, draw func(panel Rect)) {
	if panel.W < smallestPanel || panel.H < smallestPanel {
		return
	}
	d.layer(panel)
	d.ground(panel, 8, d.panel)
	d.outline(panel, 8, 1, d.rule)
	draw(panel)
}

// header writes a pane's title, the first of its summaries that fits, and its
// buttons. It returns the room below.
func (d *drawing) header(panel Rect, pane Pane, title string, summaries ...string) Rect {
	if d.heading != nil {
		title, summaries = d.heading.title, d.heading.summaries
	}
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
	d.text(bodyFont.firstThatFits(room.W, summaries...), room, left, bodyFont, d.muted)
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
