package player

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/scene"
)

// sketchKeys apply while the graph is in sight and can be edited.
var sketchKeys = map[string]func(p *Player){
	"n":         func(p *Player) { p.use(scene.AddTool) },
	"shift+n":   func(p *Player) { p.addAfter(p.Selected) },
	"t":         func(p *Player) { p.use(scene.TidyTool) },
	"enter":     func(p *Player) { p.use(scene.RenameTool) },
	"f2":        func(p *Player) { p.use(scene.RenameTool) },
	"delete":    func(p *Player) { p.use(scene.DeleteTool) },
	"backspace": func(p *Player) { p.use(scene.DeleteTool) },
	"c":         withTask((*Player).startEdge),
	"e":         (*Player).pickNextEdge,
	"shift+w":   withTask(func(p *Player) { p.shove(0, -1) }),
	"shift+a":   withTask(func(p *Player) { p.shove(-1, 0) }),
	"shift+s":   withTask(func(p *Player) { p.shove(0, 1) }),
	"shift+d":   withTask(func(p *Player) { p.shove(1, 0) }),
}

// edgeKeys apply while an edge is being drawn by keyboard.
var edgeKeys = map[string]func(p *Player){
	"arrowdown":  func(p *Player) { p.aimNext(1) },
	"arrowright": func(p *Player) { p.aimNext(1) },
	"arrowup":    func(p *Player) { p.aimNext(-1) },
	"arrowleft":  func(p *Player) { p.aimNext(-1) },
	"enter":      (*Player).finishEdge,
	"c":          (*Player).finishEdge,
	"escape":     (*Player).letGo,
}

var (
	dragKeys = map[string]func(p *Player){"escape": (*Player).letGo}
	markKeys = map[string]func(p *Player){"enter": withTask(func(p *Player) { p.Listener.Mark(p.Selected) })}
)

const selectFirst = "Select a task first, with a click or with ↑ and ↓."

func withTask(action func(*Player)) func(*Player) {
	return func(p *Player) {
		if p.Selected == model.None {
			p.tell(selectFirst, false)
		} else {
			action(p)
		}
	}
}

// keyTables lists the keys that apply now, those that win first.
func (p *Player) keyTables() []map[string]func(*Player) {
	switch {
	case p.Holding():
		return []map[string]func(*Player){dragKeys}
	case p.Drag.Kind != scene.NoDrag:
		return []map[string]func(*Player){edgeKeys}
	case p.Marking:
		return []map[string]func(*Player){markKeys, keys}
	case p.Editing && p.board() != nil:
		return []map[string]func(*Player){sketchKeys, keys}
	}
	return []map[string]func(*Player){keys}
}

func (p *Player) startEdge() {
	if p.view.Workflows[p.workflowOf(p.Selected)].Count == 1 {
		p.tell("There is no other task to connect it to. N adds one.", false)
		return
	}
	p.showResult()
	p.Hover, p.gesture.hovering = scene.Target{}, false
	p.Drag = scene.Drag{Kind: scene.Connecting, Task: p.Selected, Onto: model.None}
	p.aimNext(1)
}

// aimNext goes round the other tasks of the workflow.
func (p *Player) aimNext(direction int) {
	w, t := &p.view.Workflows[p.workflowOf(p.Drag.Task)], p.Drag.Onto
	if t == model.None {
		t = p.Drag.Task
	}
	for first := true; first || t == p.Drag.Task; first = false {
		t = w.First + (t-w.First+w.Count+direction)%w.Count
	}
	if p.aim(t); !p.Refused {
		p.tell("Enter connects "+p.name(p.Drag.Task)+" to "+p.name(t)+". ↑ ↓ choose, Esc cancels.", false)
	}
}

func (p *Player) finishEdge() {
	drag := p.Drag
	p.Drag = scene.Drag{}
	p.connect(drag)
}

// pickNextEdge goes round the edges of the task that was last selected, or all of them.
func (p *Player) pickNextEdge() {
	if p.Edge.Kind == scene.Nothing {
		p.edgesOf = p.Selected
	}
	var edges []int
	for i, e := range p.view.Edges {
		if p.edgesOf == model.None || e.From == p.edgesOf || e.To == p.edgesOf {
			edges = append(edges, i)
		}
	}
	if len(edges) == 0 {
		p.tell("There is no edge to select.", false)
		return
	}
	next := 0
	if p.Edge.Kind == scene.EdgeTarget {
		next = (slices.Index(edges, p.Edge.Index) + 1) % len(edges)
	}
	p.Hover, p.gesture.hovering = scene.Target{}, false
	p.pickEdge(edges[next])
}

func (p *Player) pickEdge(edge int) {
	p.pick(model.None)
	p.Edge = scene.Target{Kind: scene.EdgeTarget, Index: edge}
	p.Listener.Say("Edge from " + p.name(p.view.Edges[edge].From) + " to " + p.name(p.view.Edges[edge].To))
}

// shove moves the selected task by its own size.
func (p *Player) shove(dx, dy float64) {
	box := p.board().Box(p.Selected)
	c := box.Centre()
	p.moveTask(p.Selected, scene.Point{X: c.X + dx*max(box.W, 12), Y: c.Y + dy*max(box.H, 12)})
}
