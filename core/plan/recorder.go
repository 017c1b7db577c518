package plan

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/trace"
)

const (
	// maxCandidates is how many of a step's candidates are kept.
	maxCandidates = 8
	// maxEntries bounds the table cells and moves in one trace, and so its memory.
	maxEntries = 8_000_000
)

// Recorder writes one workflow's decisions to a trace. Moves and table cells
// gather until Say or Decide makes a step of them. A nil Recorder does nothing;
// callers test for nil only to save building a sentence.
type Recorder struct {
	trace    *trace.Trace
	plan     *Plan
	workflow int
	pending  trace.Step
	table    map[string][]float64
	losers   leaders
}

// Record starts tracing the plan, unless to is nil.
func (p *Plan) Record(to *trace.Trace, workflow int) {
	if to != nil {
		p.Trace = &Recorder{trace: to, plan: p, workflow: workflow, table: map[string][]float64{}}
	}
}

// Move records where a task now stands.
func (r *Recorder) Move(t int, slot Slot) {
	if r != nil {
		r.pending.Moves = append(r.pending.Moves, trace.Move{Task: t, Placement: slot.Placement()})
	}
}

// Show records a column of the task table. NaN is a blank cell.
func (r *Recorder) Show(column trace.Column, values []float64) {
	if r == nil {
		return
	}
	shown, index := r.column(column)
	for t, value := range values {
		r.set(shown, index, t, value)
	}
}

// ShowCell records one entry of the task table.
func (r *Recorder) ShowCell(column trace.Column, t int, value float64) {
	if r != nil {
		shown, index := r.column(column)
		r.set(shown, index, t, value)
	}
}

func (r *Recorder) column(column trace.Column) (shown []float64, index int) {
	if index = slices.Index(r.trace.Columns, column); index < 0 {
		index, r.trace.Columns = len(r.trace.Columns), append(r.trace.Columns, column)
	}
	if r.table[column.Name] == nil {
		r.table[column.Name] = model.Filled(len(r.plan.Tasks), math.NaN())
	}
	return r.table[column.Name], index
}

func (r *Recorder) set(shown []float64, column, t int, value float64) {
	if !math.IsNaN(value) && (math.IsNaN(shown[t]) || model.Compare(shown[t], value) != 0) {
		shown[t] = value
		r.pending.Cells = append(r.pending.Cells, trace.Cell{Task: int32(t), Column: int32(column), Value: value})
	}
}

func (r *Recorder) showWindows(est, eft, lft []float64) {
	r.Show(trace.Column{Name: "EST", Meaning: "Earliest start time: when its parents' data can be there", Unit: "s"}, est)
	r.Show(trace.Column{Name: "EFT", Meaning: "Earliest finish time: EST plus its run time, the least possible until it is placed", Unit: "s"}, eft)
	r.Show(trace.Column{Name: "LFT", Meaning: "Latest finish time that still lets the workflow meet its deadline", Unit: "s"}, lft)
}

// Say makes a step that chooses no machine.
func (r *Recorder) Say(tasks []int, format string, args ...any) {
	if r == nil {
		return
	}
	step := r.pending
	step.Workflow, step.Tasks, step.Text = r.workflow, slices.Clone(tasks), fmt.Sprintf(format, args...)
	r.pending = trace.Step{}
	if r.trace.Entries += len(step.Cells) + len(step.Moves); r.trace.Entries > maxEntries {
		r.trace.Overflowed = true
		return
	}
	r.trace.Steps = append(r.trace.Steps, step)
}

// Rival is a candidate as a decision weighed it.
type Rival struct {
	Slot
	// Values go under the decision's measures.
	Values Values
	// Verdict says why it lost, unless it is the one chosen. A %s in it stands for
	// the number By, which is written out only for the few that are kept.
	Verdict string
	By      float64
	// Distance orders the losers: the least are the ones kept.
	Distance float64
}

// Values has room for the most measures that a decision has.
type Values [5]float64

// Weigh notes the candidates of the next decision. Call it before the chosen one is placed.
func (r *Recorder) Weigh(measures []trace.Column, count, chosen int, rival func(i int) Rival) {
	if r == nil {
		return
	}
	winner := rival(chosen)
	winner.Verdict = "chosen"
	r.losers.reset(maxCandidates - 1)
	for i := range count {
		if i != chosen {
			r.losers.offer(i, standing{key: model.Sooner(rival(i).Distance, math.MaxFloat64)})
		}
	}
	r.pending.Measures, r.pending.Considered, r.pending.Candidates = measures, count, make([]trace.Candidate, 0, 1+len(r.losers.list))
	r.keep(winner)
	for _, loser := range r.losers.list {
		r.keep(rival(loser.index))
	}
}

func (r *Recorder) keep(rival Rival) {
	r.pending.Candidates = append(r.pending.Candidates, trace.Candidate{
		Placement: rival.Placement(), Fresh: rival.Instance.Fresh(), Chosen: len(r.pending.Candidates) == 0,
		Verdict: strings.Replace(rival.Verdict, "%s", model.Number(rival.By), 1), Values: slices.Clone(rival.Values[:len(r.pending.Measures)]),
	})
}

// Among says how many candidates there were, when only the best were weighed.
func (r *Recorder) Among(count int) { r.pending.Considered = count }

// Decide makes a step of the choice of an instance for some tasks:
// "t5 goes to S2 #1: " and the reason.
func (r *Recorder) Decide(tasks []int, instance *Instance, reason string, args ...any) {
	if r == nil {
		return
	}
	verb := "goes"
	if len(tasks) > 1 {
		verb = "go"
	}
	r.Settle(tasks, "%s %s to %s: %s.", r.plan.Names(tasks), verb, r.plan.InstanceName(instance), fmt.Sprintf(reason, args...))
}

// Settle makes a step of any other choice of machines for some tasks.
func (r *Recorder) Settle(tasks []int, format string, args ...any) {
	if r != nil {
		r.pending.Decides = true
		r.Say(tasks, format, args...)
	}
}

// InstanceName is an instance as people read it.
func (p *Plan) InstanceName(instance *Instance) string {
	return p.Platform.InstanceName(instance.Machine, instance.Index)
}

// Names lists tasks for a sentence.
func (p *Plan) Names(tasks []int) string {
	return List(len(tasks), func(i int) string { return p.Tasks[tasks[i]].ID })
}

// List joins items for a sentence, leaving out the middle of a long list.
func List(count int, item func(i int) string) string {
	const mostListed = 6
	var items []string
	for i := range min(count, mostListed) - 1 {
		items = append(items, item(i))
	}
	switch {
	case count == 1:
		return item(0)
	case count > mostListed:
		items[len(items)-1] = fmt.Sprintf("%d more", count-mostListed+1)
	}
	return strings.Join(items, ", ") + " and " + item(count-1)
}
