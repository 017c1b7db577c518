package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

// overview is the placement pane of one frame, drawn as a map of sites.
type overview struct {
	*drawing
	*siteMap
	lens lens
	// lit is the workflow that stands out, or model.None.
	lit int
	// ringed is that one, or else the one whose graph is shown.
	ringed int
	// explained is the decision that the map stands still for, if any.
	explained *view.Step
}

func (d *drawing) mapPane(panel, clip Rect) {
	if d.travels {
		var strip Rect
		strip, clip = clip.cutTop(min(countersHeight, clip.H/4))
		d.counters(strip.inset(6, 0))
	}
	body := Rect{clip.X + 5, clip.Y, clip.W - 10, clip.H - 4}
	if d.siteMap == nil {
		d.siteMap = newSiteMap(d.subject)
	}
	o := overview{drawing: d, siteMap: d.siteMap, lit: d.chosen()}
	if d.stage.partial != nil {
		o.explained = d.stage.partial.step
	} else if d.Hover.Kind == WorkflowTarget {
		o.lit = d.Hover.Index
	}
	if o.ringed = o.lit; o.lit == model.None && d.crowded() && d.shows(GraphPane) && d.Width >= narrow {
		o.ringed = d.followed()
	}
	if o.plan.w != body.W || o.plan.h != body.H {
		o.layOut(d.subject, body.W, body.H)
	}
	limit := max(2, 200/o.plan.smallest)
	viewport, camera := d.viewport(PlacementPane, panel, body, Point{X: limit, Y: limit})
	o.lens = viewport.lens(camera)
	o.survey()

	d.layer(clip)
	o.bands()
	o.links()
	for site := range o.sites {
		o.glow(o.sites[site].card, o.sites[site].load())
	}
	for site := range o.sites {
		o.card(site, o.sites[site].siteParts)
	}
	d.layer(clip)
	o.travellers()
	o.openedSite(body)
}

func (o *overview) bands() {
	for _, b := range o.plan.bands {
		box := o.lens.rect(b.box)
		o.ground(box.intersect(o.Clip), 6, o.band)
		label, _ := box.cutLeft(mapLabelWidth(o.plan.w) * o.lens.zoom)
		o.text(tierTitles[b.tier], label, centre, Font{12, true}, o.muted)
	}
}

// glow surrounds a box with a halo that widens with its load.
func (d *drawing) glow(box Rect, load float64) {
	if load <= 0 || !box.Overlaps(d.Clip) {
		return
	}
	// The root lets a data centre glow that is far from full.
	strength := math.Sqrt(load)
	reach := clamp(min(box.H, box.W)/9, 2.5, 9) * (0.3 + 0.7*strength)
	for _, share := range []float64{1, 0.66, 0.33} {
		d.box(box.inset(-reach*share, -reach*share), 6+reach*share, d.heat.faded(0.1+0.22*strength))
	}
}

// wire runs from the top of a link's lower site to the bottom of its upper one,
// or hangs between two sites of a tier.
func (o *overview) wire(link int) Curve {
	upper, lower := o.sites[o.Links[link].From].card, o.sites[o.Links[link].To].card
	from, to := Point{X: lower.Centre().X, Y: lower.Y}, Point{X: upper.Centre().X, Y: upper.Bottom()}
	control := between(from, to, 0.5)
	if from.Y < to.Y {
		from.Y = lower.Bottom()
		control.Y = to.Y + min(24, math.Abs(to.X-from.X)/6)
	}
	return Curve{from, control, to}
}

// links draws each site's way up, and every link that carries data. Traffic
// lingers, or a short transfer would last less than a frame.
func (o *overview) links() {
	const lingerBeats = 0.6
	linger := lingerBeats * o.beat()
	clear(o.traffic)
	first := o.inProgress.first(o.Time - linger)
	end := first
	for ; end < len(o.crossings) && o.crossings[end].start <= o.Time && !o.finished(); end++ {
		c := &o.crossings[end]
		o.traffic[c.link] += clamp(1-(o.Time-c.finish)/linger, 0, 1)
	}
	for i := range o.Links {
		if !o.Links[i].Uplink && o.traffic[i] == 0 {
			continue
		}
		wire := o.wire(i)
		if o.Links[i].Uplink {
			o.curve(wire, 1.25, o.wireColour())
		}
		if o.traffic[i] > 0 {
			o.busyWire(wire, o.traffic[i]*min(1, 8/float64(len(o.Sites))+0.2))
		}
		o.region(around(wire.At(0.5), 10, 10), o.target(LinkTarget, i))
	}
	for i, drawn := first, 0; i < end && drawn < packetBudget; i++ {
		if c := &o.crossings[i]; o.Time < c.finish {
			share := (o.Time - c.start) / (c.finish - c.start)
			if !c.upward {
				share = 1 - share
			}
			o.packet(o.wire(c.link).At(share), min(7, o.tokenSize()/2))
			drawn++
		}
	}
}

func (o *overview) wireColour() Colour {
	if len(o.Sites) > routedSites {
		return o.rule
	}
	return o.panel.mix(o.theme.wire, 0.7)
}

func (d *drawing) busyWire(wire Curve, transfers float64) {
	d.curve(wire, min(2+1.5*transfers, 6), d.heat.faded(0.65*min(1, transfers)))
}

// siteState is a site at the moment of a frame.
type siteState struct {
	siteParts
	seats, busy, out int
	// barred says that a refusal is drawn at its door.
	barred bool
	// booked and queues list the workflows that are there.
	booked []int
	queues [len(classes)][]int
}

var classes = [...]model.Class{model.High, model.Medium, model.Low}

func (s *siteState) load() float64 { return float64(s.busy) / float64(max(1, s.seats-s.out)) }

func (s *siteState) queued() int { return len(s.queues[0]) + len(s.queues[1]) + len(s.queues[2]) }

func (s *siteState) company(at stop) *[]int {
	if at.berth == queue {
		return &s.queues[at.class]
	}
	return &s.booked
}

// survey finds what is at each site. At the end, that is all that ever was.
func (o *overview) survey() {
	for site := range o.sites {
		s := &o.sites[site]
		s.siteParts = o.divide(site, o.lens.rect(o.plan.cards[site]))
		s.seats, s.busy, s.out, s.booked = len(o.seats[site]), 0, 0, s.booked[:0]
		s.barred = false
		for class := range s.queues {
			s.queues[class] = s.queues[class][:0]
		}
	}
	for r := range o.Rows {
		if s := &o.sites[o.machineOf(r).Site]; o.occupant(r, o.Time) != model.None {
			s.busy++
		} else if o.outageOn(r, o.Time) != nil {
			s.out++
		}
	}
	join := func(w int, at stop) {
		if at.site != model.None {
			company := o.sites[at.site].company(at)
			*company = append(*company, w)
		}
	}
	for w := range o.trips {
		t := &o.trips[w]
		if o.explained != nil {
			if made := o.hopsMade(w); made > 0 && (o.Time < o.Workflows[w].End() || w == o.lit) {
				legs := t.legsWithin(made)
				if l := &legs[len(legs)-1]; l.berth == tray || l.berth == queue {
					join(w, l.stop)
				}
			}
		} else if o.finished() {
			for n, l := range t.legs {
				if l.berth == queue || (l.berth == tray && n == len(t.legs)-1) {
					join(w, l.stop)
				}
			}
		} else if o.Time < t.gone && o.Time >= t.legs[0].start {
			if l := &t.legs[t.legAt(o.Time)]; o.Time >= l.finish && (l.berth == tray || l.berth == queue) {
				join(w, l.stop)
			}
		}
	}
}
