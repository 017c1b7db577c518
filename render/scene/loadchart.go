package scene

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/view"
)

// chartedLoads are the tiers whose utilisation is drawn above a crowd's rows.
func (s *subject) chartedLoads() []view.Load {
	if !s.crowded() || s.step != nil || s.CourseStep <= 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Loads), func(l view.Load) bool { return l.Utilisation == 0 })
}

// chartHeight is what the chart takes of the room that it shares with the rows.
func (s *subject) chartHeight(room float64) float64 {
	tiers := float64(len(s.chartedLoads()))
	if room < tiers*leastChart {
		return 0
	}
	return tiers * clamp(room*0.45/max(1, tiers), leastChart, 64)
}

const leastChart = 18

// loadChart draws each tier's utilisation on the timeline's axis: strong up to the playhead, faint after it.
func (l *timeline) loadChart(gutter, chart Rect) {
	loads := l.chartedLoads()
	for i := 0; i < len(loads) && chart.H > 0; i++ {
		load, height := &loads[i], chart.H/float64(len(loads))
		plot := Rect{chart.X, chart.Y + float64(i)*height, chart.W, height - 5}
		top := l.chartTop(load.Tier)
		l.box(plot, 0, l.rule.faded(0.3))
		for step, share := range load.Course {
			from := l.CourseStart + float64(step)*l.CourseStep
			x0, x1, now := l.x(from), l.x(from+l.CourseStep), l.x(l.Time)
			bar := Rect{x0, plot.Bottom() - plot.H*share/top, x1 - x0, plot.H * share / top}
			past, future := bar.cutLeft(clamp(now-x0, 0, bar.W))
			l.column(past.intersect(plot), l.heat)
			l.column(future.intersect(plot), l.rule)
		}
		l.line(Point{X: plot.X, Y: plot.Bottom()}, Point{X: plot.Right(), Y: plot.Bottom()}, 1, l.wire)
		l.text(percent(top), Rect{plot.X + 2, plot.Y, plot.W - 14, 12}, right, Font{Size: 10}, l.muted)
		l.loadLabel(load, Rect{gutter.X, plot.Y, gutter.W - 6, plot.H + 3})
	}
}

func (d *drawing) column(box Rect, colour Colour) {
	if box.W > 0 && box.H > 0 {
		d.box(box, 0, colour)
	}
}

// chartTop is the utilisation at the top of a tier's chart. Thousands of hosts
// are never near full. Compared results share a scale.
func (d *drawing) chartTop(tier model.Tier) float64 {
	peak := 0.01
	for _, v := range d.stage.Views() {
		for _, load := range v.Loads {
			if load.Tier == tier {
				peak = max(peak, slices.Max(load.Course))
			}
		}
	}
	if top, _ := roundStep(peak); top < 0.5 {
		return top
	}
	return 1
}

func (l *timeline) loadLabel(load *view.Load, box Rect) {
	share, kind := load.Utilisation, " mean"
	if step := int(max(0, l.Time-l.CourseStart) / l.CourseStep); l.Time < l.Makespan {
		share, kind = load.Course[min(step, len(load.Course)-1)], " busy"
	}
	figure := percent(share)
	if box.H < 27 {
		l.text(tierTitles[load.Tier]+" "+figure, box, left, tinyStrongFont, l.ink)
		return
	}
	name, below := around(box.Centre(), box.W, 26).cutTop(13)
	l.text(tierTitles[load.Tier], name, left, siteFont, l.ink)
	l.text(tinyFont.firstThatFits(box.W, figure+kind, figure), below, left, tinyFont, l.muted)
}
