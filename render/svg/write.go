package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fogpath/render/scene"
)

type writer struct {
	bytes.Buffer
	// hatches are the colours whose pattern has been defined.
	hatches map[scene.Colour]bool
}

func write(frame *scene.Frame, title string) []byte {
	w := writer{hatches: map[scene.Colour]bool{}}
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="img" font-family='%[3]s'>`,
		number(frame.Width), number(frame.Height), scene.FontFamily)
	w.printf(`<title>%s</title>`, escape(strings.TrimSpace(title+" schedule")))
	w.printf(`<rect width="100%%" height="100%%" %s/>`, paint("fill", frame.Background))
	for _, panel := range frame.Panels {
		w.shape(panel)
	}
	for i, layer := range frame.Layers {
		w.printf(`<clipPath id="clip%d"><rect %s/></clipPath><g clip-path="url(#clip%[1]d)">`, i, bounds(layer.Clip))
		for _, shape := range layer.Shapes {
			w.shape(shape)
		}
		for _, label := range layer.Labels {
			w.label(label)
		}
		w.printf(`</g>`)
	}
	w.printf(`</svg>`)
	return w.Bytes()
}

func (w *writer) printf(format string, values ...any) {
	w.WriteString(fmt.Sprintf(format, values...) + "\n")
}

func (w *writer) shape(s scene.Shape) {
	box := scene.Rect{X: s.From.X, Y: s.From.Y, W: s.To.X - s.From.X, H: s.To.Y - s.From.Y}
	width, radius := float64(s.Stroke), min(float64(s.Radius), box.W/2, box.H/2)
	stroke := `fill="none" ` + paint("stroke", s.Colour) + ` stroke-width="` + number(width) + `"`
	if s.Form == scene.DashedLine || s.Form == scene.DashedOutline {
		stroke += ` stroke-dasharray="4 3"`
	}
	switch s.Form {
	case scene.Box:
		w.printf(`<rect %s rx="%s" %s/>`, bounds(box), number(max(0, radius)), paint("fill", s.Colour))
	case scene.Outline, scene.DashedOutline:
		box = scene.Rect{X: box.X + width/2, Y: box.Y + width/2, W: box.W - width, H: box.H - width}
		w.printf(`<rect %s rx="%s" %s/>`, bounds(box), number(max(0, radius-width/2)), stroke)
	case scene.HatchedBox:
		w.hatch(s.Colour)
		w.printf(`<rect %s fill="url(#hatch%08x)"/>`, bounds(box), s.Colour)
	case scene.Line, scene.DashedLine:
		w.printf(`<path d="M%sL%s" %s/>`, point(s.From), point(s.To), stroke)
	case scene.Arc:
		w.printf(`<path d="M%sQ%s %s" %s/>`, point(s.From), point(s.Control), point(s.To), stroke)
	case scene.Arrowhead:
		side := width / 2 / math.Hypot(box.W, box.H)
		a := scene.Point{X: s.From.X - box.H*side, Y: s.From.Y + box.W*side}
		b := scene.Point{X: s.From.X + box.H*side, Y: s.From.Y - box.W*side}
		w.printf(`<path d="M%sL%s %sz" %s/>`, point(a), point(s.To), point(b), paint("fill", s.Colour))
	}
}

func (w *writer) hatch(colour scene.Colour) {
	if !w.hatches[colour] {
		w.hatches[colour] = true
		w.printf(`<pattern id="hatch%08x" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="1.2" height="5" %s/></pattern>`,
			colour, paint("fill", colour))
	}
}

func (w *writer) label(l scene.Label) {
	style := []string{"", ` text-anchor="middle"`, ` text-anchor="end"`}[int(2*l.Align)]
	if l.Bold {
		style += ` font-weight="bold"`
	}
	w.printf(`<text x="%s" y="%s" font-size="%s"%s %s>%s</text>`, number(l.Box.X+l.Box.W*l.Align), number(l.Baseline()),
		number(l.Size), style, paint("fill", l.Colour), escape(l.Text))
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // A Builder never fails.
	return escaped.String()
}

func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}

func point(p scene.Point) string { return number(p.X) + " " + number(p.Y) }

func bounds(r scene.Rect) string {
	return `x="` + number(r.X) + `" y="` + number(r.Y) + `" width="` + number(max(0, r.W)) + `" height="` + number(max(0, r.H)) + `"`
}

// paint keeps opacity apart from the colour, as drawing programs expect.
func paint(property string, c scene.Colour) string {
	text := fmt.Sprintf(`%s="#%06x"`, property, c>>8)
	if alpha := c & 0xff; alpha != 0xff {
		text += " " + property + `-opacity="` + number(float64(alpha)/255) + `"`
	}
	return text
}
