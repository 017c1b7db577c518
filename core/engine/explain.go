package engine

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/core/trace"
)

// Explanation is one decision, ready to print.
type Explanation struct {
	// Step counts from 0, up to Steps-1.
	Step     int    `json:"step"`
	Steps    int    `json:"steps"`
	Workflow int    `json:"workflow"`
	Text     string `json:"text"`
	// Tasks is the table that the paper would print, a row for each task of the workflow.
	Tasks Table `json:"tasks"`
	// Candidates are the chosen one, first, and its nearest rivals, out of Considered.
	Candidates Table `json:"candidates"`
	Considered int   `json:"considered"`
}

// Table is rows of numbers, already written out.
type Table struct {
	Columns []trace.Column `json:"columns"`
	Rows    []Row          `json:"rows"`
}

// Row is a task or a candidate.
type Row struct {
	Name  string   `json:"name"`
	Cells []string `json:"cells"`
	// Changed lists the columns whose cells this step changed.
	Changed []int `json:"changed,omitempty"`
	// Current marks the tasks that the step is about, and the chosen candidate.
	Current bool   `json:"current,omitempty"`
	Verdict string `json:"verdict,omitempty"`
}

// Explain describes a step of the run's trace, which must have one by that number.
func (r *Run) Explain(step int) Explanation { return r.ExplainState(step, r.Trace.At(r.Problem, step)) }

// ExplainState is Explain for a caller that has already replayed the trace.
func (r *Run) ExplainState(step int, state trace.State) Explanation {
	return r.explain(step, state, model.Indexes(len(r.Problem.Workflows[state.Step.Workflow].Tasks)))
}

// ExplainChanges is ExplainState with only the task rows that the step changed.
func (r *Run) ExplainChanges(step int, state trace.State) Explanation {
	var tasks []int
	for _, changed := range state.Step.Cells {
		tasks = append(tasks, int(changed.Task))
	}
	slices.Sort(tasks)
	return r.explain(step, state, slices.Compact(tasks))
}

func (r *Run) explain(step int, state trace.State, tasks []int) Explanation {
	return Explanation{
		Step: step, Steps: len(r.Trace.Steps), Workflow: state.Step.Workflow, Text: state.Step.Text,
		Tasks: r.taskTable(state, tasks), Candidates: r.candidateTable(state.Step), Considered: state.Step.Considered,
	}
}

// taskTable has a row for each of some tasks, which are sorted and include all that changed.
func (r *Run) taskTable(state trace.State, tasks []int) Table {
	table := Table{Columns: append([]trace.Column{}, r.Trace.Columns...), Rows: make([]Row, len(tasks))}
	for i, t := range tasks {
		table.Rows[i] = Row{Name: r.Problem.Workflows[state.Step.Workflow].Tasks[t].ID, Cells: make([]string, len(state.Values))}
		for column, values := range state.Values {
			table.Rows[i].Cells[column] = cell(values[t])
		}
	}
	for _, changed := range state.Step.Cells {
		i, _ := slices.BinarySearch(tasks, int(changed.Task))
		table.Rows[i].Changed = append(table.Rows[i].Changed, int(changed.Column))
	}
	for _, t := range state.Step.Tasks {
		if i, listed := slices.BinarySearch(tasks, t); listed {
			table.Rows[i].Current = true
		}
	}
	return table
}

func (r *Run) candidateTable(step *trace.Step) Table {
	table := Table{Rows: []Row{}, Columns: append([]trace.Column{
		{Name: "Start", Meaning: "When it would start there", Unit: "s"},
		{Name: "Finish", Meaning: "When it would finish there", Unit: "s"},
	}, step.Measures...)}
	for _, candidate := range step.Candidates {
		row := Row{Name: r.Problem.Platform.InstanceName(candidate.Machine, candidate.Instance), Current: candidate.Chosen, Verdict: candidate.Verdict}
		if machine := &r.Problem.Platform.Machines[candidate.Machine]; candidate.Fresh && machine.OnDemand() && machine.Billing != model.Service {
			row.Name += " (new)"
		}
		for _, value := range append([]float64{candidate.Start, candidate.Finish}, candidate.Values...) {
			row.Cells = append(row.Cells, cell(value))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func cell(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return model.Number(value)
}
