package scene

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// numberedToken is the least size of a token that holds its number.
const numberedToken = 14

// numberedCrowd is the most workflows that are numbered in flight.
const numberedCrowd = 250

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
	if len(o.Workflows) > numberedCrowd {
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
	count = min(count, g.columns*g.rows)
	g.rows = (count + g.columns - 1) / g.columns
	return g, count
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
		return Point{X: s.card.Centre().X, Y: s.card.Bottom() + min(11, o.plan.corridor/2) + o.tokenSize()/2}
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
