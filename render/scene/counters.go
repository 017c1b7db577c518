package scene

import (
	"slices"
	"strconv"

	"fogpath/core/model"
)

const countersHeight = 40

// counters says how many workflows are at each stage of their life.
func (d *drawing) counters(strip Rect) {
	var arrived, waiting, queued, running, onTime, late, dropped int
	for i := range d.Workflows {
		w := &d.Workflows[i]
		if w.Arrival > d.Time {
			continue
		}
		arrived++
		switch stage := w.HopAt(d.Time).Stage; {
		case stage == model.GivenUp:
			dropped++
		case stage == model.Queued:
			queued++
		case stage != model.Committed:
			waiting++
		case w.Dropped != "" || d.Time < w.Finish:
			running++
		case w.Late:
			late++
		default:
			onTime++
		}
	}
	type counter struct {
		name        string
		count       int
		shown, dire bool
	}
	counters := slices.DeleteFunc([]counter{
		{"arrived", arrived, true, false}, {"waiting", waiting, true, false}, {"queued", queued, d.queued, false},
		{"running", running, true, false}, {"on time", onTime, true, false},
		{"late", late, d.late > 0, true}, {"dropped", dropped, true, true},
	}, func(c counter) bool { return !c.shown })
	cells := grid{columns: len(counters), w: strip.W / float64(len(counters)), h: strip.H - 4}
	for i, c := range counters {
		figure, name := cells.cell(Point{X: strip.X, Y: strip.Y - 2}, i).cutTop(cells.h - 14)
		colour := d.ink
		if c.count == 0 {
			colour = d.muted
		} else if c.dire {
			colour = d.accent
		}
		d.text(strconv.Itoa(c.count), figure, centre, Font{20, true}, colour)
		d.text(smallFont.firstThatFits(name.W-2, c.name), name, centre, smallFont, d.muted)
	}
}
