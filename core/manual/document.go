package manual

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Read resolves a scenario's schedule. The error is scenario.Faults.
func Read(problem *model.Problem, lanes []scenario.Lane) (*Board, error) {
	r := reader{Board: New(problem), listed: make([]bool, problem.TaskCount()), tasks: make([]names, len(problem.Workflows))}
	r.machines = newNames(problem.Platform.Machines, func(m model.Machine) string { return m.ID })
	r.workflows = newNames(problem.Workflows, func(w *model.Workflow) string { return w.ID })
	taken := map[[2]int]bool{}
	for i, given := range lanes {
		path := fmt.Sprintf("schedule[%d]", i)
		m := r.find(r.machines, path+".machine", "machine", given.Machine)
		if m == model.None {
			continue
		}
		lane := &Lane{Machine: m, Instance: given.Instance}
		if err := r.checkInstance(m, given.Instance); err != nil {
			r.faults.Add(path+".instance", "%v", err)
		} else if taken[[2]int{m, lane.Instance}] {
			r.faults.Add(path, "%s is listed twice; list it once, with all its tasks", r.LaneName(lane))
		}
		taken[[2]int{m, lane.Instance}] = true
		for t, turn := range given.Tasks {
			r.readTurn(fmt.Sprintf("%s.tasks[%d]", path, t), lane, turn)
		}
		r.Lanes = append(r.Lanes, lane)
	}
	if r.faults != nil {
		return nil, r.faults
	}
	slices.SortFunc(r.Lanes, compareLanes)
	return r.Board, nil
}

type reader struct {
	*Board
	faults              scenario.Faults
	machines, workflows names
	tasks               []names
	listed              []bool
}

type names struct {
	ids   []string
	index map[string]int
}

func newNames[T any](items []T, id func(T) string) names {
	n := names{index: make(map[string]int, len(items))}
	for i, item := range items {
		n.ids, n.index[id(item)] = append(n.ids, id(item)), i
	}
	return n
}

func (r *reader) find(among names, path, what, id string) int {
	const mostSuggestions = 20
	if i, known := among.index[id]; known {
		return i
	}
	suggestion := ""
	if len(r.faults) < mostSuggestions {
		suggestion = scenario.Suggest(id, among.ids)
	}
	r.faults.Add(path, "unknown %s %q%s", what, id, suggestion)
	return model.None
}

func (r *reader) readTurn(path string, lane *Lane, turn scenario.Turn) {
	w := 0
	if turn.Workflow == "" && len(r.problem.Workflows) > 1 {
		r.faults.Add(path, "there are several workflows, so task %q needs its \"workflow\"", turn.Task)
		return
	}
	if turn.Workflow != "" {
		if w = r.find(r.workflows, path+".workflow", "workflow", turn.Workflow); w == model.None {
			return
		}
	}
	if r.tasks[w].index == nil {
		r.tasks[w] = newNames(r.problem.Workflows[w].Tasks, func(t model.Task) string { return t.ID })
	}
	ref := Ref{Workflow: w, Task: r.find(r.tasks[w], path+".task", "task", turn.Task)}
	if ref.Task == model.None {
		return
	}
	if r.listed[r.number(ref)] {
		r.faults.Add(path, "%s is placed twice", r.TaskName(ref))
	} else if err := cmp.Or(r.checkFit(ref, lane.Machine), checkHold(turn.NotBefore)); err != nil {
		r.faults.Add(path, "%v", err)
	}
	r.listed[r.number(ref)] = true
	lane.Turns = append(lane.Turns, Turn{ref, turn.NotBefore})
}

// Write is the board as a scenario holds it.
func (b *Board) Write() []scenario.Lane {
	var lanes []scenario.Lane
	for _, lane := range b.Lanes {
		written := scenario.Lane{Machine: b.machine(lane.Machine).ID, Instance: lane.Instance}
		for _, turn := range lane.Turns {
			workflow := ""
			if len(b.problem.Workflows) > 1 {
				workflow = b.problem.Workflows[turn.Workflow].ID
			}
			written.Tasks = append(written.Tasks, scenario.Turn{Workflow: workflow, Task: b.task(turn.Ref).ID, NotBefore: turn.NotBefore})
		}
		lanes = append(lanes, written)
	}
	return lanes
}
