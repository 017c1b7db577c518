// Package scene turns a view, a time and a camera into shapes, labels and hit
// regions. The canvas and the SVG writer both draw its frames.
package scene

import "math"

// Frame is one picture.
type Frame struct {
	Width, Height float64
	Background    Colour
	// Panels are opaque boxes that lie side by side on the background.
	Panels []Shape
	// Layers are drawn in order, each its shapes and then its labels.
	Layers    []Layer
	Viewports []Viewport
	regions   []region
	mosaic    mosaic
}

// Layer is marks that share a clipping rectangle.
type Layer struct {
	Clip   Rect
	Shapes []Shape
	Labels []Label
	// Still says that the shapes seldom change as the clock runs.
	Still bool
}

// Form is what kind of mark a shape is.
type Form uint8

// Boxes span From to To. Lines and arrowheads run from From to To.
const (
	Box Form = iota
	Outline
	DashedOutline
	HatchedBox
	Line
	DashedLine
	// Arc is a line that bends towards Control.
	Arc
	// Arrowhead is a triangle, Stroke wide at its base.
	Arrowhead
)

// Shape is one mark. An outline lies inside its box.
type Shape struct {
	Curve
	Radius, Stroke float32
	Colour         Colour
	Form           Form
}

// TargetKind is what kind of thing a pointer is on.
type TargetKind uint8

// The things that answer to a pointer.
const (
	Nothing TargetKind = iota
	TaskTarget
	RowTarget
	LinkTarget
	WorkflowTarget
	SiteTarget
	GhostTarget
	AxisTarget
	FitButton
	MaximiseButton
	EdgeTarget
	// HandleTarget is the knob beside a task that an edge is drawn from.
	HandleTarget
	// ToolTarget is one of the editor's buttons; its Index is a Tool.
	ToolTarget
)

// Target is a thing in the picture. The Index of a button is its pane.
type Target struct {
	Kind TargetKind
	// Rival says that it belongs to the second result of a comparison.
	Rival bool
	Index int
}

type region struct {
	box    Rect
	target Target
	layer  int
}

// Hit finds the topmost thing at a point, or else the nearest within reach.
func (f *Frame) Hit(p Point, reach float64) Target {
	if square := f.mosaic.at(p); square != nil && *square != 0 {
		return Target{Kind: TaskTarget, Index: int(*square - 1)}
	}
	var nearest Target
	for i := len(f.regions) - 1; i >= 0 && reach > 0; i-- {
		r := &f.regions[i]
		if r.box.inset(-reach, -reach).Contains(p) && f.Layers[r.layer].Clip.Contains(p) {
			if distance := r.box.distance(p); distance < reach {
				nearest, reach = r.target, distance
			}
		}
	}
	return nearest
}

// Locate finds where a thing is first drawn.
func (f *Frame) Locate(target Target) (Rect, bool) {
	for _, r := range f.regions {
		if r.target == target {
			return r.box, true
		}
	}
	return Rect{}, false
}

// ViewportAt finds the part of a pane that pans and zooms, under a point.
func (f *Frame) ViewportAt(p Point) (Viewport, bool) {
	for _, v := range f.Viewports {
		if v.Panel.Contains(p) {
			return v, true
		}
	}
	return Viewport{}, false
}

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
