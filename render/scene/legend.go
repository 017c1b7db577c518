package scene

import (
	"cmp"
	"slices"
	"strconv"

	"fogpath/core/model"
	"fogpath/render/view"
)

// key is one entry of the legend.
type key struct {
	text string
	// draw makes the sample in a box.
	draw func(Rect)
}

// legend draws the keys along the bottom of an area, and returns the rest. It
// has room for those of play and for those of the end, so the panes never change size.
func (d *drawing) legend(area Rect) Rect {
	font, sample, spacing, lineHeight := smallFont, 18.0, 13.0, 18.0
	if area.W < narrow {
		font, sample, spacing, lineHeight = tinyFont, 13, 8, 15
	}
	room := area.inset(4, 0)
	colours := d.colourKeys(font, room.W)
	arrange := func(finished bool) ([]key, []Point, float64) {
		marks := d.markKeys(finished)
		keys := slices.Concat(marks, colours)
		flow := func(lineBreak int) (places []Point, height float64) {
			var at Point
			for i, k := range keys {
				width := sample + 5 + font.Width(k.text)
				if at.X > 0 && (i == lineBreak || at.X+width > room.W) {
					at = Point{Y: at.Y + lineHeight}
				}
				places, at.X = append(places, at), at.X+width+spacing
			}
			return places, at.Y + lineHeight
		}
		places, height := flow(model.None)
		// The colours start a line of their own if that takes no more lines.
		if apart, needed := flow(len(marks)); needed == height {
			places = apart
		}
		return keys, places, height
	}
	keys, places, height := arrange(d.finished())
	_, _, otherHeight := arrange(!d.finished())
	if height = max(height, otherHeight); height > area.H/3 {
		return area
	}
	for i, k := range keys {
		box, text := Rect{room.X + places[i].X, area.Bottom() - height + places[i].Y + 2, room.W, lineHeight}.cutLeft(sample)
		k.draw(box.inset(0, (lineHeight-font.Size)/2))
		text.X += 5
		d.text(k.text, text, left, font, d.muted)
	}
	area.H -= height + 3
	return area
}

func across(r Rect) Curve {
	c := r.Centre()
	return Curve{Point{X: r.X, Y: c.Y}, c, Point{X: r.Right(), Y: c.Y}}
}

func (d *drawing) markKeys(finished bool) []key {
	var keys []key
	add := func(when bool, text string, draw func(Rect)) {
		if when {
			keys = append(keys, key{text, draw})
		}
	}
	phaseKey := func(p phase) func(Rect) { return func(r Rect) { d.mark(r, &d.neutral, p, 0.55) } }
	graph, placement, timeline := d.shows(GraphPane), d.shows(PlacementPane), d.shows(TimelinePane)
	tasks, explaining := graph || timeline, d.step != nil
	playing := d.Playhead && !explaining
	underWay := playing && !finished

	add(tasks && (underWay || d.Manual), "waiting", phaseKey(waiting))
	add(tasks && underWay, "ready", phaseKey(ready))
	add(underWay, "running", phaseKey(running))
	add(tasks && playing, "done", phaseKey(done))
	add(graph && explaining, "not placed", phaseKey(waiting))
	add(tasks && explaining, "placed", phaseKey(done))
	add(graph && d.dropped > 0 && !explaining, "never runs", phaseKey(abandoned))
	add(tasks && (d.planned || d.crowded() || slices.Contains(d.marked, true)), d.markedMeaning(), func(r Rect) { d.outline(r, 3, 2, d.accent) })
	// Any of a crowd's graphs may come up, and the legend must not change in play.
	add(graph && (d.showsQueues() || (d.crowded() && !d.planned && !explaining)), "waited for its machine", func(r Rect) {
		d.stroke(DashedLine, across(r).From, across(r).To, 1.5, d.accent)
	})
	add(graph && d.showsQueues() && slices.Contains(d.midQueue, true), "ran during that wait", func(r Rect) { d.queuedDot(r.inset(0, 1)) })
	add(timeline && explaining, "passed over", func(r Rect) { d.ghost(r, false) })

	hired := slices.ContainsFunc(d.Rows, func(r view.Row) bool { return d.Machines[r.Machine].OnDemand })
	add(placement && underWay && !d.mapped(), "idle", d.idle)
	add(placement && (underWay || d.Manual) && hired, "not hired", func(r Rect) { d.boxOf(DashedOutline, r, 2, 1, d.wire) })
	add(placement && !explaining && !underWay && !d.mapped(), d.busyMeaning(), func(r Rect) { d.busyShare(r, 0.6) })
	add(placement && underWay && len(d.Transfers) > 0, "data", func(r Rect) {
		d.curve(across(r), 1.5, d.wire)
		d.packet(r.Centre(), 7)
	})

	add((placement || timeline) && d.outages, "down", d.down)
	add(timeline && d.losses, "lost work", func(r Rect) { d.lost(r, &d.neutral) })
	if placement && d.mapped() {
		keys = append(keys, d.mapKeys()...)
	}
	add(timeline && len(d.chartedLoads()) > 0, "utilisation", func(r Rect) {
		for i, share := range []float64{0.4, 1, 0.7} {
			d.box(Rect{r.X + r.W*float64(i)/3, r.Bottom() - r.H*share, r.W / 3, r.H * share}, 0, d.heat)
		}
	})

	add(timeline && d.leases(), "paid but idle", d.paid)
	add(timeline && d.leases(), "billing interval", func(r Rect) { d.billingTick(r.Centre(), 7) })
	add(timeline && d.Controls && playing && (!d.crowded() || d.Pane == TimelinePane) && len(d.Transfers) > 0, "transfer", func(r Rect) { d.arrow(across(r), 1.25, d.ink) })
	return keys
}

func (d *drawing) mapKeys() []key {
	keys := []key{
		{d.busyMeaning(), func(r Rect) { d.shareBar(r.inset(0, 2), 0.6) }},
		{"load", func(r Rect) {
			d.glow(r.inset(3, 2), 1)
			d.idle(r.inset(3, 2))
		}},
	}
	if len(d.Links) > 0 {
		keys = append(keys, key{"traffic", func(r Rect) { d.busyWire(across(r), 2) }})
	}
	if !d.travels {
		return keys
	}
	keys = append(keys, key{"workflow, by number and colour", func(r Rect) {
		d.token(1, Rect{r.Right() - r.H, r.Y, r.H, r.H}, false)
		d.token(0, Rect{r.X, r.Y, r.H, r.H}, false)
	}}, key{"its route", func(r Rect) { d.dotted(across(r)) }})
	rival := cmp.Or(d.stage.rival, d.subject)
	switch {
	case !d.refused && !rival.refused:
	case len(d.Sites) > routedSites:
		keys = append(keys, key{"turned away", func(r Rect) { d.doorBar(r.Centre(), r.W) }})
	default:
		keys = append(keys, key{"turned away", func(r Rect) { d.barrier(r.inset(0, 1)) }})
	}
	if d.dropped+rival.dropped > 0 {
		keys = append(keys, key{"dropped", func(r Rect) { d.droppedToken(0, around(r.Centre(), r.H+1, r.H+1)) }})
	}
	return keys
}

func (s *subject) leases() bool {
	return slices.ContainsFunc(s.Machines, func(m view.Machine) bool { return m.Billing == model.Lease && m.Price > 0 })
}

func (d *drawing) busyMeaning() string {
	if d.leases() {
		return "share busy (a lease: of paid time)"
	}
	return "share busy"
}

func (d *drawing) markedMeaning() string {
	switch {
	case d.step != nil:
		return "being decided"
	case d.planned && d.stage.rival == nil:
		return "critical path as CPEA saw it"
	case d.late > 0 && d.stage.rival == nil && len(d.Workflows) == 1:
		return "chain that makes it late"
	}
	return "critical path"
}

// colourKeys names the kinds, or the workflows, as far as colours and room go.
func (d *drawing) colourKeys(font Font, width float64) []key {
	count, noun, name := len(d.Kinds), "kind", func(i int) string { return d.Kinds[i] }
	if len(d.Workflows) > 1 {
		count, noun, name = len(d.Workflows), "workflow", func(i int) string { return d.Workflows[i].ID }
		if d.travels {
			name = d.workflowName
		}
	}
	if count == 1 && name(0) == "" {
		return nil
	}
	stripes := func(r Rect) {
		for i := range 3 {
			d.box(Rect{r.X + r.W*float64(i)/3, r.Y, r.W / 3, r.H}, 0, d.swatches[i].solid)
		}
	}
	if d.crowded() && d.shows(PlacementPane) {
		return nil
	} else if d.crowded() {
		return []key{{"a colour for each workflow", stripes}}
	}
	if count > 2*len(d.swatches) {
		return []key{{"colours tell " + strconv.Itoa(count) + " " + noun + "s apart, and repeat", stripes}}
	}
	var keys []key
	for i := range count {
		text := font.shorten(name(i), 130)
		if text == "" {
			text = "other tasks"
		}
		if width -= (font.Width(text) + 30) / 2.5; width < 0 {
			return append(keys, key{model.Counted(count-i, "more "+noun), stripes})
		}
		keys = append(keys, key{text, func(r Rect) { d.box(r, 2, d.swatches[i%len(d.swatches)].solid) }})
	}
	return keys
}
