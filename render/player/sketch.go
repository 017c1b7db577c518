package player

import (
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// Action is what a stroke does.
type Action string

// The actions, as the page and the engine spell them.
const (
	Add        Action = "add"
	Connect    Action = "connect"
	Disconnect Action = "disconnect"
	Move       Action = "move"
	Delete     Action = "delete"
	Tidy       Action = "tidy"
)

// Stroke is a change that the user has drawn. The player does not make it: it
// shows the view that comes back.
type Stroke struct {
	Action   Action
	Workflow int
	// Task is the one acted on, the start of the edge, or the parent of a new
	// task. To is the end of the edge. Either may be model.None.
	Task, To int
	Pins     []scene.Pin
}

// board is the graph as it is drawn now, or nil if it is out of sight.
func (p *Player) board() *scene.Board {
	if p.picture() == nil {
		return nil
	}
	return p.stage.Board()
}

// showResult rests the clock at the end, where all that an edit changes is in sight.
func (p *Player) showResult() {
	p.Pause()
	p.Seek(p.End())
}

// edit sends a stroke, and with it the places of the tasks that it must not move.
func (p *Player) edit(s Stroke) {
	if board := p.board(); board != nil && s.Action != Tidy {
		s.Pins = append(board.Freeze(s.Workflow), s.Pins...)
	}
	p.showResult()
	p.Listener.Edit(s)
}

func (p *Player) workflowOf(t int) int { return p.view.Tasks[t].Workflow }

func (p *Player) name(t int) string { return p.view.Tasks[t].ID }

func (p *Player) add(workflow, parent int, spot model.Spot) {
	p.adding = true
	p.edit(Stroke{Add, workflow, parent, model.None, []scene.Pin{{Task: model.None, Spot: spot}}})
}

func (p *Player) addAt(workflow, parent int, at scene.Point) {
	p.add(workflow, parent, p.board().Vacancy(workflow, model.None, at))
}

// addAfter finds a place for a task that waits for a parent, or for none.
func (p *Player) addAfter(parent int) {
	workflow := 0
	for _, t := range []int{p.Selected, parent} {
		if t != model.None {
			workflow = p.workflowOf(t)
		}
	}
	p.add(workflow, parent, p.board().Beside(workflow, parent))
}

// moveTask shows the task in its new place at once, so that it does not spring back
// while the engine works.
func (p *Player) moveTask(t int, to scene.Point) {
	board, workflow := p.board(), p.workflowOf(t)
	pins := append(board.Freeze(workflow), scene.Pin{Task: t, Spot: board.Vacancy(workflow, t, to)})
	p.showResult()
	p.Listener.Edit(Stroke{Move, workflow, t, model.None, pins})
	moved := *p.source
	moved.Tasks = slices.Clone(moved.Tasks)
	for _, pin := range pins {
		moved.Tasks[pin.Task].Pinned, moved.Tasks[pin.Task].At = true, pin.Spot
	}
	p.source = &moved
	p.restage()
	p.Glide = 0
}

func (p *Player) use(tool scene.Tool) {
	switch t := p.Selected; {
	case tool == scene.AddTool:
		p.addAfter(model.None)
	case tool == scene.TidyTool:
		p.edit(Stroke{Action: Tidy, Task: model.None, To: model.None})
	case tool == scene.DeleteTool && p.Edge.Kind == scene.EdgeTarget:
		e := p.view.Edges[p.Edge.Index]
		p.edit(Stroke{Action: Disconnect, Workflow: p.workflowOf(e.From), Task: e.From, To: e.To})
		p.Edge = scene.Target{}
	case t == model.None:
		p.tell(selectFirst, false)
	case tool == scene.DeleteTool:
		p.edit(Stroke{Action: Delete, Workflow: p.workflowOf(t), Task: t, To: model.None})
		p.pick(model.None)
	case tool == scene.RenameTool:
		p.showResult()
		p.Hover, p.gesture.hovering = scene.Target{}, false
		p.Listener.Rename(t, p.board().Box(t))
	}
}

// tell writes under the graph until the next press.
func (p *Player) tell(message string, refused bool) {
	if message != p.Message && message != "" {
		p.Listener.Say(message)
	}
	p.Message, p.Refused = message, refused
}

// hush takes away the last message, and any cycle on show.
func (p *Player) hush() {
	if p.Message, p.Refused = "", false; p.stage != nil && p.stage.Cycle != nil {
		p.stage.Cycle = nil
		p.Redraw()
	}
}

// aim points the edge in the hand at a task, and says what would come of it.
func (p *Player) aim(onto int) {
	if onto == p.Drag.Onto {
		return
	}
	p.hush()
	from := p.Drag.Task
	if p.Drag.Onto = onto; onto == model.None {
		return
	}
	switch cycle := p.cycle(from, onto); {
	case p.workflowOf(from) != p.workflowOf(onto):
		p.tell("Tasks of different workflows cannot be connected.", true)
	case slices.Contains(p.view.Edges, view.Edge{From: from, To: onto}):
		p.tell(p.name(onto)+" already waits for "+p.name(from)+".", true)
	case cycle != nil:
		p.stage.Cycle = cycle
		p.tell("That would close a cycle: "+p.spell(cycle), true)
	default:
		p.tell(p.name(onto)+" will wait for "+p.name(from)+".", false)
	}
}

// cycle is the loop that an edge would close, from its end round to its start, or nil.
func (p *Player) cycle(from, to int) []int {
	edges := make([]model.Edge, 0, len(p.view.Edges)+1)
	for _, e := range p.view.Edges {
		edges = append(edges, model.Edge{From: e.From, To: e.To})
	}
	_, cycle := model.NewGraph(len(p.view.Tasks), append(edges, model.Edge{From: from, To: to}))
	if cycle == nil {
		return nil
	}
	start := slices.Index(cycle, to)
	return slices.Concat(cycle[start:], cycle[:start])
}

func (p *Player) spell(cycle []int) string {
	const mostNamed = 6
	var names []string
	for i, t := range cycle {
		if i < mostNamed-1 || i == len(cycle)-1 {
			names = append(names, p.name(t))
		} else if i == mostNamed-1 {
			names = append(names, "…")
		}
	}
	return strings.Join(append(names, names[0]), " → ")
}

// connect finishes the edge in the hand. A refusal stays on show.
func (p *Player) connect(drag scene.Drag) {
	if !p.Refused {
		p.hush()
		p.edit(Stroke{Action: Connect, Workflow: p.workflowOf(drag.Task), Task: drag.Task, To: drag.Onto})
	}
}
