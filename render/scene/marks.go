package scene

import "math"

// detailed is the least size at which a mark has room for an outline.
const detailed = 8

// cornerRadius keeps small marks square enough to tile.
func cornerRadius(r Rect) float64 {
	if r.W < 20 || r.H < 20 {
		return 2
	}
	return 4
}

// flat is a phase as one colour, for marks too small for more.
func (d *drawing) flat(s *swatch, p phase) Colour {
	switch p {
	case waiting:
		return s.pale
	case ready:
		return s.half
	case running:
		return s.edge
	case abandoned:
		return d.rule
	default:
		return s.solid
	}
}

// mark draws a task in a phase. Phases differ in fill and outline, not in hue.
func (d *drawing) mark(r Rect, s *swatch, p phase, progress float64) {
	radius := cornerRadius(r)
	if r.W < detailed || r.H < detailed {
		// The narrowest are square, so that a run of them has a straight edge.
		if radius = 1; r.W < 5 {
			radius = 0
		}
		d.box(r, radius, d.flat(s, p))
		return
	}
	switch p {
	case waiting:
		d.box(r, radius, s.faint)
		d.outline(r, radius, 1, s.faintEdge)
	case ready:
		d.box(r, radius, s.faint)
		d.outline(r, radius, radius/2+0.5, s.edge)
	case running:
		d.box(r, radius, s.faint)
		d.box(Rect{r.X, r.Y, r.W * progress, r.H}, radius, s.solid)
		d.outline(r, radius, 1.5, d.ink)
	case done:
		d.box(r, radius, s.solid)
	case abandoned:
		d.box(r, radius, d.panel)
		d.boxOf(DashedOutline, r, radius, 1, d.wire)
	}
}

// ring surrounds a mark, at a distance.
func (d *drawing) ring(r Rect, gap, width float64, colour Colour) {
	d.outline(r.inset(-gap-width, -gap-width), cornerRadius(r)+gap+width, width, colour)
}

// light shows that a mark is the task pointed at or selected.
func (d *drawing) light(r Rect) {
	d.ring(r, 0, 6, d.ink.faded(0.16))
	d.ring(r, 1, 2, d.ink)
}

// name writes a task's id on its mark, as large as fits whole, or shortened
// where the mark is wide enough for that to mean something.
func (d *drawing) name(t int, r Rect, largest float64) {
	if r.H < tinyFont.Size+1 || r.W < 12 {
		return
	}
	id := d.Tasks[t].ID
	r = r.intersect(d.Clip)
	font := fitting(r, tinyFont.Width(id), largest)
	if r = r.inset(2, 0); r.W >= 64 || font.Width(id) <= r.W {
		d.text(id, r, centre, font, d.ink)
	}
}

// fitting is the largest font for a mark, given its text's width in tinyFont.
func fitting(r Rect, tinyWidth, largest float64) Font {
	size := min(r.H-4, (r.W-8)/tinyWidth*tinyFont.Size)
	return Font{Size: math.Floor(clamp(size, tinyFont.Size, largest))}
}

// packet is data in transit.
func (d *drawing) packet(at Point, size float64) {
	d.box(around(at, size+2, size+2), size, d.panel)
	d.box(around(at, size, size), size, d.ink)
}
