package scene

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"fogpath/core/model"
)

// travellerBudget is the most workflows shown in flight at once.
const travellerBudget = 300

// travellers draws the route of the lit workflow, and those that are on the move.
func (o *overview) travellers() {
	var flying []int
	for w := 0; w < len(o.trips) && !o.finished() && o.explained == nil; w++ {
		if t := &o.trips[w]; o.Time < t.gone && o.Time >= t.legs[0].start && (len(flying) < travellerBudget || w == o.lit) {
			if o.Time < t.legs[t.legAt(o.Time)].finish {
				flying = append(flying, w)
			}
		}
	}
	if o.lit != model.None && o.travels {
		o.route(o.lit)
	}
	for _, w := range slices.Backward(flying) {
		o.justRefused(w)
	}
	o.layer(o.Clip)
	for _, w := range flying {
		o.fly(w)
	}
}

// flight is the way to a leg's stop. A bounce dips below the sites, and a climb
// leaves sideways first, so that it shows even between sites that are in line.
func (o *overview) flight(w, n int) Curve {
	legs := o.trips[w].legs
	from := o.spot(w, legs[n-1].stop)
	if legs[n].berth == fallen {
		to := o.restingPlace(&o.trips[w], legs[n].site)
		return Curve{from, Point{X: to.X, Y: min(from.Y, to.Y) - 10}, to}
	}
	to := o.spot(w, legs[n].stop)
	control := between(from, to, 0.5)
	if legs[n-1].berth == door && math.Abs(to.Y-from.Y) < math.Abs(to.X-from.X) {
		control.Y = max(from.Y, to.Y) + min(o.plan.corridor, math.Abs(to.X-from.X)/3)
	} else {
		control.X += (to.Y - from.Y) * 0.2
	}
	return Curve{from, control, to}
}

// restingPlace is in the corridor below a site. Workflows that fall one after
// another take different places, so that each has room for its reason.
func (o *overview) restingPlace(t *trip, site int) Point {
	const placeWidth, placeHeight = 180, 22
	whole := o.lens.rect(Rect{0, 0, o.plan.w, o.plan.h})
	corridor, middle := Rect{whole.X + 8, whole.Bottom() - placeHeight, whole.W - 8, o.plan.corridor*o.lens.zoom + 6}, whole.Centre().X
	if site != model.None {
		card := o.sites[site].card
		corridor.Y, middle = min(corridor.Y, card.Bottom()+6), card.Centre().X
	}
	columns, rows := max(1, int(corridor.W/placeWidth)), max(1, int(min(corridor.H, whole.Bottom()-corridor.Y)/placeHeight))
	places := grid{columns, rows, corridor.W / float64(columns), placeHeight}
	nearest := int(clamp((middle-corridor.X)/places.w, 0, float64(columns-1)))
	place := places.cell(Point{X: corridor.X, Y: corridor.Y}, (rows-1-t.fall%rows)*columns+(nearest+t.fall/rows)%columns)
	return Point{X: place.X + placeHeight/2, Y: place.Centre().Y}
}

func (o *overview) fly(w int) {
	n := o.trips[w].legAt(o.Time)
	l, way, size := &o.trips[w].legs[n], o.flight(w, n), o.tokenSize()
	if w == o.lit {
		size = max(size, 22)
	}
	share := l.share(o.Time)
	if l.berth == fallen {
		const falling = 0.2
		o.dropped(w, way.At(min(1, share/falling)), l.reason, share >= falling)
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
	if size >= numberedToken {
		// The numbers of the tokens that it passes over give way; words do not.
		o.frame.erase(func(l Label) bool {
			return l.Box.W <= size && unicode.IsDigit(rune(l.Text[0])) && l.Box.Overlaps(box.inset(2, 3))
		})
	}
	o.placeToken(w, box, size >= numberedToken && !o.frame.written(box.inset(2, 3)))
}

// dropped draws a workflow that is given up, and once it is at rest the reason.
func (o *overview) dropped(w int, at Point, reason string, resting bool) {
	box := around(at, 19, 19)
	if !resting || len(o.Workflows) > numberedCrowd {
		box = around(at, min(19, o.tokenSize()), min(19, o.tokenSize()))
	}
	if resting {
		text := strings.TrimSuffix(number(w)+" dropped: "+reason, ": ")
		if pill := (Rect{at.X - 10, at.Y - 10, siteFont.Width(text) + 30, 20}); o.Clip.Holds(pill) && !o.frame.written(pill) {
			o.box(pill, 10, o.accent)
			o.region(pill, o.target(WorkflowTarget, w))
			_, words := pill.cutLeft(23)
			o.text(text, words, left, siteFont, o.panel)
		}
	}
	o.droppedToken(w, box)
	o.region(box, o.target(WorkflowTarget, w))
}

func (d *drawing) droppedToken(w int, box Rect) {
	d.box(box, box.H/2, d.swatches[w%len(d.swatches)].half)
	d.outline(box, box.H/2, 1.5, d.accent)
	d.cross(box.inset(box.W*0.3, box.H*0.3), d.ink)
}

// justRefused marks the sites that a workflow has just bounced off.
func (o *overview) justRefused(w int) {
	t := &o.trips[w]
	for _, l := range t.legs[:t.legAt(o.Time)] {
		if l.berth == door && o.Time < l.finish+noticeBeats*o.beat() {
			o.refusal(l.stop)
		}
	}
}

// refusal bars a site's door, with the reason if it fits. The first of a frame stands.
func (o *overview) refusal(at stop) {
	if at.site == model.None || at.reason == "" || o.sites[at.site].barred {
		return
	}
	s := &o.sites[at.site]
	s.barred = true
	door := Point{X: s.card.Centre().X, Y: s.card.Bottom() + 3}
	pill := around(door, tinyStrongFont.Width(at.reason)+12, 15)
	if pill.W > s.card.W || len(o.Sites) > routedSites || o.frame.written(pill) {
		o.doorBar(Point{X: door.X, Y: s.card.Bottom()}, min(30, s.card.W/2))
		return
	}
	o.barrier(pill)
	o.text(at.reason, pill, centre, tinyStrongFont, o.accent)
}

func (d *drawing) doorBar(at Point, width float64) { d.box(around(at, width, 4), 2, d.accent) }

func (d *drawing) barrier(pill Rect) {
	d.box(pill, pill.H/2, d.panel)
	d.outline(pill, pill.H/2, 1.5, d.accent)
}

// route draws the way that a workflow has come so far.
func (o *overview) route(w int) {
	made := o.Workflows[w].Journey[:o.hopsMade(w)]
	legs := o.trips[w].legsWithin(len(made))
	for n := 1; n < len(legs); n++ {
		o.dotted(o.flight(w, n))
	}
	for _, hop := range made {
		if hop.Stage == model.Refused {
			o.refusal(stop{site: hop.Site, reason: hop.Reason})
		}
	}
	if len(made) == 0 {
		return
	}
	switch last := made[len(made)-1]; {
	case last.Stage == model.GivenUp:
		o.dropped(w, o.flight(w, len(legs)-1).To, last.Reason, true)
	case last.Stage == model.Refused && o.explained != nil:
		box := around(o.spot(w, stop{site: last.Site, berth: door}), o.tokenSize(), o.tokenSize())
		o.placeToken(w, box, !o.frame.written(box))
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
