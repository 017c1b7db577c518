// Package trace records an algorithm's decisions as it makes them, and replays
// them to any step. Steps hold only what changed.
package trace

import (
	"iter"
	"math"
	"slices"

	"fogpath/core/model"
)

// Column heads a table of numbers.
type Column struct {
	// Name is the paper's, such as LFT; Meaning says it in plain words.
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
	// Unit is "s" or empty.
	Unit string `json:"unit,omitempty"`
}

// Trace is the decisions of one run, in order.
type Trace struct {
	// Columns head the table with a row for each task.
	Columns []Column
	Steps   []Step
	// Entries counts the steps' moves and cells. Overflowed says that they
	// outgrew the recorder's limit, so that steps are missing.
	Entries    int
	Overflowed bool
}

// Step is one decision.
type Step struct {
	Workflow int
	// Text is the decision and its reason, in one plain sentence.
	Text string
	// Tasks is the task, or the path in order, that the step is about.
	Tasks []int
	// Decides says that this step chose the machine for Tasks.
	Decides bool
	// Moves are the placements that the step made, shifted or took back.
	Moves []Move
	// Cells are the entries of the task table that the step changed.
	Cells []Cell
	// Candidates are the chosen one and its nearest rivals, out of Considered.
	// Measures head their Values.
	Candidates []Candidate
	Considered int
	Measures   []Column
	// A dispatcher's step has the Time on its clock, and counts the Hops of the
	// workflow's journey so far. Any other step has no Hops.
	Time float64
	Hops int
}

// Move gives a task a placement, or model.Unplaced.
type Move struct {
	Task int
	model.Placement
}

// Cell is one entry of the task table.
type Cell struct {
	Task, Column int32
	Value        float64
}

// Candidate is a place that the step's tasks could go, from the first one's
// start to the last one's finish.
type Candidate struct {
	model.Placement
	// Fresh says that the instance was not yet in use.
	Fresh  bool
	Chosen bool
	// Verdict says in a few words why it lost.
	Verdict string
	Values  []float64
}

// State is how things stand just after a step.
type State struct {
	Step *Step
	// Schedule is partial: tasks not yet decided are unplaced.
	Schedule *model.Schedule
	// Values[column][task] is the table of the step's workflow; NaN is blank.
	// Step.Cells are the entries to mark as changed.
	Values [][]float64
	// Time is that of the dispatcher's latest step, and Hops that of its latest for this workflow.
	Time float64
	Hops int
}

// Replay yields the state after each step in turn. It changes one state as it goes.
func (t *Trace) Replay(problem *model.Problem) iter.Seq2[int, State] {
	return func(yield func(int, State) bool) {
		schedule, tables := model.NewSchedule(problem), make([][][]float64, len(problem.Workflows))
		now, hops := 0.0, make([]int, len(problem.Workflows))
		for i := range t.Steps {
			step := &t.Steps[i]
			if step.Hops > 0 {
				now, hops[step.Workflow] = step.Time, step.Hops
			}
			table := &tables[step.Workflow]
			for len(*table) < len(t.Columns) {
				*table = append(*table, model.Filled(len(problem.Workflows[step.Workflow].Tasks), math.NaN()))
			}
			for _, move := range step.Moves {
				schedule.Workflows[step.Workflow].Placements[move.Task] = move.Placement
			}
			for _, cell := range step.Cells {
				(*table)[cell.Column][cell.Task] = cell.Value
			}
			if !yield(i, State{Step: step, Schedule: schedule, Values: *table, Time: now, Hops: hops[step.Workflow]}) {
				return
			}
		}
	}
}

// At replays the trace up to and including a step.
func (t *Trace) At(problem *model.Problem, step int) (state State) {
	for i, replayed := range t.Replay(problem) {
		if state = replayed; i == step {
			break
		}
	}
	return state
}

// Deciding answers "why here?": the last step that chose the task's machine, or
// model.None.
func (t *Trace) Deciding(workflow, task int) int {
	for i := len(t.Steps) - 1; i >= 0; i-- {
		if step := &t.Steps[i]; step.Decides && step.Workflow == workflow && slices.Contains(step.Tasks, task) {
			return i
		}
	}
	return model.None
}
