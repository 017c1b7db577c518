package scene

import (
	"math"

	"fogpath/core/model"
)

// twoLines is the least height at which an instance has its status under its name.
const twoLines = 28

// absence says why an instance is not there at the moment, or nothing.
func (d *drawing) absence(r int) string {
	row, m := &d.Rows[r], d.machineOf(r)
	switch {
	case m.Billing == model.Service || (m.OnDemand && (d.Time < row.On || (len(d.onRow[r]) == 0 && len(row.Lost) == 0))):
		return "not hired"
	case m.OnDemand && d.Time >= row.Off:
		return "released"
	}
	return ""
}

// chip draws an instance, filled by the task that it runs.
func (d *drawing) chip(box Rect, r int) {
	row, task := &d.Rows[r], d.occupant(r, d.Time)
	status, urgent, statusColour := d.absence(r), false, d.muted
	name, nameColour, target := d.local(row.Name, d.machineOf(r)), d.ink, d.target(RowTarget, r)
	switch outage := d.outageOn(r, d.Time); {
	case task != model.None:
		d.mark(box, d.swatch(task), running, d.progressOn(r, task))
		status, urgent, statusColour, target = d.Tasks[task].ID, true, d.ink, d.target(TaskTarget, task)
		if d.travels && len(d.Workflows) > 1 {
			workflow := number(d.Tasks[task].Workflow)
			status = tinyStrongFont.firstThatFits(box.W-6, workflow+": "+status, workflow)
		}
	case d.finished() && (len(d.onRow[r]) > 0 || !d.machineOf(r).OnDemand):
		share := d.used(r)
		wordings := []string{percent(share) + " busy", percent(share)}
		if d.machineOf(r).Billing == model.Service {
			share, wordings = 1, []string{model.Counted(len(d.onRow[r]), "task")}
		} else if d.leased(r) {
			wordings = []string{"busy " + percent(share) + " of paid time", percent(share) + " of paid time", percent(share) + " of paid", percent(share)}
		}
		room := box.W - 10
		if box.H < twoLines && !d.mapped() {
			room -= tinyFont.Width(name) + 10
		}
		status, statusColour = tinyFont.firstThatFits(room, wordings...), d.ink
		d.busyShare(box, share)
	case outage != nil:
		d.down(box)
		status, urgent, statusColour = causeNames[outage.Cause], true, d.ink
		if run := d.lostTo(r, outage); run != nil {
			status = tinyStrongFont.firstThatFits(box.W-6, "failed, lost "+d.Tasks[run.Task].ID, status)
		}
	case box.H < detailed && status != "":
		d.box(box, 1, d.neutral.faint)
	case box.H < detailed:
		d.box(box, 1, d.neutral.half)
	case status != "":
		d.boxOf(DashedOutline, box, cornerRadius(box), 1, d.wire)
		nameColour = d.muted
	default:
		d.idle(box)
		if status = "idle"; d.leased(r) && d.Time < row.On+d.machineOf(r).Boot {
			status = "booting"
		}
	}
	d.region(box, target)
	d.chipText(box, name, status, urgent, nameColour, statusColour)
}

// progressOn is how far a row has got with a task. A doomed run looks like any other.
func (d *drawing) progressOn(r, task int) float64 {
	if run := d.lostOn(r, d.Time); run != nil {
		return (d.Time - run.Start) / max(run.Finish-run.Start, d.Tasks[task].Finish-d.Tasks[task].Start)
	}
	return d.progress(task, d.Time)
}

// chipText writes an instance's name and status, as far as they fit. On a map,
// where the site's name is at hand, the status matters more.
func (d *drawing) chipText(box Rect, name, status string, urgent bool, nameColour, statusColour Colour) {
	room, font := box.inset(2, 0), Font{tinyFont.Size, urgent}
	switch {
	case box.W >= 40 && box.H >= twoLines && (!d.mapped() || (tinyFont.Width(name)+16 <= room.W && box.H >= 34)):
		size := math.Floor(clamp(min(box.H/3.4, box.W/8), 12, 16))
		line := min(box.H/2-2, size*1.35)
		upper, lower := around(room.Centre(), room.W, 2*line).cutTop(line)
		d.text(name, upper, centre, fitting(box, tinyFont.Width(name), size), nameColour)
		font.Size = fitting(box, font.Width(status), size).Size
		d.text(status, lower, centre, font, statusColour)
	case tinyFont.Width(name)+tinyFont.Width(status)+16 <= room.W:
		d.text(name, room.inset(4, 0), left, tinyFont, nameColour)
		d.text(status, room.inset(4, 0), right, tinyFont, statusColour)
	case d.mapped():
		font.Size = fitting(box, font.Width(status), 12).Size
		d.text(font.firstThatFits(room.W, status), room, centre, font, statusColour)
	case box.W >= 40:
		d.text(name, room, centre, tinyFont, nameColour)
	}
}

func (d *drawing) idle(box Rect) {
	d.box(box, cornerRadius(box), d.panel)
	d.outline(box, cornerRadius(box), 1, d.muted)
}

func (d *drawing) busyShare(box Rect, share float64) {
	radius := cornerRadius(box)
	d.box(Rect{box.X, box.Y, box.W * share, box.H}, radius, d.neutral.pale)
	d.outline(box, radius, min(1, box.H/8), d.wire)
}
