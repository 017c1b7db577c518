package scene

import (
	"math"
	"strconv"

	"fogpath/core/model"
)

// siteParts is a site's card, divided. A part that has no room is empty.
type siteParts struct {
	card, title, machines, tray Rect
	// lanes hold the workflows of each queue, after its name.
	lanes  [len(classes)]Rect
	indent float64
}

const (
	lowestLane  = 13
	tallestLane = 22
)

// divide shares out a card by its size on the screen, so zooming brings out detail.
func (o *overview) divide(site int, card Rect) siteParts {
	p, tier := siteParts{card: card}, o.Sites[site].Tier
	rest := card.inset(clamp((card.W-20)/14, min(1, card.W/4), 7), 0)
	rest.H -= min(4, card.H/16)
	p.title, rest = rest.cutTop(min(clamp(card.H*0.36, 13, 22), card.H*0.6))
	if o.queued && tier == model.Cloud && card.W >= 80 && rest.H >= 3*lowestLane+16 {
		height := clamp((rest.H-16)*0.2, lowestLane, tallestLane+4)
		rest.H -= 3 * height
		if p.indent = 46; rest.W >= 190 {
			p.indent = 82
		}
		for class := range p.lanes {
			_, p.lanes[class] = Rect{rest.X, rest.Bottom() + float64(class)*height + 1, rest.W, height - 2}.cutLeft(p.indent)
		}
	}
	switch {
	case !o.travels:
		p.machines = rest
	case !o.works[tier] && rest.H < 48:
		p.tray = rest
	case rest.H < 44 && tier == model.Device && rest.W >= 60:
		p.machines, p.tray = rest.cutLeft(rest.W * 0.55)
	default:
		p.machines, p.tray = rest.cutTop(rest.H - min(rest.H*0.5, clamp(rest.H*0.45, 16, 28)))
		_, p.tray = p.tray.cutLeft(p.indent)
	}
	return p
}

func (o *overview) card(site int, p siteParts) {
	if !p.card.Overlaps(o.Clip) {
		return
	}
	s, radius := &o.sites[site], min(6, p.card.W/5)
	o.box(p.card, radius, o.panel)
	if o.site == site+1 {
		o.outline(p.card, radius, 2, o.ink)
	} else {
		o.outline(p.card, radius, 1, o.theme.wire)
	}
	o.region(p.card, o.target(SiteTarget, site))
	o.cardTitle(site, p.title)
	if p.machines.H > 0 && s.seats > 0 && !o.chips(o.seats[site], p.machines) && !o.hosts(o.seats[site], p.machines) {
		o.loadBar(site, p.machines)
	}
	o.company(s.booked, p.tray)
	if p.lanes[0].W == 0 {
		return
	}
	name := func(box Rect, wordings ...string) {
		o.text(tinyFont.firstThatFits(p.indent-5, wordings...), Rect{box.X - p.indent, box.Y, p.indent - 5, box.H}, right, tinyFont, o.muted)
	}
	if o.finished() {
		name(p.tray, "ran")
	} else {
		name(p.tray, "running")
	}
	for class, lane := range p.lanes {
		name(lane, classes[class].String()+" queue", classes[class].String())
		o.lane(lane)
		if count := strconv.Itoa(len(s.queues[class])); o.finished() {
			o.text(tinyFont.firstThatFits(lane.W-8, count+" waited here", count), lane, centre, tinyFont, o.muted)
		} else {
			o.company(s.queues[class], lane.inset(1, 0))
		}
	}
}

func (d *drawing) lane(box Rect) {
	d.box(box, box.H/2, d.band)
	d.outline(box, box.H/2, 1, d.rule)
}

func (o *overview) cardTitle(site int, title Rect) {
	s, font, name := &o.sites[site], strongFont, o.Sites[site].ID
	if title.H < 17 || title.W < 70 || font.Width(name) > title.W {
		font = tinyStrongFont
	}
	if title.W < 30 || font.Width(name) > title.W {
		name = o.shortSiteName(site)
	}
	if title.W < 44 {
		o.text(name, title, centre, font, o.ink)
		return
	}
	_, room := title.cutLeft(o.text(name, title, left, font, o.ink).Box.W + min(10, title.W/14))
	var wordings []string
	colour := o.muted
	switch busy := outOf(s.busy, s.seats-s.out); {
	case !o.works[o.Sites[site].Tier]:
	case o.finished() && o.travels && len(s.booked) > 0:
		wordings = []string{"ran " + model.Counted(len(s.booked), "workflow"), "ran " + strconv.Itoa(len(s.booked))}
	case o.finished() && o.travels:
	case o.finished():
		wordings = []string{percent(o.usedShare(site)) + " busy", percent(o.usedShare(site))}
	case s.queued() > 0 && s.lanes[0].W == 0:
		wordings, colour = []string{strconv.Itoa(s.queued()) + " queued", "+" + strconv.Itoa(s.queued())}, o.accent
	case s.out > 0:
		out := strconv.Itoa(s.out) + " down"
		wordings, colour = []string{busy + " busy, " + out, out}, o.accent
	default:
		wordings = []string{busy + " busy", busy, strconv.Itoa(s.busy)}
	}
	font = Font{Size: max(tinyFont.Size, font.Size-1)}
	o.text(font.firstThatFits(room.W, wordings...), room, right, font, colour)
}

// usedShare is the mean of used over a site's instances.
func (o *overview) usedShare(site int) float64 {
	sum := 0.0
	for _, seat := range o.seats[site] {
		if seat.row != model.None {
			sum += o.used(seat.row)
		}
	}
	return sum / float64(max(1, len(o.seats[site])))
}

// chips draws a few instances with their names, if there is room.
func (o *overview) chips(seats []seat, room Rect) bool {
	if len(seats) > max(fewSeats, int(room.W*room.H/2500)) {
		return false
	}
	g := grid{len(seats), 1, room.W / float64(len(seats)), room.H}
	if g.w < 26 || g.h > 2*g.w || g.h > 70 {
		g = fitGrid(len(seats), room.W, room.H, 2.2)
	}
	if g.w < 26 || g.h < 15 {
		return false
	}
	g.h = min(g.h, 70)
	for i, seat := range seats {
		box := g.cell(Point{X: room.X, Y: room.Y}, i).inset(1.5, 1)
		if seat.row != model.None {
			o.chip(box, seat.row)
			o.lightRow(box, seat.row)
			continue
		}
		m := &o.Machines[seat.machine]
		o.idle(box)
		o.chipText(box, o.local(m.InstanceName(seat.instance), m), "idle", false, o.ink, o.muted)
	}
	return true
}

func (o *overview) lightRow(box Rect, row int) {
	if t := o.focus(); t != model.None && o.Tasks[t].Row == row {
		o.light(box)
	}
}

// hosts draws every instance as a square after the name of its machine, if there is room.
func (o *overview) hosts(seats []seat, room Rect) bool {
	const mostHosts, lineHeight = 3000, 13
	if room.H < 4*lineHeight || len(seats) > mostHosts {
		return false
	}
	machines := runs(span{0, len(seats)}, func(i int) int { return seats[i].machine })
	name := func(m span) string {
		machine := &o.Machines[seats[m.first].machine]
		return o.local(machine.ID, machine)
	}
	nameWidth, most := 0.0, 0
	for _, m := range machines {
		nameWidth, most = max(nameWidth, min(tinyFont.Width(name(m))+8, 130)), max(most, m.len())
	}
	columns := int(math.Ceil(float64(len(machines)) / math.Floor(room.H/lineHeight)))
	blocks := grid{columns: columns, rows: (len(machines) + columns - 1) / columns, w: room.W / float64(columns)}
	if blocks.h = room.H / float64(blocks.rows); blocks.w < 1.5*nameWidth {
		machines, nameWidth, most, blocks = []span{{0, len(seats)}}, 0, len(seats), grid{1, 1, room.W, room.H}
	}
	g := fitGrid(most, blocks.w-nameWidth-4, blocks.h-1, 1)
	if g.w = min(g.w, g.h, 30); g.w < 3.5 {
		return false
	}
	g.h = g.w
	for i, m := range machines {
		label, block := blocks.cell(Point{X: room.X, Y: room.Y}, i).cutLeft(nameWidth)
		label.W -= 6
		o.text(name(m), label, right, tinyFont, o.muted)
		corner := Point{X: block.X, Y: block.Centre().Y - g.h*float64(g.rows)/2}
		for n, seat := range seats[m.first:m.end] {
			o.host(g.cell(corner, n).inset(g.w*0.08, g.h*0.08), seat.row)
		}
	}
	return true
}

// host is an instance too small for words.
func (o *overview) host(box Rect, row int) {
	colour := o.rule
	if row == model.None {
		o.box(box, 1, colour)
		return
	}
	target := o.target(RowTarget, row)
	switch t := o.occupant(row, o.Time); {
	case t != model.None:
		colour, target = o.swatch(t).edge.mix(o.swatch(t).solid, 0.5), o.target(TaskTarget, t)
	case o.finished() && len(o.onRow[row]) > 0:
		colour = o.neutral.half.mix(o.muted, o.used(row))
	case o.outageOn(row, o.Time) != nil:
		o.cross(box, o.accent)
		colour = 0
	}
	o.box(box, 1, colour)
	o.lightRow(box, row)
	if box.W >= detailed {
		o.region(box, target)
	}
}

// loadBar stands for a site's instances: a cell for each of a few, and a share of many.
func (o *overview) loadBar(site int, room Rect) {
	s, bar := &o.sites[site], around(room.Centre(), room.W, min(room.H-1, 14))
	switch cells := (grid{columns: s.seats, w: bar.W / float64(s.seats), h: bar.H}); {
	case o.finished():
		o.shareBar(bar, o.usedShare(site))
	case cells.w >= 4:
		for i, seat := range o.seats[site] {
			o.host(cells.cell(Point{X: bar.X, Y: bar.Y}, i).inset(0.5, 0), seat.row)
		}
	default:
		o.shareBar(bar, s.load())
	}
}

func (d *drawing) shareBar(bar Rect, share float64) {
	d.box(bar, 1, d.rule)
	if share > 0 {
		d.box(Rect{bar.X, bar.Y, max(1.5, bar.W*share), bar.H}, 1, d.muted)
	}
}

// openedSite draws the open site large, over the part of the map that its own card is not in.
func (o *overview) openedSite(body Rect) {
	site := o.site - 1
	if site == model.None || site >= len(o.Sites) {
		return
	}
	box, card := body.inset(4, 2), o.sites[site].card
	height := box.H * 0.62
	if card.Centre().Y < box.Centre().Y {
		box.Y = box.Bottom() - height
	}
	box.H = height
	o.frame.erase(func(l Label) bool { return l.Box.Overlaps(box.inset(-3, -3)) })
	o.layer(o.Clip)
	o.box(box.inset(-3, -3), 9, Colour(0).faded(0.14))
	parts := o.divide(site, box)
	parts.title.W -= 22
	o.card(site, parts)
	o.cross(around(Point{X: box.Right() - 15, Y: box.Y + 12}, 9, 9), o.ink)
}
