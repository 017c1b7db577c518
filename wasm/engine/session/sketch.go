package session

import (
	"errors"
	"fmt"
	"slices"

	"fogpath/core/edit"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() { register("sketch", sketch) }

// stroke is a change drawn on the canvas: Stroke in site/src/canvas/protocol.ts.
type stroke struct {
	Action, Workflow, Task, To string
	Pins                       []struct {
		Task string
		X, Y float64
	}
}

type sketchParams struct {
	Stroke stroke
}

// sketch makes the edit and pins the tasks together, so that one undo takes back both.
func sketch(c *call, params sketchParams) (opened, error) {
	s := params.Stroke
	if s.Action == "tidy" {
		return c.rewrite(unpin)
	}
	d, err := c.load()
	if err != nil {
		return opened{}, errors.New("the scenario has faults; mend them first, or undo")
	}
	op, err := s.op(d.problem)
	if err != nil {
		return opened{}, err
	}
	edited, err := edit.Apply(d.scenario, op)
	if err != nil {
		return opened{}, err
	}
	spots := map[string]*scenario.Spot{}
	for _, pin := range s.Pins {
		spots[pin.Task] = &scenario.Spot{X: pin.X, Y: pin.Y}
	}
	tasks := edited.Scenario.Workflows[op.Workflow].Tasks
	if op.Do == edit.Add {
		spots[tasks[edited.Row].ID] = spots[""]
	}
	for t := range tasks {
		if spot := spots[tasks[t].ID]; spot != nil {
			tasks[t].At = spot
		}
	}
	return written(edited.Scenario), nil
}

func unpin(s *scenario.Scenario) error {
	for _, workflow := range s.Workflows {
		for t := range workflow.Tasks {
			workflow.Tasks[t].At = nil
		}
	}
	return nil
}

// op looks up the stroke's names in the scenario as it is by now.
func (s stroke) op(problem *model.Problem) (op edit.Op, err error) {
	w := slices.IndexFunc(problem.Workflows, func(w *model.Workflow) bool { return w.ID == s.Workflow })
	if w < 0 {
		return op, fmt.Errorf("workflow %q is no longer there", s.Workflow)
	}
	find := func(id string) int {
		t := slices.IndexFunc(problem.Workflows[w].Tasks, func(task model.Task) bool { return task.ID == id })
		if t < 0 {
			err = fmt.Errorf("task %q is no longer there", id)
		}
		return t
	}
	op = edit.Op{Do: edit.Verb(s.Action), Table: edit.Tasks, Workflow: w}
	switch s.Action {
	case "add":
		if s.Task != "" {
			op.From = new(find(s.Task))
		}
	case "connect", "disconnect":
		op.From, op.To = new(find(s.Task)), new(find(s.To))
	case "rename":
		op.Do, op.Row, op.Values = edit.Set, find(s.Task), map[string]string{"id": s.To}
	case "move":
		// Setting nothing still writes a generated workflow out, so that it has tasks to pin.
		op.Do, op.Row = edit.Set, find(s.Task)
	default:
		op.Row = find(s.Task)
	}
	return op, err
}
