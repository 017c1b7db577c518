package player

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// Ref is a task by its position in a workflow, which outlasts any one view.
type Ref struct{ Workflow, Task int }

// Note is a few words on a task, or on its edge to another.
type Note struct {
	Task Ref
	To   *Ref
	Text string
}

// Mode is what the page allows and shows.
type Mode struct {
	Editing, Manual, Marking bool
	// Hidden keeps the schedule from view, which leaves the graph, or a decision if one is explained.
	Hidden bool
	Marks  []Ref
	Notes  []Note
}

// SetMode keeps the user's place.
func (p *Player) SetMode(mode Mode) {
	old := p.mode
	if p.mode = mode; p.stage == nil {
		return
	}
	if old.Manual != mode.Manual || old.Hidden != mode.Hidden {
		p.restage()
	} else {
		p.applyMode()
	}
}

// applyMode hands the mode to the scene, less what an explanation or a comparison rules out.
func (p *Player) applyMode() {
	plain := p.step == nil && p.rival == nil && !p.mode.Marking && !p.mode.Hidden
	editing, manual := plain && p.mode.Editing, plain && p.mode.Manual
	if editing != p.Editing || manual != p.Manual {
		p.letGo()
		p.Edge = scene.Target{}
	}
	p.Editing, p.Manual, p.Marking = editing, manual, p.mode.Marking
	p.mode.Annotate(p.stage)
	p.Redraw()
}

// Annotate puts the mode's marks and notes on a stage.
func (m Mode) Annotate(stage *scene.Stage) {
	v := stage.Views()[0]
	stage.Marks, stage.Notes = nil, nil
	for _, ref := range m.Marks {
		if t := ref.in(v); t != model.None {
			stage.Marks = append(stage.Marks, t)
		}
	}
	for _, note := range m.Notes {
		edge := view.Edge{From: note.Task.in(v), To: model.None}
		if note.To != nil {
			edge.To = note.To.in(v)
		}
		if edge.From != model.None && (note.To == nil || edge.To != model.None) {
			stage.Notes = append(stage.Notes, scene.Note{Edge: edge, Text: note.Text})
		}
	}
}

// in gives model.None for a task that the view lacks.
func (ref Ref) in(v *view.View) int {
	if v != nil && ref.Workflow >= 0 && ref.Workflow < len(v.Workflows) {
		if w := &v.Workflows[ref.Workflow]; ref.Task >= 0 && ref.Task < w.Count {
			return w.First + ref.Task
		}
	}
	return model.None
}

// Shown is what the mode makes of a view and a decision, which may be nil.
// Without its schedule, a view is drawn as a decision that has placed nothing.
func (m Mode) Shown(v *view.View, step *view.Step) (*view.View, *view.Step) {
	if !m.Hidden && !m.Manual {
		return v, step
	}
	bare := m.Hidden && step == nil
	if bare {
		step = &view.Step{Slots: model.Filled(len(v.Tasks), view.Slot{Row: model.None})}
		v = v.At(step)
		v.Makespan, v.Cost = 0, 0
	} else if m.Manual {
		v = v.WithSpareRows()
	}
	shown := *v
	shown.Workflows = slices.Clone(v.Workflows)
	for i := range shown.Workflows {
		w := &shown.Workflows[i]
		// A schedule that is still being made has given nothing up.
		if bare || (m.Manual && w.Dropped != "") {
			w.Dropped, w.Late, w.Finish, w.Journey = "", false, w.Arrival, w.Journey[:1]
		}
		if m.Hidden {
			w.Chain, w.Paths = nil, model.CriticalPaths{}
		}
	}
	return &shown, step
}

// Pane is the one that can be shown in place of the one asked for.
func (m Mode) Pane(asked scene.Pane, explaining bool) scene.Pane {
	switch {
	case m.Hidden && !explaining:
		return scene.GraphPane
	case m.Hidden && asked == scene.PlacementPane:
		return scene.AllPanes
	}
	return asked
}

// unfinishedHorizon keeps the axis of a schedule that is still being made from
// growing with every task: it reaches the deadline from the start.
func unfinishedHorizon(v *view.View) (horizon float64) {
	for _, w := range v.Workflows {
		if w.Dropped != "" && w.Deadline < model.Inf {
			horizon = max(horizon, w.Deadline)
		}
	}
	return horizon
}
