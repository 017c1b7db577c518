package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

var tierTitles = []string{"Device", "Fog", "Cloud"}

// placement is the placement pane of one frame. It always shows the whole
// result, even while a decision is explained.
type placement struct {
	*drawing
	plan *placementPlan
	lens lens
	// moving are the transfers under way.
	moving []*view.Transfer
}

func (d *drawing) placementPane(panel Rect) {
	d.subject = d.stage.main
	var summaries []string
	if total := model.Number(d.Cost); d.finished() && d.Cost > 0 {
		summaries = []string{"cost " + total}
	} else if d.Cost > 0 {
		bill := model.Number(d.billBy(d.Time))
		summaries = []string{"cost so far " + bill + " of " + total, "cost " + bill}
	}
	clip := d.header(panel, PlacementPane, "Placement", summaries...).inset(2, 0)
	clip.H -= 2
	body := Rect{clip.X + 5, clip.Y, clip.W - 10, clip.H - 4}
	if p := d.stage.placement; p == nil || p.w != body.W || p.h != body.H {
		d.stage.placement = planPlacement(d.subject, body.W, body.H)
	}
	p := placement{drawing: d, plan: d.stage.placement, moving: d.underWay()}
	limit := max(2, 70/p.plan.smallest)
	viewport, camera := d.viewport(PlacementPane, panel, body, Point{X: limit, Y: limit})
	p.lens = viewport.lens(camera)

	d.layer(clip)
	p.bands()
	p.wires()
	p.linkPackets()
	for site := range d.Sites {
		p.card(site)
	}
	for _, g := range p.plan.groups {
		d.text(g.name, p.lens.rect(g.box), left, tinyFont, d.muted)
	}
	p.sitePackets()
	for _, t := range []int{d.Selected, d.focus()} {
		if t != model.None && d.Tasks[t].Row != model.None {
			d.light(p.lens.rect(p.plan.chips[d.Tasks[t].Row]))
		}
	}
}

// finished reports whether the run is over, when instances show their totals.
func (d *drawing) finished() bool { return d.Time >= d.stage.main.end }

func (p *placement) bands() {
	for _, b := range p.plan.bands {
		box := p.lens.rect(b.box)
		p.box(box.intersect(p.Clip), 6, p.band)
		label, _ := box.cutLeft(min(tierLabelWidth, p.plan.w/6) * p.lens.zoom)
		p.text(tierTitles[b.tier], label, centre, Font{12, true}, p.muted)
	}
}

func (p *placement) wires() {
	colour := p.wire
	if len(p.plan.wires) > fewLinks {
		colour = p.rule
	}
	for _, w := range p.plan.wires[:min(len(p.plan.wires), edgeBudget)] {
		p.curve(p.lens.curve(w.Curve), 1.5, colour)
	}
	for _, t := range p.moving {
		if t.FromSite != t.ToSite {
			p.curve(p.lens.curve(p.wireOf(t).Curve), 2, p.muted)
		}
	}
	for i, w := range p.plan.wires {
		at := around(p.lens.point(w.At(0.5)), 12, 12)
		if w.label.W > 0 {
			at = around(p.lens.point(w.label.Centre()), w.label.W, w.label.H)
			p.box(at, 4, p.band)
			p.text(bandwidth(p.Links[i].Bandwidth), at, centre, tinyFont, p.muted)
		}
		p.region(at, p.target(LinkTarget, i))
	}
}

func (p *placement) card(site int) {
	card := p.lens.rect(p.plan.cards[site])
	if !card.Overlaps(p.Clip) {
		return
	}
	p.box(card, 6, p.panel)
	p.outline(card, 6, 1, p.wire)
	rows, busy, tasks := p.plan.siteRows[site], 0, 0
	for r := rows.first; r < rows.end; r++ {
		t := p.runningOn(r, p.Time)
		if tasks += len(p.onRow[r]); t != model.None {
			busy++
		}
		if chip := p.lens.rect(p.plan.chips[r]); chip.Overlaps(p.Clip) {
			p.chip(chip, r, t)
		}
	}

	title, below := card.inset(7, 0).cutTop(titleHeight(p.plan.cards[site]) * p.lens.zoom)
	font := strongFont
	if title.H < 17 {
		font.Size = tinyFont.Size
	}
	_, room := title.cutLeft(p.text(p.Sites[site].ID, title, left, font, p.ink).Box.W + 8)
	font = Font{Size: font.Size - 1}
	switch {
	case rows.len() == 0:
		p.text(font.firstThatFits(below.W, "runs no tasks", "no tasks"), below, left, font, p.muted)
	case p.finished():
		p.text(font.firstThatFits(room.W, model.Counted(tasks, "task")), room, right, font, p.muted)
	default:
		p.text(font.firstThatFits(room.W, outOf(busy, rows.len())+" busy", outOf(busy, rows.len())), room, right, font, p.muted).Live = true
	}
}

// absence says why an instance is not there at the moment, or nothing.
func (p *placement) absence(r int) string {
	row, m := &p.Rows[r], p.machineOf(r)
	switch {
	case m.Billing == model.Service || (m.OnDemand && p.Time < row.On):
		return "not hired"
	case m.OnDemand && p.Time >= row.Off:
		return "released"
	}
	return ""
}

// chip draws an instance, filled by the task that it runs.
func (p *placement) chip(box Rect, r, task int) {
	radius, row := cornerRadius(box), &p.Rows[r]
	status, statusFont, statusColour := p.absence(r), smallFont, p.muted
	nameColour, target := p.ink, p.target(RowTarget, r)
	switch {
	case task != model.None:
		p.mark(box, p.swatch(task), running, p.progress(task, p.Time))
		status, statusFont, statusColour, target = p.Tasks[task].ID, Font{12, true}, p.ink, p.target(TaskTarget, task)
	case p.finished():
		var share float64
		share, status = p.usage(r, box.W-8)
		statusColour = p.ink
		p.busyShare(box, share)
	case box.H < detailed && status != "":
		p.box(box, 1, p.neutral.faint)
	case box.H < detailed:
		p.box(box, 1, p.neutral.half)
	case status != "":
		p.boxOf(DashedOutline, box, radius, 1, p.wire)
		nameColour = p.muted
	default:
		p.idle(box)
		if status = "idle"; p.leased(r) && p.Time < row.On+p.machineOf(r).Boot {
			status = "booting"
		}
	}
	p.region(box, target)
	if box.W < 40 {
		return
	}
	room, name := box.inset(2, 0), p.local(row.Name, p.machineOf(r))
	if box.H >= 28 {
		statusFont.Size = math.Floor(clamp(min(box.H/3.4, box.W/8), 12, 16))
		line := min(box.H/2-2, statusFont.Size*1.35)
		upper, lower := around(room.Centre(), room.W, 2*line).cutTop(line)
		p.text(name, upper, centre, fitting(box, tinyFont.Width(name), statusFont.Size), nameColour)
		statusFont.Size = fitting(box, Font{tinyFont.Size, statusFont.Bold}.Width(status), statusFont.Size).Size
		p.text(status, lower, centre, statusFont, statusColour)
		return
	}
	if tinyFont.Width(name)+tinyFont.Width(status)+16 <= room.W {
		p.text(name, room.inset(4, 0), left, tinyFont, nameColour)
		p.text(status, room.inset(4, 0), right, tinyFont, statusColour)
	} else {
		p.text(name, room, centre, tinyFont, nameColour)
	}
}

// usage sums up a finished instance. A lease is measured against all that was
// paid for, as the timeline shows it.
func (p *placement) usage(r int, width float64) (share float64, text string) {
	switch row := &p.Rows[r]; {
	case p.machineOf(r).Billing == model.Service:
		return 1, model.Counted(len(p.onRow[r]), "task")
	case p.leased(r):
		share = row.Utilisation * (row.Off - row.On) / (row.PaidUntil - row.On)
		return share, smallFont.firstThatFits(width, percent(share)+" of paid time", percent(share)+" used")
	default:
		return row.Utilisation, percent(row.Utilisation) + " busy"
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
