// Package scene turns a view, a time and a camera into shapes, labels and hit
// regions. The canvas and the SVG writer both draw its frames.
package scene

import (
	"iter"
	"slices"
)

// Frame is one picture.
type Frame struct {
	Width, Height float64
	Background    Colour
	// Panels are large opaque boxes under all the layers. Each lies on the background, or within an earlier one.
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

// Regions lists the things that answer to a pointer, each time that it is drawn.
func (f *Frame) Regions() iter.Seq2[Target, Rect] {
	return func(yield func(Target, Rect) bool) {
		for _, r := range f.regions {
			if !yield(r.target, r.box) {
				return
			}
		}
	}
}

// written reports whether any label lies in a box.
func (f *Frame) written(box Rect) bool {
	return slices.ContainsFunc(f.Layers, func(layer Layer) bool {
		return slices.ContainsFunc(layer.Labels, func(label Label) bool { return label.Box.Overlaps(box) })
	})
}

// erase takes out labels that something is about to cover.
func (f *Frame) erase(covered func(Label) bool) {
	for i := range f.Layers {
		f.Layers[i].Labels = slices.DeleteFunc(f.Layers[i].Labels, covered)
	}
}

func (f *Frame) onPlacement(p Point) bool {
	v, _ := f.ViewportAt(p)
	return v.Pane == PlacementPane
}
