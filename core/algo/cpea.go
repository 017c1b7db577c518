package algo

import (
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/sim/critical"
)

// CPEA reserves the first task of the critical path, works the path out again
// from the machines' new state, and repeats (Davami and others). MCAR chooses
// each task's instance. O(n(n+e) + n·instances) up to critical.ExactTasks tasks.
//
// The deadline sets the horizon over which machines count as taken. Only the
// dispatcher's Due time can make it fail, with plan.Overdue.
func CPEA(p *plan.Plan, mcar MCAR) error {
	values := critical.New(p)
	horizon := values.Deadline()
	values.Begin(horizon)
	if len(p.Tasks) > critical.ExactTasks {
		p.Note(fmt.Sprintf("On a workflow of more than %d tasks, CPEA renews its critical values after every few reservations, not after each.", critical.ExactTasks))
	}
	choose := mcar.byQuality(p)
	if mcar.FirstFit {
		choose = firstFit(p, subDeadlinesByReference(p, values.Reference(), horizon))
	}
	stillToRun := leastTimeAfter(p)
	for range p.Tasks {
		t := values.Head()
		if p.Trace != nil {
			values.Show()
			path := values.Path(t)
			p.Trace.Say(path, "The critical path is %s, of length %s, so %s is reserved next.", p.Names(path), model.Number(values.Length[t]), p.Tasks[t].ID)
		}
		slot, reason := choose(t)
		if end := slot.Finish + stillToRun[t]; model.Less(p.Due, end) {
			return plan.Overdue(end - p.Due)
		}
		values.Reserve(slot)
		if p.Trace != nil {
			p.Trace.Decide([]int{t}, slot.Instance, "%s", reason)
		}
	}
	return nil
}

// leastTimeAfter is the least time that each task's descendants need, which
// shows early that a plan will be overdue.
func leastTimeAfter(p *plan.Plan) []float64 {
	after := make([]float64, len(p.Tasks))
	if p.Due == model.Inf {
		return after
	}
	for _, t := range slices.Backward(p.Order) {
		least := model.Inf
		for _, m := range p.Machines {
			if time := p.RunTime(t, m); time < least {
				least = time
			}
		}
		for _, parent := range p.Parents(t) {
			after[parent.Task] = model.Later(after[parent.Task], least+after[t])
		}
	}
	return after
}

// subDeadlinesByReference stretches the tasks' reference finishes to end at the deadline.
func subDeadlinesByReference(p *plan.Plan, reference []float64, deadline float64) []float64 {
	longest, subDeadlines := slices.Max(reference), make([]float64, len(reference))
	for t, finish := range reference {
		subDeadlines[t] = p.Now + plan.Ratio((deadline-p.Now)*finish, longest)
	}
	p.Trace.Show(subDeadlineColumn, subDeadlines)
	return subDeadlines
}
