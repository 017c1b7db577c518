package scene

import (
	"fogpath/core/model"
	"fogpath/render/view"
)

var causeNames = []string{"not joined", "left", "failed"}

// outageOn is why a row takes no work at a time, or nil.
func (s *subject) outageOn(row int, time float64) *view.Outage {
	for i := range s.Rows[row].Outages {
		if o := &s.Rows[row].Outages[i]; o.From <= time && time < o.Until {
			return o
		}
	}
	return nil
}

// lostOn is the doomed run that a row is busy with at a time, or nil.
func (s *subject) lostOn(row int, time float64) *view.LostRun {
	for i := range s.Rows[row].Lost {
		if run := &s.Rows[row].Lost[i]; run.Start <= time && time < run.Finish {
			return run
		}
	}
	return nil
}

// occupant is the task that keeps a row busy at a time, or model.None.
func (s *subject) occupant(row int, time float64) int {
	if run := s.lostOn(row, time); run != nil {
		return run.Task
	}
	return s.runningOn(row, time)
}

// lostTo is the run that an outage cut short, or nil.
func (s *subject) lostTo(row int, outage *view.Outage) *view.LostRun {
	for i := range s.Rows[row].Lost {
		if run := &s.Rows[row].Lost[i]; model.Compare(run.Finish, outage.From) == 0 {
			return run
		}
	}
	return nil
}

// down is an instance, or its time, while it takes no work.
func (d *drawing) down(box Rect) {
	d.box(box, cornerRadius(box), d.alert.faint)
	d.boxOf(DashedOutline, box, cornerRadius(box), 1.25, d.accent)
}

func (d *drawing) lost(box Rect, s *swatch) {
	d.box(box, 1, s.half)
	size := clamp(min(box.H, box.W)-2, 6, 12)
	d.cross(around(box.Centre(), size, size), d.ink)
}

// troubles draws the outages and the lost work of the rows in sight.
func (l *timeline) troubles() {
	if !l.outages {
		return
	}
	for r := range l.Rows {
		row := &l.Rows[r]
		if len(row.Outages) == 0 || l.tops[r] == l.tops[r+1] || !l.lane(r).Overlaps(l.body) {
			continue
		}
		for _, o := range row.Outages {
			from := o.From
			// An instance that leaves finishes its task first.
			if t := l.runningOn(r, from); t != model.None {
				from = l.Tasks[t].Finish
			}
			if box := l.bar(l.lane(r), from, min(o.Until, l.horizon)); from < o.Until && box.Overlaps(l.body) {
				l.down(box)
				l.text(tinyFont.firstThatFits(box.intersect(l.body).W-16, causeNames[o.Cause]), box.intersect(l.body), centre, tinyFont, l.ink)
				l.region(box, l.target(RowTarget, r))
			}
		}
		for _, run := range row.Lost {
			if box := l.bar(l.lane(r), run.Start, run.Finish); box.Overlaps(l.body) {
				l.lost(box, l.swatch(run.Task))
				l.region(box, l.target(RowTarget, r))
			}
		}
	}
}

func (d *drawing) troubleFacts(r int) []fact {
	const most = 4
	var facts []fact
	for _, o := range d.Rows[r].Outages[:min(most, len(d.Rows[r].Outages))] {
		when := "from " + model.Seconds(o.From) + " on"
		if o.Until < model.Inf {
			when = during(o.From, o.Until)
		}
		facts = append(facts, fact{"Down", causeNames[o.Cause] + ", " + when})
		if run := d.lostTo(r, &o); run != nil {
			facts = append(facts, fact{"Lost", model.Seconds(run.Finish-run.Start) + " of " + d.Tasks[run.Task].ID + " (" + d.Workflows[d.Tasks[run.Task].Workflow].ID + ")"})
		}
	}
	return facts
}
