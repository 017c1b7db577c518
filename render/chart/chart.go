// Package chart draws line and bar charts as SVG, for the page and the command
// alike. Colour is never the only sign of a series: each also has its own marker.
package chart

import (
	"math"

	"fogpath/render/scene"
)

// Figure is panels that share a legend and the titles of their axes.
type Figure struct {
	// Title names the picture for those who cannot see it; Caption is printed under it.
	Title, Caption string
	XTitle, YTitle string
	Series         []Series
	Panels         []Panel
	// Bars draws each series as bars, side by side within one unit of X.
	Bars bool
	// LogY spaces the Y axes by powers of ten, where all values allow it.
	LogY bool
	// FitY lets a line chart's Y axes start where the data does, not at 0.
	FitY bool
	// Stagger sets the series a little apart along X, so that equal values do not hide each other.
	Stagger bool
	// Buttons makes the points that have an ID reachable by keyboard.
	Buttons bool
	// Width is in CSS pixels. PanelHeight is the height of the plotting area, or 0 to suit the width.
	Width, PanelHeight float64
}

// Series is one entry of the legend.
type Series struct {
	Name string
	// Style picks its colour and marker.
	Style int
	// Bound draws a dashed grey line with the ground shaded under it.
	Bound bool
}

// Panel is one pair of axes.
type Panel struct {
	Title string
	// Points[i] belongs to Series[i], in order of X.
	Points [][]Point
	// XFrom and XTo are the ends of the X axis. Without XTicks, it has round ones.
	XFrom, XTo float64
	XTicks     []Tick
	// YTo, unless it is 0, is a value that the Y axis must reach.
	YTo   float64
	Rules []Rule
}

// Point is a value, with a whisker if it has a margin.
type Point struct {
	X, Y, Margin float64
	// Missed draws a cross in place of the marker, and keeps the line away from it.
	Missed bool
	// Chosen draws a ring around it.
	Chosen bool
	// Text is its tooltip. ID, if set, is written as data-point for the page to act on.
	Text, ID string
}

// Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// Rule is a labelled upright line.
type Rule = Tick

var (
	titleFont = scene.Font{Size: 13, Bold: true}
	bodyFont  = scene.Font{Size: 13}
	tickFont  = scene.Font{Size: 12}
)

const (
	margin      = 12.0
	lineHeight  = 20.0
	leastPanel  = 215.0
	mostPanel   = 720.0
	mostColumns = 5
)

// SVG draws the figure.
func (f Figure) SVG() []byte {
	f.Width = min(max(f.Width, 280), 4000)
	if len(f.Panels) == 1 && f.PanelHeight == 0 {
		f.Width = min(f.Width, mostPanel)
	}
	var body canvas
	top := f.drawLegend(&body, margin) + 6

	left := margin + lineHeight
	columns := f.columns(f.Width - left)
	width, height := (f.Width-left)/float64(columns), f.PanelHeight
	if height == 0 {
		height = math.Round(min(280, max(180, width*0.5)))
	}
	y := top
	for i, panel := range f.Panels {
		p := plot{Figure: &f, Panel: panel, canvas: &body}
		bottom := p.draw(left+float64(float64(i%columns)*width), y, width-margin, height)
		if i%columns == columns-1 || i == len(f.Panels)-1 {
			y = bottom
		}
	}
	body.upright(f.YTitle, margin+10, (top+y-lineHeight)/2, bodyFont)
	if f.XTitle != "" {
		body.text(f.XTitle, (left+f.Width)/2, y+6, "middle", bodyFont, ink)
		y += lineHeight
	}
	for _, line := range wrap(f.Caption, tickFont, f.Width-2*margin) {
		body.text(line, margin, y+8, "start", tickFont, muted)
		y += 16
	}
	return body.document(f.Title, f.Width, math.Ceil(y+4), f.Buttons)
}

// columns fills the width, but prefers a number that leaves no gap in the last row.
func (f Figure) columns(width float64) int {
	most := max(1, min(int(width/leastPanel), mostColumns, len(f.Panels)))
	if len(f.Panels) <= 6 {
		most = min(most, 3)
	}
	for columns := most; columns >= 2 && columns > most/2; columns-- {
		if len(f.Panels)%columns == 0 {
			return columns
		}
	}
	return most
}

// drawLegend returns where it ends.
func (f Figure) drawLegend(c *canvas, top float64) float64 {
	const key, gap = 26.0, 18.0
	x, y := margin, top+lineHeight/2
	entry := func(name string, drawKey func()) {
		name = shorten(name, bodyFont, f.Width-2*margin-key-6)
		width := key + 6 + bodyFont.Width(name)
		if x > margin && x+width > f.Width-margin {
			x, y = margin, y+lineHeight
		}
		drawKey()
		c.text(name, x+key+6, y+4.5, "start", bodyFont, ink)
		x += width + gap
	}
	for _, series := range f.Series {
		entry(series.Name, func() {
			c.openSeries(series)
			if f.Bars {
				c.bar(x+6, y-7, 14, 14, series.Style)
			} else {
				c.line([]xy{{x, y}, {x + key, y}}, series)
			}
			if !f.Bars && !series.Bound {
				c.marker(xy{x + key/2, y}, series.Style)
			}
			c.close()
		})
	}
	if f.any(func(p Point) bool { return p.Missed }) {
		entry("Deadline missed", func() {
			c.openSeries(Series{Bound: true})
			c.cross(xy{x + key - 6, y})
			c.close()
		})
	}
	if f.any(func(p Point) bool { return p.Chosen }) {
		entry("On show", func() { c.ring(xy{x + key - 9, y}) })
	}
	return y + lineHeight/2
}

func (f Figure) any(is func(Point) bool) bool {
	for _, panel := range f.Panels {
		for _, points := range panel.Points {
			for _, point := range points {
				if is(point) {
					return true
				}
			}
		}
	}
	return false
}
