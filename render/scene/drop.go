package scene

import (
	"sort"

	"fogpath/core/model"
)

// Drop is a place in the order of a row. After and Before are the tasks on
// either side, or model.None.
type Drop struct{ Row, After, Before int }

// rack is the timeline as it was last drawn.
type rack struct {
	// area takes in the rows' names.
	area, content Rect
	tops          []float64
	horizon       float64
}

// DropAt finds the place that a task would take if it were let go at a point.
func (s *Stage) DropAt(p Point, task int) (Drop, bool) {
	k, v := s.rack, s.main
	if k == nil || len(v.Rows) == 0 || !k.area.Contains(p) {
		return Drop{}, false
	}
	share, time := (p.Y-k.content.Y)/k.content.H, (p.X-k.content.X)/k.content.W*k.horizon
	row := sort.Search(len(v.Rows)-1, func(r int) bool { return k.tops[r+1] > share })
	drop := Drop{row, model.None, model.None}
	if v.machineOf(row).Billing == model.Service {
		return drop, true
	}
	for _, t := range v.onRow[row] {
		if t == task {
			continue
		}
		if time < (v.Tasks[t].Start+v.Tasks[t].Finish)/2 {
			drop.Before = t
			break
		}
		drop.After = t
	}
	return drop, true
}

// RowBox is where a row of the timeline lies, while tasks can be dropped on it.
func (s *Stage) RowBox(row int) (Rect, bool) {
	k := s.rack
	if k == nil {
		return Rect{}, false
	}
	return Rect{k.content.X, k.content.Y + k.tops[row]*k.content.H, k.content.W, (k.tops[row+1] - k.tops[row]) * k.content.H}, true
}

// dropZone invites a task onto each empty row, and shows where a carried one would go.
func (l *timeline) dropZone() {
	if !l.Manual || l.subject != l.stage.main {
		return
	}
	panel := l.frame.Viewports[len(l.frame.Viewports)-1].Panel
	area := Rect{panel.X, l.body.Y, panel.W, l.body.H}
	l.stage.rack = &rack{area.inset(0, -6), l.content, l.tops, l.horizon}
	placing, drop := l.Drag.Kind == Placing, l.Drag.Drop
	for r := range l.Rows {
		lane := l.lane(r)
		if len(l.onRow[r]) > 0 || lane.H < detailed || (placing && r == drop.Row) {
			continue
		}
		l.boxOf(DashedOutline, lane, 3, 1, l.rule.mix(l.wire, 0.5))
		if l.machineOf(r).OnDemand {
			l.text("drop a task here to hire it", lane.inset(8, 0), left, tinyFont, l.muted)
		}
	}
	if !placing {
		return
	}
	if task := &l.Tasks[l.Drag.Task]; task.Row != model.None {
		l.layer(l.body)
		l.box(l.slot(task.Slot), 0, l.panel.faded(0.7))
	}
	if drop.Row == model.None {
		return
	}
	l.layer(area.inset(2, -6))
	strip, x := l.strip(span{drop.Row, drop.Row + 1}), l.x(0)
	row := Rect{area.X + 5, strip.Y, area.W - 10, strip.H}
	l.box(row, 4, l.ink.faded(0.07))
	l.outline(row, 4, 1.5, l.ink)
	if drop.After != model.None {
		x = l.x(l.Tasks[drop.After].Finish)
	} else if drop.Before != model.None {
		x = l.x(l.Tasks[drop.Before].Start)
	}
	caret := around(Point{X: clamp(x, l.body.X, l.body.Right()), Y: strip.Centre().Y}, 4, strip.H+10)
	l.box(caret.inset(-1.5, -1.5), 3, l.panel)
	l.box(caret, 2, l.ink)
}

// carried draws the task in the hand above the pointer, with where it would go.
func (d *drawing) carried(whole Rect) {
	if d.Drag.Kind != Placing {
		return
	}
	d.subject = d.stage.main
	t, drop, where := d.Drag.Task, d.Drag.Drop, "drop it on a row of the timeline"
	if drop.Row != model.None {
		where = "on " + d.Rows[drop.Row].Name
		if drop.After != model.None {
			where += ", after " + d.Tasks[drop.After].ID
		} else if drop.Before != model.None {
			where += ", before " + d.Tasks[drop.Before].ID
		}
	}
	nameWidth := min(strongFont.Width(d.Tasks[t].ID), whole.W/3) + 16
	box := Rect{d.Drag.At.X - nameWidth/2, d.Drag.At.Y - 50, nameWidth + min(smallFont.Width(where), whole.W/2) + 16, 26}
	box.X, box.Y = clamp(box.X, 2, whole.W-box.W-2), max(2, box.Y)
	d.layer(whole)
	d.box(box, 5, d.panel)
	name, rest := box.cutLeft(nameWidth)
	d.box(name, 5, d.swatch(t).solid)
	d.outline(box, 5, 1.5, d.ink)
	d.text(d.Tasks[t].ID, name.inset(8, 0), centre, strongFont, d.ink)
	d.text(where, rest.inset(8, 0), left, smallFont, d.ink)
}
