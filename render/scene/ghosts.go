package scene

import (
	"slices"

	"fogpath/render/view"
)

// ghosts draws the places that a decision passed over, each with the reason.
func (l *timeline) ghosts() {
	if l.step == nil {
		return
	}
	if len(l.Rows) == 0 {
		l.text("Nothing is placed yet", l.body, centre, bodyFont, l.muted)
	}
	var taken []Rect
	for i, ghost := range l.step.Ghosts {
		if box := l.slot(ghost.Slot); l.x(ghost.Finish) >= l.body.X && box.X <= l.body.Right() {
			l.ghost(box, ghost.Chosen)
			l.region(box, l.target(GhostTarget, i))
		}
	}
	for _, ghost := range l.step.Ghosts {
		if box, found := l.verdictBox(ghost, taken); found {
			l.box(box, 3, l.panel.faded(0.88))
			l.text(ghost.Verdict, box, centre, smallFont, l.ink)
			taken = append(taken, box)
		}
	}
}

func (d *drawing) ghost(box Rect, chosen bool) {
	colour := d.muted
	if chosen {
		colour = d.accent
	}
	d.box(box, cornerRadius(box), colour.faded(0.1))
	d.boxOf(DashedOutline, box, cornerRadius(box), 1.5, colour)
}

// verdictBox finds room for a verdict inside, after or before its ghost, where
// it covers no other words.
func (l *timeline) verdictBox(ghost view.Ghost, taken []Rect) (Rect, bool) {
	bar := l.slot(ghost.Slot)
	bar.X = min(bar.X, l.body.Right())
	bar.W = min(bar.W, l.body.Right()-bar.X)
	width := min(smallFont.Width(ghost.Verdict)+8, max(l.body.Right()-bar.Right(), bar.X-l.body.X, bar.W-2)-4)
	places := []float64{bar.Right() + 4, bar.X - width - 4}
	if bar.W >= width+6 {
		places = slices.Insert(places, 0, bar.Centre().X-width/2)
	}
	for _, x := range places {
		box := Rect{x, bar.Centre().Y - 6.5, width, 13}
		if ghost.Verdict != "" && l.body.Holds(box) && !slices.ContainsFunc(taken, box.Overlaps) && !l.frame.written(box) {
			return box, true
		}
	}
	return Rect{}, false
}
