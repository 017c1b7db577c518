// Package manual times and edits hand-made schedules. Such a schedule gives only
// the order of tasks on each instance; every start time follows from that.
package manual

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// Ref names a task.
type Ref = verify.TaskRef

// Board is a hand-made schedule with its names resolved. It may leave tasks out.
type Board struct {
	problem *model.Problem
	// Lanes are in order of machine and instance. A service has one.
	Lanes []*Lane
	// first[w] is the number of workflow w's first task among all tasks.
	first []int
}

// Lane is an instance and its tasks, in order.
type Lane struct {
	Machine, Instance int
	Turns             []Turn
}

// Turn is a task's place in a lane.
type Turn struct {
	Ref
	NotBefore float64
}

// New is a board with nothing on it.
func New(problem *model.Problem) *Board {
	b := &Board{problem: problem, first: []int{0}}
	for w, workflow := range problem.Workflows {
		b.first = append(b.first, b.first[w]+len(workflow.Tasks))
	}
	return b
}

func (b *Board) number(ref Ref) int { return b.first[ref.Workflow] + ref.Task }

func (b *Board) ref(number int) Ref {
	after, _ := slices.BinarySearch(b.first, number+1)
	return Ref{Workflow: after - 1, Task: number - b.first[after-1]}
}

func (b *Board) task(ref Ref) *model.Task { return &b.problem.Workflows[ref.Workflow].Tasks[ref.Task] }

func (b *Board) machine(m int) *model.Machine { return &b.problem.Platform.Machines[m] }

// TaskName is a task's id, after its workflow's where there are several.
func (b *Board) TaskName(ref Ref) string {
	if len(b.problem.Workflows) == 1 {
		return b.task(ref).ID
	}
	return b.problem.Workflows[ref.Workflow].ID + "/" + b.task(ref).ID
}

// LaneName is the lane's instance as people read it.
func (b *Board) LaneName(lane *Lane) string {
	return b.problem.Platform.InstanceName(lane.Machine, lane.Instance)
}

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

func compareLanes(a, b *Lane) int { return cmp.Or(a.Machine-b.Machine, a.Instance-b.Instance) }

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
	} else if err := cmp.Or(r.CheckFit(ref, lane.Machine), checkHold(turn.NotBefore)); err != nil {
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

// From is the board that gives a valid schedule's own times. A task that starts
// later than it could is held back until then.
func From(problem *model.Problem, schedule *model.Schedule) (*Board, error) {
	b, lanes := New(problem), map[[2]int]*Lane{}
	for w, workflow := range problem.Workflows {
		for _, t := range workflow.Order {
			at := schedule.Workflows[w].Placements[t]
			if !at.Placed() {
				continue
			}
			key := [2]int{at.Machine, b.laneInstance(at.Machine, at.Instance)}
			if lanes[key] == nil {
				lanes[key] = &Lane{Machine: key[0], Instance: key[1]}
				b.Lanes = append(b.Lanes, lanes[key])
			}
			lanes[key].Turns = append(lanes[key].Turns, Turn{Ref{Workflow: w, Task: t}, max(0, at.Start)})
		}
	}
	slices.SortFunc(b.Lanes, compareLanes)
	// Midpoints, with parents first among equals, keep zero-length tasks in a possible order.
	midpoint := func(turn Turn) float64 {
		at := schedule.Workflows[turn.Workflow].Placements[turn.Task]
		return at.Start + at.Finish
	}
	for _, lane := range b.Lanes {
		slices.SortStableFunc(lane.Turns, func(x, y Turn) int { return model.Compare(midpoint(x), midpoint(y)) })
	}
	timing, err := b.Time()
	if err != nil {
		return nil, err
	}
	for _, lane := range b.Lanes {
		for i, turn := range lane.Turns {
			if timing.waits[b.number(turn.Ref)].cause != held {
				lane.Turns[i].NotBefore = 0
			}
		}
	}
	return b, nil
}

// laneInstance folds a service's instances, which never queue, into one lane.
func (b *Board) laneInstance(machine, instance int) int {
	if b.machine(machine).Billing == model.Service {
		return 0
	}
	return instance
}
