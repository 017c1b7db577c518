package model

import "strconv"

// Schedule says where and when every task runs.
type Schedule struct {
	// Workflows has one entry for each of the problem's workflows.
	Workflows []Outcome
	// Optimal is set only by an algorithm that has proved it.
	Optimal bool
	// Impossible is set by one that has proved that no schedule keeps every deadline and budget.
	Impossible bool
	// Bound is a lower bound that a search has proved on its objective, or 0.
	Bound float64
	// Notes are sentences that the reader of the result needs, such as where an
	// algorithm had to approximate.
	Notes []string
}

// Outcome is what became of one workflow.
type Outcome struct {
	// Placements has one entry for each task.
	Placements []Placement
	// Dropped is why the workflow was given up, or empty. Only a dropped
	// workflow may have unplaced tasks.
	Dropped string
	// Aborted are the runs that failures cut short. They are billed.
	Aborted []AbortedRun
	// Journey is what the dispatcher did with it, in order of time. It is empty
	// if the schedule was made without one.
	Journey []Hop
	// Paths is empty unless CPEA planned it.
	Paths CriticalPaths
}

// Placement is one task's run on one instance of a machine.
type Placement struct {
	Machine, Instance int
	Start, Finish     float64
}

// Unplaced is the placement of a task that does not run.
var Unplaced = Placement{Machine: None, Instance: None}

// Placed reports whether the task runs.
func (p Placement) Placed() bool { return p.Machine != None }

// NewSchedule returns a schedule with every task unplaced.
func NewSchedule(p *Problem) *Schedule {
	s := &Schedule{Workflows: make([]Outcome, len(p.Workflows))}
	for w, workflow := range p.Workflows {
		s.Workflows[w].Placements = Filled(len(workflow.Tasks), Unplaced)
	}
	return s
}

// Filled returns n copies of a value.
func Filled[T any](n int, value T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = value
	}
	return values
}

// InstanceName is an instance as people read it: "vm #0", or the machine's id
// alone where instances need not be told apart.
func (p *Platform) InstanceName(machine, instance int) string {
	m := &p.Machines[machine]
	if m.Count == 1 || m.Billing == Service {
		return m.ID
	}
	return m.ID + " #" + strconv.Itoa(instance)
}
