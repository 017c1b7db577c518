package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

// packetBudget is the most transfers shown at once.
const packetBudget = 200

func (d *drawing) underWay() []*view.Transfer {
	var moving []*view.Transfer
	for i := 0; i < len(d.Transfers) && d.Transfers[i].Start <= d.Time && len(moving) < packetBudget; i++ {
		if d.Time < d.Transfers[i].Finish {
			moving = append(moving, &d.Transfers[i])
		}
	}
	return moving
}

func (p *placement) wireOf(t *view.Transfer) *wire {
	return &p.plan.wires[p.plan.wireOf[[2]int{min(t.FromSite, t.ToSite), max(t.FromSite, t.ToSite)}]]
}

func (p *placement) sent(t *view.Transfer) float64 { return (p.Time - t.Start) / (t.Finish - t.Start) }

// linkPackets shows the transfers between sites, along their links.
func (p *placement) linkPackets() {
	for _, t := range p.moving {
		if t.FromSite < t.ToSite {
			p.packet(p.lens.point(p.wireOf(t).At(p.sent(t))), 8)
		} else if t.FromSite > t.ToSite {
			p.packet(p.lens.point(p.wireOf(t).At(1-p.sent(t))), 8)
		}
	}
}

// sitePackets shows the transfers within a site, from instance to instance.
func (p *placement) sitePackets() {
	for _, t := range p.moving {
		if t.FromSite == t.ToSite && t.From != model.None {
			from, to := p.lens.rect(p.plan.chips[p.Tasks[t.From].Row]), p.lens.rect(p.plan.chips[p.Tasks[t.To].Row])
			p.packet(alongAisles(from, to, p.sent(t)), clamp(from.H/3, 3, 7))
		}
	}
}

// alongAisles goes from below one chip to below another by the gaps between
// chips, where a packet covers no name.
func alongAisles(from, to Rect, share float64) Point {
	start, end := Point{X: from.Centre().X, Y: from.Bottom() + 1}, Point{X: to.Centre().X, Y: to.Bottom() + 1}
	aisle := from.Right() + 2
	if end.X < start.X {
		aisle = from.X - 2
	}
	out, down, in := math.Abs(aisle-start.X), math.Abs(end.Y-start.Y), math.Abs(end.X-aisle)
	switch gone := share * (out + down + in); {
	case gone < out:
		return between(start, Point{X: aisle, Y: start.Y}, gone/out)
	case gone < out+down:
		return Point{X: aisle, Y: start.Y + (end.Y-start.Y)*(gone-out)/down}
	default:
		return between(Point{X: aisle, Y: end.Y}, end, (gone-out-down)/max(in, 1))
	}
}
