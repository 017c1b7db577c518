package player

import (
	"fogpath/core/model"
	"fogpath/render/scene"
)

// hold is a task, or its handle, under a contact that is down.
type hold struct {
	scene.Target
	// offset leads from the contact to the task's centre.
	offset scene.Point
	// editable says that it was taken in the graph, where it can be moved or connected.
	editable bool
}

var nowhere = scene.Drop{Row: model.None, After: model.None, Before: model.None}

// take holds what a contact comes down on, if a drag could do anything with it.
func (p *Player) take(c Contact, target scene.Target) {
	if target.Kind != scene.TaskTarget && target.Kind != scene.HandleTarget {
		return
	}
	h := hold{Target: target}
	if board := p.board(); p.Editing && board != nil && board.Roomy() && board.Clip.Contains(c.At) {
		centre := board.Box(target.Index).Centre()
		h.editable, h.offset = true, scene.Point{X: centre.X - c.At.X, Y: centre.Y - c.At.Y}
	}
	if h.editable || p.Manual {
		p.gesture.held = h
	}
}

// Holding reports whether a contact has hold of something, and so must not scroll the page.
func (p *Player) Holding() bool { return p.gesture.held.Kind != scene.Nothing }

// letGo gives up a drag.
func (p *Player) letGo() {
	p.gesture.held, p.Drag = hold{}, scene.Drag{}
	p.hush()
}

// carry works out what letting go here would do. A task moves with the contact
// until it meets another, or leaves the graph for the timeline.
func (p *Player) carry(c Contact) {
	held, board := p.gesture.held, p.board()
	if p.Drag.Kind == scene.NoDrag {
		p.Drag = scene.Drag{Task: held.Index, Onto: model.None}
		p.showResult()
	}
	p.Drag.At, p.Drag.Drop = c.At, nowhere
	inGraph := held.editable && board != nil && (board.Clip.Contains(c.At) || !p.Manual)
	if !inGraph {
		p.aim(model.None)
		p.Drag.Kind = scene.Placing
		if drop, found := p.stage.DropAt(c.At, held.Index); found {
			p.Drag.Drop = drop
		}
		return
	}
	p.aim(board.TaskAt(c.At, c.reach()/2, held.Index))
	if p.Drag.Kind = scene.Connecting; held.Kind == scene.TaskTarget && p.Drag.Onto == model.None {
		p.Drag.Kind, p.Drag.At = scene.Moving, scene.Point{X: c.At.X + held.offset.X, Y: c.At.Y + held.offset.Y}
	}
}

// drop ends a drag. Letting go outside the pane changes nothing.
func (p *Player) drop(c Contact) {
	p.carry(c)
	drag, board := p.Drag, p.board()
	p.gesture.held, p.Drag = hold{}, scene.Drag{}
	switch {
	case drag.Kind == scene.Placing:
		if drag.Drop != nowhere {
			p.pick(drag.Task)
			p.Listener.Place(drag.Task, drag.Drop)
		}
	case drag.Onto != model.None:
		p.connect(drag)
	case !board.Clip.Contains(c.At):
	case drag.Kind == scene.Moving:
		p.pick(drag.Task)
		p.moveTask(drag.Task, drag.At)
	case !board.Box(drag.Task).Contains(c.At):
		p.addAt(p.workflowOf(drag.Task), drag.Task, c.At)
	}
}

// doubleTapSeconds is the longest wait between the taps of a double tap.
const doubleTapSeconds = 0.4

// tapped finds double taps, which browsers do not all report.
func (p *Player) tapped(c Contact) {
	last := p.gesture.lastTap
	if p.gesture.lastTap = c; last.Touch && c.Time-last.Time < doubleTapSeconds && distance(last.At, c.At) < 2*fingerReach {
		p.gesture.lastTap = Contact{}
		p.DoubleClick(c)
	}
}

// DoubleClick renames a task of the graph, or adds one where there is none.
func (p *Player) DoubleClick(c Contact) {
	board := p.board()
	if !p.Editing || board == nil || !board.Clip.Contains(c.At) {
		return
	}
	switch target := p.hit(c.At, c.reach()); target.Kind {
	case scene.TaskTarget:
		p.pick(target.Index)
		p.use(scene.RenameTool)
	case scene.Nothing, scene.EdgeTarget:
		p.addAt(board.WorkflowAt(c.At), model.None, c.At)
	default:
	}
}
