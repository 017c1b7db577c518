package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

const (
	// thinnestRow is the least height drawn: thinner rows are sampled.
	thinnestRow = 1.5
	// barBudget is about the most bars in a frame. Beyond it, narrow ones merge.
	barBudget = 5000
)

// lane is the part of a row that its bars fill.
func (l *timeline) lane(r int) Rect {
	strip := l.strip(span{r, r + 1})
	if strip.H < thinnestRow {
		strip.H = thinnestRow
	}
	return strip.inset(0, clamp((strip.H-3)*0.12, 0, 5))
}

// bar is where a span of time lies in a lane, cut off out of sight.
func (l *timeline) bar(lane Rect, start, finish float64) Rect {
	x0, x1 := l.x(start), l.x(finish)
	if edge := l.body.X - 20; x0 < edge {
		x0 = edge
	}
	if edge := l.body.X + l.body.W + 20; x1 > edge {
		x1 = edge
	}
	switch width := x1 - x0; {
	case width > 6:
		return Rect{x0 + 0.5, lane.Y, width - 1, lane.H}
	case width > 1.5:
		return Rect{x0, lane.Y, width, lane.H}
	}
	return Rect{x0, lane.Y, 1.5, lane.H}
}

func (l *timeline) slot(s view.Slot) Rect { return l.bar(l.lane(s.Row), s.Start, s.Finish) }

func (l *timeline) rows() {
	narrowest := 1.5
	if len(l.Tasks) > barBudget {
		rows := min(float64(len(l.Rows))*l.body.H/l.content.H, l.body.H/thinnestRow)
		budget := float64(barBudget)
		if l.crowded() && l.Pane == AllPanes {
			// The map needs its share of the frame.
			budget *= 0.6
		}
		narrowest = clamp(rows*l.body.W/budget, 2, 24)
	}
	drawnTo := math.Inf(-1)
	for r := range l.Rows {
		top := l.content.Y + l.tops[r]*l.content.H
		thin := (l.tops[r+1]-l.tops[r])*l.content.H < thinnestRow
		if (thin && top < drawnTo) || top > l.body.Bottom() || len(l.onRow[r]) == 0 {
			continue
		}
		if lane := l.lane(r); lane.Bottom() >= l.body.Y {
			drawnTo = top + thinnestRow - 0.01
			l.lease(r, lane)
			l.bars(r, lane, narrowest)
			l.billingTicks(r, lane)
		}
	}
}

// lease hatches the time that is paid for but idle, where it is wide enough to see.
func (l *timeline) lease(r int, lane Rect) {
	if !l.leased(r) {
		return
	}
	from, until := l.timeAt(l.body.X-3), min(l.Rows[r].PaidUntil, l.timeAt(l.body.Right()+3))
	idleFrom, least := max(from, l.Rows[r].On), 1.5/l.content.W*l.horizon
	idleUntil := func(time float64) {
		if time-idleFrom >= least {
			box := l.bar(lane, idleFrom, time)
			l.paid(box)
			l.region(box, l.target(RowTarget, r))
		}
	}
	for _, t := range l.unfinished(r, from) {
		if l.Tasks[t].Start >= until {
			break
		}
		idleUntil(l.Tasks[t].Start)
		idleFrom = l.Tasks[t].Finish
	}
	idleUntil(until)
}

func (d *drawing) paid(box Rect) {
	if box.H < 5 {
		d.box(box, 0, d.rule)
		return
	}
	d.boxOf(HatchedBox, box, 0, 0, d.wire)
}

// billingTicks marks where each paid interval begins and ends, on the lane's
// lower edge, clear of the names.
func (l *timeline) billingTicks(r int, lane Rect) {
	row, interval := &l.Rows[r], l.machineOf(r).Interval
	if !l.leased(r) || lane.H < 6 || interval/l.horizon*l.content.W < 14 {
		return
	}
	first := max(0, math.Ceil((l.timeAt(l.body.X)-row.On)/interval-1e-6))
	last := min(row.PaidUntil, l.timeAt(l.body.Right())) + interval*1e-6
	for i := first; row.On+i*interval <= last; i++ {
		l.billingTick(Point{X: l.x(row.On + i*interval), Y: lane.Bottom()}, clamp(lane.H/4, 3.5, 6))
	}
}

func (d *drawing) billingTick(at Point, size float64) {
	d.stroke(Arrowhead, Point{X: at.X, Y: at.Y + size/3}, Point{X: at.X, Y: at.Y - size*2/3}, size*1.2, d.ink)
}

// bars draws a row's tasks. Tasks that begin within the narrowest width of a
// bar merge into it.
func (l *timeline) bars(r int, lane Rect, narrowest float64) {
	from, until := l.timeAt(l.body.X-3)-model.Epsilon, l.timeAt(l.body.Right()+3)
	merge := narrowest / l.content.W * l.horizon
	tasks := l.unfinished(r, from)
	for i := 0; i < len(tasks) && l.Tasks[tasks[i]].Start <= until; i++ {
		t := tasks[i]
		start, finish, alone := l.Tasks[t].Start, l.Tasks[t].Finish, true
		for ; i+1 < len(tasks) && l.Tasks[tasks[i+1]].Finish < start+2*merge && finish < start+merge; i++ {
			finish, alone = l.Tasks[tasks[i+1]].Finish, false
		}
		if box := l.bar(lane, start, finish); l.alone == nil {
			l.taskBar(t, box, l.marked[t], alone)
		} else {
			l.box(box, 0, l.rule.faded(0.55))
			l.region(box, l.target(TaskTarget, t))
		}
	}
}

func (l *timeline) taskBar(t int, box Rect, marked, named bool) {
	phase, progress := l.phase(t, l.Time), 0.0
	if phase == running {
		progress = clamp((l.x(l.Time)-box.X)/box.W, 0, 1)
	}
	if phase == running && box.H < detailed {
		l.box(box, 0, l.swatch(t).half)
		l.box(Rect{box.X, box.Y, box.W * progress, box.H}, 0, l.swatch(t).edge)
	} else {
		l.mark(box, l.swatch(t), phase, progress)
	}
	if marked {
		l.markBar(box)
	}
	if named {
		l.name(t, box, min(15, 8+box.H/4))
	}
	l.region(box, l.target(TaskTarget, t))
}

// chosenBars draws one workflow over the paled crowd, in a frame that finds it however small.
func (l *timeline) chosenBars() {
	if l.alone == nil {
		return
	}
	w, top, bottom := &l.Workflows[l.alone.workflow], math.Inf(1), math.Inf(-1)
	start, finish := model.Inf, 0.0
	for t := w.First; t < w.First+min(w.Count, barBudget); t++ {
		if task := &l.Tasks[t]; task.Row != model.None {
			box := l.slot(task.Slot)
			top, bottom, start, finish = min(top, box.Y), max(bottom, box.Bottom()), min(start, task.Start), max(finish, task.Finish)
			switch {
			case !box.Overlaps(l.Clip):
			case box.W >= detailed && box.H >= detailed:
				l.taskBar(t, box, l.alone.stage.main.marked[t-w.First], true)
			default:
				l.box(box, 0, l.swatch(t).edge)
				l.region(box, l.target(TaskTarget, t))
			}
		}
	}
	if top < bottom {
		l.outline(l.bar(Rect{Y: top, H: bottom - top}, start, finish).inset(-3, -2), 4, 1.25, l.ink)
	}
}

// markBar outlines a bar that stands out, or underlines one too small for that.
func (l *timeline) markBar(box Rect) {
	if box.W >= detailed && box.H >= detailed {
		l.outline(box.inset(-0.5, -0.5), cornerRadius(box), clamp(box.H/9, 1.5, 2.2), l.accent)
	} else {
		l.box(Rect{box.X - 0.5, box.Bottom() - 1.5, box.W + 1, 2}, 0, l.accent)
	}
}

// transfers draws the data that the task in focus receives and sends.
func (l *timeline) transfers() {
	task, drawn := l.focus(), 0
	if task == model.None {
		return
	}
	for i := 0; i < len(l.Transfers) && drawn < packetBudget; i++ {
		t := &l.Transfers[i]
		if t.From != task && t.To != task {
			continue
		}
		drawn++
		to := Point{X: l.x(t.Finish), Y: l.lane(l.Tasks[t.To].Row).Centre().Y}
		from := Point{X: l.x(t.Start), Y: to.Y}
		if t.From != model.None {
			from.Y = l.lane(l.Tasks[t.From].Row).Centre().Y
		}
		l.arrow(Curve{from, between(from, to, 0.5), to}, 1.25, l.ink)
	}
}

func (l *timeline) lights() {
	for _, t := range []int{l.Selected, l.focus()} {
		if t == model.None || l.Tasks[t].Row == model.None {
			continue
		}
		if task := &l.Tasks[t]; l.x(task.Finish) >= l.body.X && l.x(task.Start) <= l.body.Right() {
			l.light(l.slot(task.Slot))
		}
	}
}
