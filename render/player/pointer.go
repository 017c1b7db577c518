package player

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/render/scene"
)

// Reaches are how near a pointer must come to a thing, and how far it may slip
// in a click, in CSS pixels.
const (
	mouseReach  = 4
	fingerReach = 12
)

// Contact is a mouse, pen or finger.
type Contact struct {
	ID    int
	At    scene.Point
	Touch bool
	// Time is in seconds.
	Time float64
}

func (c Contact) reach() float64 {
	if c.Touch {
		return fingerReach
	}
	return mouseReach
}

// gesture is what the contacts that are down are doing.
type gesture struct {
	down []Contact
	// viewport is the one that the first contact came down on, if any.
	viewport                      scene.Viewport
	dragging, scrubbing, hovering bool
	// resting is where a hovering pointer is.
	resting scene.Point
	held    hold
	lastTap Contact
}

func (p *Player) hit(at scene.Point, reach float64) scene.Target {
	if p.picture() == nil {
		return scene.Target{}
	}
	target := p.frame.Hit(at, reach)
	if board := p.board(); p.Editing && board != nil && target.Kind != scene.HandleTarget {
		// A short edge lies wholly within a finger's reach of its tasks.
		if edge := board.EdgeAt(at, reach+1); edge.Kind != scene.Nothing && p.frame.Hit(at, reach/3).Kind == scene.Nothing {
			return edge
		}
	}
	return target
}

// point describes a thing. An editable task's numbers go below it, clear of its
// handle; after a tap they stay, so they go below the whole graph.
func (p *Player) point(target scene.Target, at scene.Point) {
	p.Hover, p.Pointer = target, at
	if board := p.board(); p.Editing && target.Kind == scene.TaskTarget && board != nil && board.Clip.Contains(at) {
		if p.Pointer.Y = board.Clip.Bottom() - 10; !p.Touch {
			p.Pointer.Y = min(p.Pointer.Y, board.Box(target.Index).Bottom()-10)
		}
	}
}

func (p *Player) viewportAt(at scene.Point) (scene.Viewport, bool) {
	if p.picture() == nil {
		return scene.Viewport{}, false
	}
	return p.frame.ViewportAt(at)
}

// PointerDown begins a click, a drag or a pinch.
func (p *Player) PointerDown(c Contact) {
	g := &p.gesture
	p.letGo()
	p.Touch = c.Touch
	g.down = slices.DeleteFunc(g.down, func(other Contact) bool { return other.ID == c.ID })
	if g.down, g.hovering = append(g.down, c), false; len(g.down) > 1 {
		g.dragging, g.scrubbing, p.Hover = true, false, scene.Target{}
		return
	}
	g.viewport, _ = p.viewportAt(c.At)
	target := p.hit(c.At, c.reach())
	p.take(c, target)
	g.scrubbing = target.Kind == scene.AxisTarget && !p.stage.Explaining()
	if g.dragging = g.scrubbing; g.scrubbing {
		p.scrub(c.At)
	}
}

func (p *Player) scrub(at scene.Point) {
	p.Seek(p.gesture.viewport.Share(p.Cameras[scene.TimelinePane], at).X * p.stage.Horizon())
}

// PointerMove points, scrubs, carries, pans or pinches.
func (p *Player) PointerMove(c Contact) {
	g := &p.gesture
	i := slices.IndexFunc(g.down, func(other Contact) bool { return other.ID == c.ID })
	switch {
	case i < 0:
		// Moving over nothing changes nothing, so it costs no frame.
		p.Hover, p.Touch = p.hit(c.At, c.reach()), c.Touch
		if g.hovering, g.resting = p.Hover.Kind != scene.Nothing, c.At; g.hovering {
			p.point(p.Hover, c.At)
		}
	case g.scrubbing:
		p.scrub(c.At)
	case !g.dragging && distance(g.down[i].At, c.At) <= c.reach():
	case p.Holding():
		g.down[i], g.dragging, p.Hover = c, true, scene.Target{}
		p.carry(c)
	default:
		from, spreadBefore := g.middle()
		g.down[i], g.dragging, p.Hover = c, true, scene.Target{}
		to, spread := g.middle()
		p.move(g.viewport, from, to, spread/spreadBefore)
	}
}

// middle is the point between the first two contacts, and how far apart they are.
func (g *gesture) middle() (scene.Point, float64) {
	a, b := g.down[0].At, g.down[min(1, len(g.down)-1)].At
	return scene.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, max(1, distance(a, b))
}

func distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (p *Player) move(v scene.Viewport, from, to scene.Point, factor float64) {
	if v.Pane != scene.AllPanes {
		p.Cameras[v.Pane] = v.Move(p.Cameras[v.Pane], from, to, factor)
	}
}

// PointerUp ends a contact. One that has not moved is a click.
func (p *Player) PointerUp(c Contact) {
	clicked := len(p.gesture.down) == 1 && !p.gesture.dragging
	if p.Holding() && !clicked {
		p.drop(c)
	}
	if p.PointerCancel(c); !clicked {
		return
	}
	if p.click(c); c.Touch {
		p.tapped(c)
	}
}

func (p *Player) click(c Contact) {
	switch target := p.hit(c.At, c.reach()); target.Kind {
	case scene.ToolTarget:
		p.use(scene.Tool(target.Index))
	case scene.HandleTarget:
		p.addAfter(target.Index)
	case scene.EdgeTarget:
		p.Hover, p.edgesOf = scene.Target{}, model.None
		p.pickEdge(target.Index)
	case scene.FitButton:
		p.Cameras[target.Index] = scene.Camera{}
	case scene.MaximiseButton:
		p.togglePane(scene.Pane(target.Index))
	case scene.TaskTarget:
		p.point(target, c.At)
		if p.Marking {
			p.Listener.Mark(target.Index)
		} else {
			p.pick(target.Index)
		}
	default:
		p.Hover, p.Pointer = target, c.At
		p.Click(target)
		p.pick(model.None)
	}
}

// PointerCancel ends a contact without a click.
func (p *Player) PointerCancel(c Contact) {
	if p.Holding() {
		p.letGo()
	}
	g := &p.gesture
	g.down, g.scrubbing = slices.DeleteFunc(g.down, func(other Contact) bool { return other.ID == c.ID }), false
}

// PointerLeave ends pointing. A finger leaves whenever it lifts, so what it
// tapped stays described.
func (p *Player) PointerLeave(c Contact) {
	if !c.Touch {
		p.Hover, p.gesture.hovering = scene.Target{}, false
	}
}

// Wheel zooms by a scroll down and pans by one across, both in CSS pixels. It
// reports whether there was a pane to move.
func (p *Player) Wheel(at, scroll scene.Point) bool {
	v, found := p.viewportAt(at)
	if math.Abs(scroll.X) > math.Abs(scroll.Y) {
		p.move(v, at, scene.Point{X: at.X - scroll.X, Y: at.Y}, 1)
	} else {
		p.move(v, at, at, math.Exp2(-scroll.Y/300))
	}
	return found
}

func (p *Player) pick(task int) {
	p.Selected, p.Edge = task, scene.Target{}
	p.Listener.Pick(task)
}

func (p *Player) togglePane(pane scene.Pane) {
	if p.Pane == pane {
		pane = scene.AllPanes
	}
	p.ShowPane(pane)
}

// Cursor is the CSS cursor for what the pointer is doing.
func (p *Player) Cursor() string {
	switch g := &p.gesture; {
	case g.scrubbing || (p.Hover.Kind == scene.AxisTarget && !p.stage.Explaining()):
		return "ew-resize"
	case p.Hover.Kind == scene.HandleTarget || (p.Holding() && p.Drag.Kind == scene.Connecting && !p.Refused):
		return "crosshair"
	case p.Holding() && p.Refused:
		return "not-allowed"
	case len(g.down) > 0 && g.dragging && (p.Zoomed() || p.Holding()):
		return "grabbing"
	case p.Hover.Kind == scene.TaskTarget && p.Manual:
		return "grab"
	case p.Hover.Kind == scene.ToolTarget || p.Hover.Kind == scene.EdgeTarget:
		return "pointer"
	case p.Hover.Kind == scene.WorkflowTarget || p.Hover.Kind == scene.SiteTarget:
		return "pointer"
	case p.Hover.Kind == scene.TaskTarget || p.Hover.Kind == scene.FitButton || p.Hover.Kind == scene.MaximiseButton:
		return "pointer"
	}
	return "default"
}
