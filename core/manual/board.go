// Package manual times and edits hand-made schedules. Such a schedule gives only
// the order of tasks on each instance; every start time follows from that.
package manual

import (
	"cmp"
	"slices"

	"fogpath/core/model"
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
func (b *Board) TaskName(ref Ref) string { return b.problem.TaskName(ref.Workflow, ref.Task) }

// LaneName is the lane's instance as people read it.
func (b *Board) LaneName(lane *Lane) string {
	return b.problem.Platform.InstanceName(lane.Machine, lane.Instance)
}

func compareLanes(a, b *Lane) int { return cmp.Or(a.Machine-b.Machine, a.Instance-b.Instance) }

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
