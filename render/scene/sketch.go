package scene

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/view"
)

// Sketch is the part of the state that drawing and placing by hand change.
type Sketch struct {
	// Editing offers the tools that change the graph, Manual lets tasks be
	// dropped on the timeline's rows, and Marking lets them be ticked.
	Editing, Manual, Marking bool
	// Touch says that the last input was a finger.
	Touch bool
	// Edge is the selected edge, if any.
	Edge Target
	Drag Drag
	// Message takes the place of the hint. A refusal stands out.
	Message string
	Refused bool
	// Glide is the share of their way that tasks have yet to go after an edit.
	Glide float64
}

// DragKind is what letting go of a task would do.
type DragKind uint8

// The kinds of drag.
const (
	NoDrag DragKind = iota
	Moving
	Connecting
	Placing
)

// Drag is a task in the hand.
type Drag struct {
	Kind DragKind
	Task int
	// At is where the task's centre, or the tip of its edge, has got to.
	At Point
	// Onto is the task that the edge would end at, or model.None.
	Onto int
	Drop Drop
}

// Tool is one of the editor's buttons.
type Tool int

// The tools, as they stand from right to left.
const (
	AddTool Tool = iota
	TidyTool
	DeleteTool
	RenameTool
)

var tools = []struct{ name, help string }{
	{"+ Task", "Add a task (N)"},
	{"Tidy", "Lay the graph out automatically (T)"},
	{"Delete", "Delete what is selected (Delete)"},
	{"Rename", "Rename the selected task (Enter)"},
}

func (t Tool) String() string { return tools[t].name }

// Note is a few words on a task, or on its edge to another.
type Note struct {
	// To is model.None for a note on the task itself.
	view.Edge
	Text string
}

// Annotations are drawn over the graph.
type Annotations struct {
	Marks []int
	Notes []Note
	// Cycle is what a refused edge, from its last task to its first, would close.
	Cycle []int
}

// mostGliding is the most tasks that move smoothly to a new layout.
const mostGliding = 2000

// Follow lets the graph take over from the one on a stage before an edit: tasks
// keep their size, and glide from where they were. It reports whether any has moved.
func (s *Stage) Follow(old *Stage) bool {
	if old.graph == nil || len(old.main.Workflows) != len(s.main.Workflows) || max(len(old.main.Tasks), len(s.main.Tasks)) > mostGliding {
		return false
	}
	type name struct {
		workflow int
		id       string
	}
	was := make(map[name]Point, len(old.main.Tasks))
	for t, task := range old.main.Tasks {
		was[name{task.Workflow, task.ID}] = old.graph.centres[t]
	}
	s.earlierTiles, s.origins = old.graph.tiles, map[int]Point{}
	for t, task := range s.main.Tasks {
		if centre, found := was[name{task.Workflow, task.ID}]; found {
			s.origins[t] = centre
		}
	}
	return !slices.EqualFunc(old.main.Tasks, s.main.Tasks, func(a, b view.Task) bool {
		return a.ID == b.ID && a.Layer == b.Layer && a.Across == b.Across && a.At == b.At
	})
}

// displace takes tasks off their planned centres while they glide or are dragged.
func (g *graph) displace() {
	if g.Glide == 0 && g.Drag.Kind != Moving {
		return
	}
	plan := *g.plan
	g.stage.displaced = append(g.stage.displaced[:0], plan.centres...)
	plan.centres, g.plan = g.stage.displaced, &plan
	for t, origin := range g.stage.origins {
		plan.centres[t] = between(plan.centres[t], origin, g.Glide*g.Glide)
	}
	if t := g.Drag.Task; g.Drag.Kind == Moving {
		plan.centres[t] = plan.tiles[g.Tasks[t].Workflow].bounds().Clamp(g.lens.back(g.Drag.At))
	}
}

// handled lists the tasks that show a handle.
func (g *graph) handled() []int {
	if !g.Editing || g.Drag.Kind != NoDrag || g.Refused || g.cell < leastEditable {
		return nil
	}
	var tasks []int
	if g.Selected != model.None {
		tasks = append(tasks, g.Selected)
	}
	if t := g.focus(); t != g.Selected && g.Clip.Contains(g.Pointer) {
		tasks = append(tasks, t)
	}
	return tasks
}
