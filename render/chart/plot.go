package chart

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// plot draws one panel.
type plot struct {
	*Figure
	Panel
	*canvas
	x, y axis
}

// draw returns where the panel ends, below its tick labels.
func (p *plot) draw(left, top, width, height float64) float64 {
	p.y = p.valueAxis(height)
	labels := tickFont.Width("000")
	for _, tick := range p.y.ticks {
		labels = max(labels, tickFont.Width(tick.Label))
	}
	p.x = axis{from: p.XFrom, to: p.XTo, ticks: p.XTicks}
	if p.XTicks == nil {
		p.x = roundAxis(p.XFrom, p.XTo, width/80)
	}
	p.x.start, p.x.end = left+labels+8, left+width
	if p.Panel.Title != "" {
		title := shorten(p.Panel.Title, titleFont, width)
		p.text(title, min(p.x.start, left+width-titleFont.Width(title)), top+14, "start", titleFont, ink)
		top += lineHeight
	}
	if p.Rules != nil {
		top += 10
	}
	p.y.start, p.y.end = top+8+height, top+8

	p.drawAxes()
	// The first series is drawn last, so that nothing hides it.
	for i, series := range slices.Backward(p.Series) {
		p.openSeries(series)
		if p.Bars {
			p.drawBars(i)
		} else {
			p.drawLine(i)
		}
		p.close()
	}
	return p.y.start + lineHeight + 10
}

func (p *plot) valueAxis(height float64) axis {
	least, lowest, most := model.Inf, model.Inf, p.YTo
	for _, points := range p.Points {
		for _, point := range points {
			least, lowest, most = min(least, point.Y), min(lowest, point.Y-point.Margin), max(most, point.Y+point.Margin)
		}
	}
	if p.LogY && !p.Bars && model.Less(0, least) && least < model.Inf {
		return logAxis(least, most)
	}
	from := 0.0
	switch {
	case p.YTo > 0:
		most = p.YTo
	case p.Bars:
		most *= 1.1 // room for the figure above the tallest
	case p.FitY && lowest < model.Inf:
		// Differences of under a few percent are not magnified to fill the panel.
		from = max(0, min(lowest, most*0.95))
	}
	return roundAxis(from, most, math.Ceil(height/32))
}

func (p *plot) drawAxes() {
	left, right := p.x.start, p.x.end
	for i, tick := range p.y.ticks {
		y, stroke := p.y.at(tick.At), grid
		if i == 0 {
			stroke = muted
		}
		p.rule(xy{left, y}, xy{right, y}, stroke, false)
		p.text(tick.Label, left-6, y+4, "end", tickFont, muted)
	}
	// Labels that would touch are thinned evenly.
	every := 1
	for i := 1; i < len(p.x.ticks); i++ {
		a, b := p.x.ticks[i-1], p.x.ticks[i]
		need := (tickFont.Width(a.Label)+tickFont.Width(b.Label))/2 + 6
		every = max(every, int(math.Ceil(need/max(1, p.x.at(b.At)-p.x.at(a.At)))))
	}
	for i, tick := range p.x.ticks {
		x := p.x.at(tick.At)
		if p.Bars {
			p.rule(xy{x, p.y.start}, xy{x, p.y.end}, grid, false)
		}
		p.rule(xy{x, p.y.start}, xy{x, p.y.start + 4}, muted, false)
		if i%every == 0 {
			p.text(tick.Label, min(x, right+margin-1-tickFont.Width(tick.Label)/2), p.y.start+17, "middle", tickFont, muted)
		}
	}
	for _, rule := range p.Rules {
		if rule.At >= p.x.from && rule.At <= p.x.to {
			x, half := p.x.at(rule.At), tickFont.Width(rule.Label)/2
			p.rule(xy{x, p.y.start}, xy{x, p.y.end - 2}, muted, true)
			p.text(rule.Label, min(max(x, left+half), right-half), p.y.end-7, "middle", tickFont, muted)
		}
	}
}

func (p *plot) drawLine(index int) {
	series, points, shift := p.Series[index], p.Points[index], 0.0
	if p.Stagger {
		count := float64(len(p.Series))
		shift = float64(min(3.5, 18/count) * (float64(index) - (count-1)/2))
	}
	place := func(point Point) xy { return xy{p.x.at(point.X) + shift, p.y.at(point.Y)} }
	var path []xy
	for _, point := range points {
		if !point.Missed {
			path = append(path, place(point))
		}
	}
	if series.Bound && len(path) > 1 {
		p.shade(append(slices.Clone(path), xy{path[len(path)-1].x, p.y.start}, xy{path[0].x, p.y.start}))
	}
	if len(path) > 1 {
		p.line(path, series)
	}
	if series.Bound {
		return
	}
	for _, point := range points {
		centre := place(point)
		p.drawWhisker(centre.x, point, own)
		p.openPoint(point, p.Buttons)
		p.target(centre)
		if point.Missed {
			p.cross(centre)
		} else {
			p.marker(centre, series.Style)
		}
		if point.Chosen {
			p.ring(centre)
		}
		p.close()
	}
}

func (p *plot) drawBars(series int) {
	unit := p.x.at(p.x.from+1) - p.x.start
	slot := min(0.84*unit/float64(len(p.Series)), 84)
	// The many bars of a histogram go without their figures.
	lone := p.x.to-p.x.from == 1
	gap := min(math.Floor(slot/6), 14)
	for _, point := range p.Points[series] {
		centre := p.x.at(point.X) + float64(slot*(float64(series)-float64(len(p.Series)-1)/2))
		top := p.y.at(point.Y)
		p.openPoint(point, p.Buttons)
		p.bar(centre-(slot-gap)/2, top, slot-gap, p.y.start-top, p.Series[series].Style)
		p.drawWhisker(centre, point, ink)
		if label := model.Number(point.Y); lone && tickFont.Width(label)+4 <= slot {
			if above := p.y.at(point.Y+point.Margin) - 5; above-tickFont.Size > p.y.end-10 {
				p.text(label, centre, above, "middle", tickFont, ink)
			}
		}
		p.close()
	}
}

func (p *plot) drawWhisker(x float64, point Point, stroke colour) {
	if low, high := p.y.at(point.Y-point.Margin), p.y.at(point.Y+point.Margin); low-high > 0.5 {
		p.whisker(x, low, high, stroke)
	}
}
