package scene

import (
	"math"
	"strconv"

	"fogpath/core/model"
)

const (
	axisHeight     = 22
	deadlineHeight = 20
	tallestRow     = 44
	// namedRow is the least row height at which rows are named one by one.
	namedRow = 11.5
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
}

func (d *drawing) timelinePane(panel Rect) {
	title := "Timeline"
	if d.stage.rival != nil && d.step == nil {
		title = d.Title
	}
	room := d.header(panel, TimelinePane, title, d.timelineSummaries()...).inset(10, 0)
	room.Y, room.H = room.Y-4, room.H-2
	siteWidth, nameWidth := d.gutterWidths(room.W)
	gutter, room := room.cutLeft(siteWidth + nameWidth)
	axis, body := room.cutTop(axisHeight)
	if d.hasDeadline() {
		body.H -= deadlineHeight - 5
	}
	body.H = min(body.H, tallestRow*float64(max(len(d.Rows), len(d.stage.main.Rows), 1)))
	gutter.Y, gutter.H = body.Y, body.H

	l := timeline{drawing: d, body: body, horizon: d.stage.Horizon()}
	thinnest := l.stackRows()
	limit := Point{X: clamp(l.horizon/d.shortest*90/body.W, 4, 1e6), Y: 24 / (thinnest * body.H)}
	viewport, camera := d.viewport(TimelinePane, panel, body, limit)
	l.content = viewport.content(camera)
	if d.step != nil {
		l.content.H = min(l.content.H, tallestRow*float64(len(d.Rows)))
	}

	d.layer(Rect{gutter.X - 4, body.Y, body.Right() - gutter.X + 4, body.H})
	l.gutter(gutter.cutLeft(siteWidth))
	d.layer(Rect{panel.X + 2, axis.Y, panel.W - 4, panel.Bottom() - axis.Y})
	l.axis(axis)
	d.layer(body.inset(-3, 0))
	l.rows()
	l.transfers()
	l.lights()
	d.layer(Rect{body.X - 8, axis.Y, body.W + 16, panel.Bottom() - axis.Y})
	l.deadlines()
	l.playhead(axis)
	d.layer(body.inset(-3, 0))
	l.ghosts()
}

// Horizon is the last time on the axis. It takes in deadlines and paid time
// after the end, unless that would crush the schedule into a corner.
func (s *Stage) Horizon() float64 {
	end := s.End()
	horizon := end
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
		if finishes := s.partial.finishes; len(finishes) > 0 {
			reach(finishes[len(finishes)-1], model.Inf)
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
	brief := "finishes at " + model.Seconds(d.Makespan)
	full := brief
	switch w := &d.Workflows[0]; {
	case len(d.Workflows) > 1:
		full += " · " + outOf(len(d.Workflows)-d.late-d.dropped, len(d.Workflows)) + " workflows on time"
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
		return []string{full + cost, model.Seconds(d.Makespan) + cost}
	}
	return []string{full, brief}
}

// gutterWidths are the same for both timelines of a comparison, so that their
// axes line up, and for every step of an explanation.
func (d *drawing) gutterWidths(width float64) (site, name float64) {
	for _, m := range d.Machines {
		suffix := " #00"
		if m.Count == 1 || m.Billing == model.Service {
			suffix = ""
		} else if len(d.Tasks) > 100 && m.Count > 100 {
			suffix = " ×000"
		}
		name = max(name, smallFont.Width(m.ID+suffix)+10)
		if len(d.Sites) > 1 && width >= narrow*0.8 {
			site = max(site, Font{12, true}.Width(d.Sites[m.Site].ID)+12)
		}
	}
	return math.Ceil(min(site, width*0.12)), math.Ceil(clamp(name, 24, max(width*0.16, 84)))
}

// stackRows shares out the height. Rows that a decision is about are tall
// enough to read, however many others there are. It returns the least share.
func (l *timeline) stackRows() float64 {
	l.tops = model.Filled(len(l.Rows)+1, 1.0)
	if l.step != nil {
		tall := map[int]bool{}
		for _, ghost := range l.step.Ghosts {
			tall[ghost.Row] = true
		}
		for _, t := range l.step.Current {
			if r := l.Tasks[t].Row; r != model.None {
				tall[r] = true
			}
		}
		height := min(22, 0.75*l.body.H/float64(len(tall)))
		others := (l.body.H - height*float64(len(tall))) / float64(max(1, len(l.Rows)-len(tall)))
		for r := range tall {
			l.tops[r+1] = max(1, height/others)
		}
	}
	l.tops[0] = 0
	for r := range l.Rows {
		l.tops[r+1] += l.tops[r]
	}
	total := max(1, l.tops[len(l.Rows)])
	for r := range l.tops {
		l.tops[r] /= total
	}
	return 1 / total
}

func (l *timeline) x(time float64) float64 { return l.content.X + time/l.horizon*l.content.W }

func (l *timeline) timeAt(x float64) float64 { return (x - l.content.X) / l.content.W * l.horizon }

// strip is where a span of rows lies.
func (l *timeline) strip(rows span) Rect {
	top := l.content.Y + l.tops[rows.first]*l.content.H
	return Rect{l.body.X, top, l.body.W, l.content.Y + l.tops[rows.end]*l.content.H - top}
}

// beside is the part of a column that is level with some rows and in sight.
func (l *timeline) beside(column Rect, rows span) Rect {
	strip := l.strip(rows)
	return Rect{column.X, strip.Y, column.W, strip.H}.intersect(column)
}

// gutter shades each site's rows, and names sites and rows.
func (l *timeline) gutter(sites, names Rect) {
	names.W -= 8
	for i, rows := range runs(span{0, len(l.Rows)}, func(r int) int { return l.machineOf(r).Site }) {
		if i%2 == 0 {
			l.box(l.beside(l.Clip, rows), 4, l.band)
		}
		l.text(l.Sites[l.machineOf(rows.first).Site].ID, l.beside(sites, rows), left, Font{12, true}, l.ink)
	}
	for _, rows := range runs(span{0, len(l.Rows)}, func(r int) int { return l.Rows[r].Machine }) {
		if l.machineOf(rows.first).Billing == model.Service || !l.nameRows(names, rows) {
			box := l.beside(names, rows)
			l.text(groupName(l.subject, rows), box, right, tinyFont, l.muted)
			if box.H > 4 {
				l.upright(Line, names.Right()+3, box.inset(0, 1.5), 1, l.wire)
			}
		}
	}
}

// nameRows names the rows that are tall enough, and reports whether any were.
func (l *timeline) nameRows(column Rect, rows span) (named bool) {
	for r := rows.first; r < rows.end; r++ {
		if (l.tops[r+1]-l.tops[r])*l.content.H < namedRow {
			continue
		}
		named = true
		if box, font := l.beside(column, span{r, r + 1}), smallFont; box.H > 0 {
			if box.H < 15 {
				font = tinyFont
			}
			l.text(l.Rows[r].Name, box, right, font, l.muted)
			l.region(box, l.target(RowTarget, r))
		}
	}
	return named
}
