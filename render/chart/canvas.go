package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fogpath/render/scene"
)

// canvas writes SVG. Colours are attributes, so a saved file needs no style
// sheet; each also has a class, by which the page gives it a dark theme.
type canvas struct{ bytes.Buffer }

type xy struct{ x, y float64 }

func (p xy) String() string { return number(p.x) + " " + number(p.y) }

type colour struct{ class, value string }

var (
	ink   = colour{"ink", "#1c2430"}
	muted = colour{"faint", "#566173"}
	grid  = colour{"grid", "#dde1e7"}
	// own is that of the series being drawn.
	own = colour{"own", "currentColor"}
)

// seriesColours start with those of Okabe and Ito, which colour blindness keeps apart.
var seriesColours = [...]string{"#0072b2", "#d55e00", "#009e73", "#b8589a", "#1c2430", "#c98a00", "#3d9fd6", "#7a55c7"}

// markers are outlines around 0 0. Their number shares no factor with that of the colours.
var markers = [...]string{
	"m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3.1-3.1h6.2v6.2h-6.2z", "m0-4.4 4.2 7.4h-8.4z", "m0-4.6 4 4.6-4 4.6-4-4.6z", "m0 4.4 4.2-7.4h-8.4z",
	"m-1.6-4.8h3.2v3.2h3.2v3.2h-3.2v3.2h-3.2v-3.2h-3.2v-3.2h3.2z", "m4.4 0-7.4 4.2v-8.4z",
}

// barPatterns tell bars apart in grey print. The first series is plain.
var barPatterns = [...]string{"", "M0 6L6 0", "M0 0L6 6", "M0 3H6", "M3 0V6"}

func (c *canvas) printf(format string, values ...any) { fmt.Fprintf(c, format+"\n", values...) }

func (c *canvas) document(title string, width, height float64, buttons bool) []byte {
	var d canvas
	role := "img"
	if buttons {
		role = "group"
	}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="%[3]s" aria-label="%[4]s" font-family='%[5]s'>`,
		number(width), number(height), role, escape(title), scene.FontFamily)
	d.printf(`<rect class="paper" width="100%%" height="100%%" fill="#fff"/>`)
	for i, pattern := range barPatterns {
		if bytes.Contains(c.Bytes(), fmt.Appendf(nil, `"url(#bars%d)"`, i)) {
			d.printf(`<pattern id="bars%d" width="6" height="6" patternUnits="userSpaceOnUse"><path d="%s" stroke="#fff" stroke-opacity=".45"/></pattern>`, i, pattern)
		}
	}
	d.Write(c.Bytes())
	d.printf(`</svg>`)
	return d.Bytes()
}

func (c *canvas) text(text string, x, y float64, anchor string, font scene.Font, fill colour) {
	weight := ""
	if font.Bold {
		weight = ` font-weight="700"`
	}
	c.printf(`<text class="%s" x="%s" y="%s" text-anchor="%s" font-size="%v"%s fill="%s">%s</text>`,
		fill.class, number(x), number(y), anchor, font.Size, weight, fill.value, escape(text))
}

// upright is text that reads upwards, centred on a point.
func (c *canvas) upright(text string, x, y float64, font scene.Font) {
	c.printf(`<g transform="translate(%s) rotate(-90)">`, xy{x, y})
	c.text(text, 0, 0, "middle", font, ink)
	c.close()
}

func (c *canvas) rule(from, to xy, stroke colour, dashed bool) {
	dashes := ""
	if dashed {
		dashes = ` stroke-dasharray="2 3"`
	}
	c.printf(`<path class="%s" d="M%sL%s" stroke="%s"%s shape-rendering="crispEdges"/>`, stroke.class, from, to, stroke.value, dashes)
}

// openSeries starts a group whose shapes take the series' colour.
func (c *canvas) openSeries(series Series) {
	if series.Bound {
		c.printf(`<g class="bound" color="%s">`, muted.value)
		return
	}
	style := series.Style % len(seriesColours)
	c.printf(`<g class="series%d" color="%s">`, style, seriesColours[style])
}

func (c *canvas) openPoint(point Point, button bool) {
	switch text := escape(point.Text); {
	case point.ID == "":
		c.printf(`<g><title>%s</title>`, text)
	case button:
		c.printf(`<g data-point="%s" role="button" tabindex="-1" aria-pressed="%t"><title>%s</title>`, escape(point.ID), point.Chosen, text)
	default:
		c.printf(`<g data-point="%s"><title>%s</title>`, escape(point.ID), text)
	}
}

func (c *canvas) close() { c.printf(`</g>`) }

func polyline(points []xy) string {
	steps := make([]string, len(points))
	for i, point := range points {
		steps[i] = point.String()
	}
	return "M" + strings.Join(steps, "L")
}

func (c *canvas) line(points []xy, series Series) {
	dashes := ""
	if series.Bound {
		dashes = ` stroke-dasharray="6 4"`
	}
	c.printf(`<path d="%s" fill="none" stroke="currentColor" stroke-width="1.7" stroke-linejoin="round" pointer-events="none"%s/>`, polyline(points), dashes)
}

func (c *canvas) shade(outline []xy) {
	c.printf(`<path d="%sz" fill="currentColor" fill-opacity=".1"/>`, polyline(outline))
}

func (c *canvas) marker(at xy, style int) {
	c.printf(`<path d="M%s%s" fill="currentColor"/>`, at, markers[style%len(markers)])
}

func (c *canvas) cross(at xy) {
	c.printf(`<path d="M%sm-4.5-4.5 9 9m0-9-9 9" stroke="currentColor" stroke-width="2"/>`, at)
}

func (c *canvas) ring(at xy) {
	c.printf(`<circle class="ink" cx="%s" cy="%s" r="8.5" fill="none" stroke="%s" stroke-width="1.5"/>`, number(at.x), number(at.y), ink.value)
}

// target is an unseen disc that makes a point easier to hit.
func (c *canvas) target(at xy) {
	c.printf(`<circle class="target" cx="%s" cy="%s" r="7" fill="none" pointer-events="all"/>`, number(at.x), number(at.y))
}

func (c *canvas) bar(x, y, width, height float64, style int) {
	box := fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, number(x), number(y), number(width), number(height))
	c.printf(`<rect %s fill="currentColor" fill-opacity=".85"/>`, box)
	if pattern := style % len(barPatterns); pattern > 0 {
		c.printf(`<rect %s fill="url(#bars%d)"/>`, box, pattern)
	}
}

func (c *canvas) whisker(x, low, high float64, stroke colour) {
	c.printf(`<path class="%s" d="M%sh6m-3 0V%sm-3 0h6" fill="none" stroke="%s" stroke-opacity=".7" pointer-events="none"/>`,
		stroke.class, xy{x - 3, low}, number(high), stroke.value)
}

func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a write to memory cannot fail
	return escaped.String()
}

// shorten fits text to a width by dropping its middle, since names often differ only at the end.
func shorten(text string, font scene.Font, width float64) string {
	runes := []rune(text)
	for kept := len(runes) - 1; kept > 0 && font.Width(text) > width; kept-- {
		text = string(runes[:(kept+1)/2]) + "…" + string(runes[len(runes)-kept/2:])
	}
	return text
}

func wrap(text string, font scene.Font, width float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && font.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
