package scene

import (
	"math"
	"slices"
	"strings"

	"fogpath/core/model"
)

// numberedToken is the least size of a token that holds its number.
const numberedToken = 14

// token is a workflow: a disc of its colour, with its number where that fits.
func (d *drawing) token(w int, box Rect, numbered bool) {
	s := &d.swatches[w%len(d.swatches)]
	d.box(box, box.H/2, s.solid)
	if box.H >= detailed {
		d.outline(box, box.H/2, 1, s.edge)
	}
	if font := (Font{math.Floor(clamp(box.H*0.58, 10, 14)), true}); numbered && box.H >= numberedToken {
		d.text(font.firstThatFits(box.W-1, number(w)), box, centre, font, d.ink)
	}
}

func (o *overview) placeToken(w int, box Rect, numbered bool) {
	o.token(w, box, numbered)
	if w == o.ringed {
		o.outline(box.inset(-3, -3), box.H, 2, o.ink)
	}
	o.region(box, o.target(WorkflowTarget, w))
}

// tokenSize is that of a workflow in flight: small where hundreds fly.
func (o *overview) tokenSize() float64 {
	if len(o.Workflows) > 250 {
		return 9
	}
	return clamp(o.plan.h/18, numberedToken+2, 26)
}

// seating shares out a tray or a lane, and says how many of the workflows fit.
func seating(count int, room Rect) (grid, int) {
	const smallest = 4
	size := max(smallest, min(room.H, 26))
	for ; size > smallest && int(room.W/size)*int(room.H/size) < count; size *= 0.9 {
	}
	g := grid{max(1, int(room.W/size)), max(1, int(room.H/size)), size, size}
	return g, min(count, g.columns*g.rows)
}

func seatIn(g grid, room Rect, i int) Rect {
	return g.cell(Point{X: room.X, Y: room.Centre().Y - g.h*float64(g.rows)/2}, i).inset(g.w*0.05, g.h*0.05)
}

// company draws the workflows in a tray or a lane.
func (o *overview) company(workflows []int, room Rect) {
	g, shown := seating(len(workflows), room)
	for i, w := range workflows[:shown] {
		o.placeToken(w, seatIn(g, room, i), true)
	}
}

// spot is where a workflow is at a stop: its own place, or the one that it will take.
func (o *overview) spot(w int, at stop) Point {
	if at.site == model.None {
		return o.lens.point(Point{X: o.plan.w / 2, Y: o.plan.h})
	}
	s := &o.sites[at.site]
	room := s.tray
	if at.berth == queue && s.lanes[0].W > 0 {
		room = s.lanes[at.class]
	}
	if at.berth == door {
		return Point{X: s.card.Centre().X, Y: s.card.Bottom() + o.tokenSize()/2}
	}
	company := *s.company(at)
	i, there := slices.BinarySearch(company, w)
	count := len(company)
	if !there {
		count++
	}
	g, shown := seating(count, room)
	return seatIn(g, room, min(i, shown-1)).Centre()
}

// flight is the way to a leg's stop. A bounce dips below the sites, and a climb
// leaves sideways first, so that it shows even between sites that are in line.
func (o *overview) flight(w, n int) Curve {
	legs := o.trips[w].legs
	from := o.spot(w, legs[n-1].stop)
	if legs[n].berth == fallen {
		// It comes to rest in the corridor below, where its reason has room.
		ground := from.Y
		if site := legs[n-1].site; site != model.None {
			ground = o.sites[site].card.Bottom() + o.plan.corridor*o.lens.zoom - o.tokenSize()/4
		}
		side := float64(w%5-2) * 16
		ground = min(ground, o.lens.point(Point{Y: o.plan.h}).Y-o.tokenSize()/2)
		return Curve{from, Point{X: from.X + side, Y: from.Y - 8}, Point{X: from.X + side*1.4, Y: ground}}
	}
	to := o.spot(w, legs[n].stop)
	control := between(from, to, 0.5)
	if legs[n-1].berth == door && math.Abs(to.Y-from.Y) < math.Abs(to.X-from.X) {
		control.Y = max(from.Y, to.Y) + min(o.plan.h/10, math.Abs(to.X-from.X)/3)
	} else {
		control.X += (to.Y - from.Y) * 0.2
	}
	return Curve{from, control, to}
}

// travellerBudget is the most workflows shown in flight at once.
const travellerBudget = 300

func (o *overview) travellers() {
	if o.lit != model.None && o.travels {
		o.route(o.lit)
	}
	if o.finished() {
		return
	}
	var flying []int
	for w := range o.trips {
		if t := &o.trips[w]; o.Time < t.gone && o.Time >= t.legs[0].start && (len(flying) < travellerBudget || w == o.lit) {
			if n := t.legAt(o.Time); o.Time < t.legs[n].finish {
				flying = append(flying, w)
			}
		}
	}
	for _, w := range flying {
		o.fly(w)
	}
	// Words go over all the tokens, the latest first.
	o.layer(o.Clip)
	for _, w := range slices.Backward(flying) {
		o.whyDropped(w)
	}
	for _, w := range slices.Backward(flying) {
		o.whyRefused(w)
	}
}

func (o *overview) fly(w int) {
	n := o.trips[w].legAt(o.Time)
	l, way, size := &o.trips[w].legs[n], o.flight(w, n), o.tokenSize()
	if w == o.lit {
		size = max(size, 22)
	}
	share := l.share(o.Time)
	if l.berth == fallen {
		box := around(way.At(min(1, 2*share)), size, size)
		o.droppedToken(w, box, min(1, 3*(1-share)))
		o.region(box, o.target(WorkflowTarget, w))
		return
	}
	share = share * share * (3 - 2*share)
	colour := o.swatches[w%len(o.swatches)].solid
	for i, tail := 0.0, way.At(share); i < 4; i++ {
		next := way.At(max(0, share-0.07*(i+1)))
		o.line(tail, next, size*(0.4-0.08*i), colour.faded(0.55-0.12*i))
		tail = next
	}
	box := around(way.At(share), size, size)
	o.placeToken(w, box, size >= numberedToken && !o.frame.written(box))
}

func (d *drawing) droppedToken(w int, box Rect, opacity float64) {
	d.box(box, box.H/2, d.swatches[w%len(d.swatches)].half.faded(opacity))
	d.outline(box, box.H/2, 1.5, d.accent.faded(opacity))
	d.cross(box.inset(box.W*0.28, box.H*0.28), d.accent.faded(opacity))
}

func (o *overview) whyDropped(w int) {
	n := o.trips[w].legAt(o.Time)
	if l := &o.trips[w].legs[n]; l.berth == fallen {
		o.notice(droppedWords(w, l.reason), o.flight(w, n).At(min(1, 2*l.share(o.Time))), true)
	}
}

func droppedWords(w int, reason string) string {
	return strings.TrimSuffix(number(w)+" dropped: "+reason, ": ")
}

// whyRefused marks the sites that a workflow has just bounced off.
func (o *overview) whyRefused(w int) {
	t := &o.trips[w]
	for _, l := range t.legs[:t.legAt(o.Time)] {
		if l.berth == door && o.Time < l.finish+noticeBeats*o.beat() {
			o.refusal(w, l.stop, len(o.Sites) <= routedSites)
		}
	}
}

func (o *overview) refusal(w int, at stop, explained bool) {
	spot := o.spot(w, at)
	o.barrier(Point{X: spot.X, Y: spot.Y - o.tokenSize()/2}, o.tokenSize()+6)
	if explained && at.reason != "" {
		o.notice(at.reason, spot, false)
	}
}

func (d *drawing) barrier(at Point, width float64) { d.box(around(at, width, 4), 2, d.accent) }

// notice writes beside a token, on a side that has no other words.
func (o *overview) notice(text string, at Point, dire bool) {
	font := Font{12, dire}
	width, gap := font.Width(text)+10, o.tokenSize()/2+3
	if o.frame.writtenNear(text, at, gap+20) {
		return
	}
	for _, offset := range []Point{{X: gap}, {X: -gap - width}, {X: gap, Y: -19}, {X: -gap - width, Y: -19}, {X: gap, Y: 19}, {X: -gap - width, Y: 19}} {
		box := Rect{at.X + offset.X, at.Y + offset.Y - 8, width, 17}
		if !o.Clip.Holds(box) || o.frame.written(box.inset(-6, -2)) || (offset.Y != 0 && !dire) {
			continue
		}
		fill, ink := o.panel, o.accent
		if dire {
			fill, ink = ink, fill
		}
		o.box(box, 8, fill)
		o.outline(box, 8, 1, o.accent)
		o.text(text, box, centre, font, ink).Live = dire
		return
	}
}

// route draws the way that a workflow has come so far.
func (o *overview) route(w int) {
	t := &o.trips[w]
	last := t.legAt(o.Time)
	if o.finished() {
		last = len(t.legs) - 1
	}
	for n := 1; n <= last; n++ {
		l, way := &t.legs[n], o.flight(w, n)
		if !o.finished() && o.Time < l.finish {
			break
		}
		o.dotted(way)
		switch l.berth {
		case door:
			o.refusal(w, l.stop, true)
		case fallen:
			o.droppedToken(w, around(way.To, o.tokenSize(), o.tokenSize()), 1)
			o.notice(droppedWords(w, l.reason), way.To, true)
		}
	}
}

func (d *drawing) dotted(way Curve) {
	length := math.Hypot(way.Control.X-way.From.X, way.Control.Y-way.From.Y) + math.Hypot(way.To.X-way.Control.X, way.To.Y-way.Control.Y)
	dots := math.Ceil(min(length/7, 200))
	for i := 0.5; i < dots; i++ {
		if dot := around(way.At(i/dots), 3, 3); !d.frame.written(dot) {
			d.box(dot, 1.5, d.ink)
		}
	}
}

// writtenNear reports whether the same words stand within a distance of a point.
func (f *Frame) writtenNear(text string, at Point, distance float64) bool {
	return slices.ContainsFunc(f.Layers, func(layer Layer) bool {
		return slices.ContainsFunc(layer.Labels, func(l Label) bool { return l.Text == text && l.Box.distance(at) < distance })
	})
}

// erase takes out the labels that something is about to cover.
func (f *Frame) erase(box Rect) {
	for i := range f.Layers {
		f.Layers[i].Labels = slices.DeleteFunc(f.Layers[i].Labels, func(l Label) bool { return l.Box.Overlaps(box) })
	}
}
