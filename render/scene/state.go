package scene

import "slices"

// Pane is one of the picture's parts, or all of them.
type Pane int

// The panes.
const (
	AllPanes Pane = iota
	GraphPane
	PlacementPane
	TimelinePane
)

// PaneNames are the panes as links and options spell them.
var PaneNames = []string{"all", "graph", "placement", "timeline"}

func (p Pane) String() string { return PaneNames[p] }

// PaneNamed gives all panes for a name that it does not know.
func PaneNamed(name string) Pane { return Pane(max(0, slices.Index(PaneNames, name))) }

// State is all that a frame depends on, besides what is on the stage.
type State struct {
	Width, Height float64
	Time          float64
	Pane          Pane
	Cameras       [TimelinePane + 1]Camera
	Choice
	// Selected is a task, or model.None.
	Selected int
	// Hover is the thing whose numbers are shown, beside Pointer.
	Hover   Target
	Pointer Point
	Dark    bool
	// Controls draws the buttons; Playhead marks the time.
	Controls, Playhead bool
	Sketch
}

// focus is the task that is lit in all panes, or model.None.
func (s *State) focus() int {
	if s.Hover.Kind == TaskTarget || s.Hover.Kind == HandleTarget {
		return s.Hover.Index
	}
	return s.Selected
}

// Camera looks at part of a pane. The zero value fits all of it.
type Camera struct {
	// Extra is the magnification less one.
	Extra float64
	// Corner is the share of the content that lies left of and above the pane.
	Corner Point
}

// Viewport is where a camera's picture goes.
type Viewport struct {
	Pane Pane
	// Panel is the whole pane, and Body the part of it that moves.
	Panel, Body Rect
	// Limit is the greatest useful magnification of each axis.
	Limit Point
}

// content is where the whole content lies on the screen.
func (v Viewport) content(c Camera) Rect {
	w, h := v.Body.W*min(1+c.Extra, v.Limit.X), v.Body.H*min(1+c.Extra, v.Limit.Y)
	return Rect{v.Body.X - clamp(c.Corner.X*w, 0, w-v.Body.W), v.Body.Y - clamp(c.Corner.Y*h, 0, h-v.Body.H), w, h}
}

// Share is where a point lies in the content, from 0 to 1 on each axis.
func (v Viewport) Share(c Camera, p Point) Point {
	content := v.content(c)
	return Point{X: (p.X - content.X) / content.W, Y: (p.Y - content.Y) / content.H}
}

// Move zooms by a factor, and brings what was under one point to another.
func (v Viewport) Move(c Camera, from, to Point, factor float64) Camera {
	held := v.Share(c, from)
	c.Extra = clamp((1+c.Extra)*factor, 1, max(v.Limit.X, v.Limit.Y)) - 1
	content := v.content(c)
	c.Corner.X = clamp(held.X-(to.X-v.Body.X)/content.W, 0, 1-v.Body.W/content.W)
	c.Corner.Y = clamp(held.Y-(to.Y-v.Body.Y)/content.H, 0, 1-v.Body.H/content.H)
	return c
}

// lens magnifies a plan, drawn for the unzoomed body, onto the screen.
type lens struct {
	corner Point
	zoom   float64
}

func (v Viewport) lens(c Camera) lens {
	content := v.content(c)
	return lens{Point{X: content.X, Y: content.Y}, content.W / v.Body.W}
}

func (l lens) point(p Point) Point {
	return Point{X: l.corner.X + p.X*l.zoom, Y: l.corner.Y + p.Y*l.zoom}
}

// back is the point of the plan that lies under one of the screen.
func (l lens) back(p Point) Point {
	return Point{X: (p.X - l.corner.X) / l.zoom, Y: (p.Y - l.corner.Y) / l.zoom}
}

func (l lens) rect(r Rect) Rect {
	return Rect{l.corner.X + r.X*l.zoom, l.corner.Y + r.Y*l.zoom, r.W * l.zoom, r.H * l.zoom}
}

func (l lens) curve(c Curve) Curve { return Curve{l.point(c.From), l.point(c.Control), l.point(c.To)} }
