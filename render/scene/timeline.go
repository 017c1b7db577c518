package scene

import (
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
)

const (
	axisHeight     = 22
	deadlineHeight = 20
	tallestRow     = 56
)

// timeline is the timeline pane of one frame.
type timeline struct {
	*drawing
	// body is where bars are seen, and content where all of them lie.
	body, content Rect
	horizon       float64
	// tops has the top of each row, and the bottom of the last, as shares of
	// the content's height.
	tops []float64
	// alone is the workflow that stands out from a crowd, if any.
	alone *closeUp
}

func (d *drawing) timelinePane(panel Rect) {
	title := d.paneTitle("Timeline")
	summaries := d.timelineSummaries()
	if d.hidesUnused(panel) {
		summaries = slices.Insert(summaries, 0, summaries[0]+" · "+model.Counted(d.unused, "unused instance")+" not shown")
	}
	room := d.header(panel, TimelinePane, title, summaries...).inset(10, 0)
	room.Y, room.H = room.Y-4, room.H-2
	siteWidth, nameWidth := d.gutterWidths(room.W)
	gutter, room := room.cutLeft(siteWidth + nameWidth)
	axis, body := room.cutTop(axisHeight)
	if d.hasDeadline() {
		body.H -= deadlineHeight - 3
	}
	chart, body := body.cutTop(d.chartHeight(body.H))
	if len(d.Rows) > 0 {
		body.H = min(body.H, tallestRow*float64(len(d.Rows)))
	}
	gutter.Y, gutter.H = body.Y, body.H

	l := timeline{drawing: d, body: body, horizon: d.stage.Horizon()}
	if d.crowded() && d.step == nil && d.chosen() != model.None {
		l.alone = d.closeUpOf(d.chosen())
	}
	thinnest := l.stackRows(d.hidesUnused(panel))
	limit := Point{X: clamp(l.horizon/d.shortest*90/body.W, 4, 1e6), Y: 24 / (thinnest * body.H)}
	viewport, camera := d.viewport(TimelinePane, panel, body, limit)
	l.content = viewport.content(camera)

	d.layer(Rect{gutter.X - 4, body.Y, body.Right() - gutter.X + 4, body.H})
	l.gutter(gutter.cutLeft(siteWidth))
	d.layer(Rect{panel.X + 2, axis.Y, panel.W - 4, panel.Bottom() - axis.Y})
	l.axis(axis)
	l.loadChart(Rect{X: gutter.X, W: gutter.W}, chart)
	d.layer(body.inset(-3, 0))
	l.rows()
	l.troubles()
	l.chosenBars()
	l.transfers()
	l.lights()
	d.layer(Rect{body.X - 8, axis.Y, body.W + 16, panel.Bottom() - axis.Y})
	l.deadlines()
	l.playhead(axis)
	d.layer(body.inset(-3, 0))
	l.ghosts()
	l.dropZone()
}

// Horizon is the last time on the axis. It takes in deadlines and paid time
// after the end, unless that would crush the schedule into a corner.
func (s *Stage) Horizon() float64 {
	end := s.End()
	if s.partial != nil && len(s.partial.finishes) > 0 {
		end = max(end, s.partial.finishes[len(s.partial.finishes)-1])
	}
	horizon := max(end, s.LeastHorizon)
	reach := func(time, factor float64) {
		if time <= end*factor {
			horizon = max(horizon, time)
		}
	}
	for _, v := range s.Views() {
		for i := range v.Workflows {
			reach(v.Workflows[i].Deadline, 2.5)
		}
		for i := range v.Rows {
			reach(v.Rows[i].PaidUntil, 1.5)
		}
	}
	if s.partial != nil {
		for i := range s.partial.Rows {
			reach(s.partial.Rows[i].PaidUntil, 2)
		}
		for _, ghost := range s.partial.step.Ghosts {
			reach(ghost.Finish, 2)
		}
	}
	if horizon == 0 {
		return 1
	}
	return horizon * 1.015
}

func (d *drawing) timelineSummaries() []string {
	if d.step != nil {
		return []string{"the schedule so far"}
	}
	if d.Manual && len(d.finishes) < len(d.Tasks) {
		return []string{outOf(len(d.finishes), len(d.Tasks)) + " tasks placed"}
	}
	brief := "finishes at " + model.Seconds(d.Makespan)
	full := brief
	switch w := &d.Workflows[0]; {
	case len(d.Workflows) > 1:
		onTime := outOf(len(d.Workflows)-d.late-d.dropped, len(d.Workflows))
		full, brief = full+" · "+onTime+" workflows on time", onTime+" on time"
		if d.dropped > 0 {
			full += ", " + strconv.Itoa(d.dropped) + " dropped"
		}
	case w.Dropped != "":
		return []string{"dropped: " + w.Dropped, "dropped"}
	case w.Late:
		full += ", " + model.Seconds(w.Finish-w.Deadline) + " late"
	}
	if d.stage.rival != nil && d.Cost > 0 {
		cost := " · cost " + model.Number(d.Cost)
		return []string{full + cost, strings.TrimPrefix(brief, "finishes at ") + cost, brief}
	}
	return []string{full, brief}
}

func (l *timeline) x(time float64) float64 { return l.content.X + time/l.horizon*l.content.W }

func (l *timeline) timeAt(x float64) float64 { return (x - l.content.X) / l.content.W * l.horizon }

// strip is where a span of rows lies.
func (l *timeline) strip(rows span) Rect {
	top := l.content.Y + l.tops[rows.first]*l.content.H
	return Rect{l.body.X, top, l.body.W, l.content.Y + l.tops[rows.end]*l.content.H - top}
}
