package scene

import "math"

// pen adds marks to the last layer of a frame.
type pen struct {
	frame *Frame
	*Layer
}

// layer starts a new layer, in the memory of an earlier frame's if it can.
func (p *pen) layer(clip Rect) {
	f := p.frame
	if len(f.Layers) == cap(f.Layers) {
		f.Layers = append(f.Layers, Layer{})
	} else {
		f.Layers = f.Layers[:len(f.Layers)+1]
	}
	p.Layer = &f.Layers[len(f.Layers)-1]
	*p.Layer = Layer{Clip: clip, Shapes: p.Shapes[:0], Labels: p.Labels[:0]}
}

func (p *pen) region(box Rect, target Target) {
	p.frame.regions = append(p.frame.regions, region{box, target, len(p.frame.Layers) - 1})
}

func (r Rect) corners() Curve {
	return Curve{From: Point{X: r.X, Y: r.Y}, To: Point{X: r.X + r.W, Y: r.Y + r.H}}
}

func (p *pen) boxOf(form Form, r Rect, radius, stroke float64, colour Colour) {
	p.Shapes = append(p.Shapes, Shape{r.corners(), float32(radius), float32(stroke), colour, form})
}

func (p *pen) box(r Rect, radius float64, colour Colour) { p.boxOf(Box, r, radius, 0, colour) }

// ground is an opaque box that has nothing but panels under it. A large one is cheaper to draw as a panel.
func (p *pen) ground(r Rect, radius float64, colour Colour) {
	if r.W < leastPanel || r.H < leastPanel {
		p.box(r, radius, colour)
	} else {
		p.frame.Panels = append(p.frame.Panels, Shape{Curve: r.corners(), Radius: float32(radius), Colour: colour})
	}
}

const leastPanel = 40

func (p *pen) outline(r Rect, radius, stroke float64, colour Colour) {
	p.boxOf(Outline, r, radius, stroke, colour)
}

func (p *pen) stroke(form Form, from, to Point, width float64, colour Colour) {
	p.Shapes = append(p.Shapes, Shape{Curve{From: from, To: to}, 0, float32(width), colour, form})
}

func (p *pen) line(from, to Point, width float64, colour Colour) {
	p.stroke(Line, from, to, width, colour)
}

func (p *pen) upright(form Form, x float64, within Rect, width float64, colour Colour) {
	p.stroke(form, Point{X: x, Y: within.Y}, Point{X: x, Y: within.Bottom()}, width, colour)
}

func (p *pen) curve(c Curve, width float64, colour Colour) {
	form := Arc
	if middle := between(c.From, c.To, 0.5); math.Abs(middle.X-c.Control.X)+math.Abs(middle.Y-c.Control.Y) < 0.5 {
		form = Line
	}
	p.Shapes = append(p.Shapes, Shape{c, 0, float32(width), colour, form})
}

// arrow draws a curve that ends in a head.
func (p *pen) arrow(c Curve, width float64, colour Colour) {
	tip := c.To
	if last := math.Hypot(tip.X-c.Control.X, tip.Y-c.Control.Y); last > 0 {
		head := min(4.5+2*width, 1.6*last)
		base := between(tip, c.Control, head/last)
		c.Control, c.To = Point{X: c.Control.X + (base.X-tip.X)/2, Y: c.Control.Y + (base.Y-tip.Y)/2}, base
		p.stroke(Arrowhead, base, tip, 0.85*head, colour)
	}
	p.curve(c, width, colour)
}

// dashedArrow has a head if it is long enough for one.
func (p *pen) dashedArrow(c Curve, width float64, colour Colour) {
	const period, mostDashes = 7, 200
	middle := c.At(0.5)
	length := math.Hypot(middle.X-c.From.X, middle.Y-c.From.Y) + math.Hypot(c.To.X-middle.X, c.To.Y-middle.Y)
	dashes := clamp(math.Round(length/period), 1, mostDashes)
	for i := 0.0; i < dashes; i++ {
		p.line(c.At(i/dashes), c.At((i+0.6)/dashes), width, colour)
	}
	if head := 3.5 + 2*width; length > 2*head {
		p.stroke(Arrowhead, c.At(1-head/length), c.To, 0.85*head, colour)
	}
}

func (p *pen) cross(box Rect, colour Colour) {
	p.line(Point{X: box.X, Y: box.Y}, Point{X: box.Right(), Y: box.Bottom()}, 1.5, colour)
	p.line(Point{X: box.X, Y: box.Bottom()}, Point{X: box.Right(), Y: box.Y}, 1.5, colour)
}
