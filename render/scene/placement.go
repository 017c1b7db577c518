package scene

import (
	"fogpath/core/model"
	"fogpath/render/view"
)

var tierTitles = []string{"Device", "Fog", "Cloud"}

// placement is the placement pane of one frame.
type placement struct {
	*drawing
	plan *placementPlan
	lens lens
	// moving are the transfers under way.
	moving []*view.Transfer
}

func (d *drawing) placementPane(panel Rect) {
	var summaries []string
	if total := model.Number(d.Cost); d.finished() && d.Cost > 0 {
		summaries = []string{"cost " + total}
	} else if d.Cost > 0 {
		bill := model.Number(d.billBy(d.Time))
		summaries = []string{"cost so far " + bill + " of " + total, "cost " + bill}
	}
	clip := d.header(panel, PlacementPane, d.paneTitle("Placement"), summaries...).inset(2, 0)
	if clip.H -= 2; d.mapped() {
		d.mapPane(panel, clip)
		return
	}
	body := Rect{clip.X + 5, clip.Y, clip.W - 10, clip.H - 4}
	if p := d.instances; p == nil || p.w != body.W || p.h != body.H {
		d.instances = planPlacement(d.subject, body.W, body.H)
	}
	p := placement{drawing: d, plan: d.instances, moving: d.underWay()}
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
func (d *drawing) finished() bool { return d.Time >= d.end }

func (p *placement) bands() {
	for _, b := range p.plan.bands {
		box := p.lens.rect(b.box)
		p.ground(box.intersect(p.Clip), 6, p.band)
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
		if tasks += len(p.onRow[r]); p.occupant(r, p.Time) != model.None {
			busy++
		}
		if chip := p.lens.rect(p.plan.chips[r]); chip.Overlaps(p.Clip) {
			p.chip(chip, r)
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
		p.text(font.firstThatFits(room.W, outOf(busy, rows.len())+" busy", outOf(busy, rows.len())), room, right, font, p.muted)
	}
}
