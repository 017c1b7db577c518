package engine

import (
	"fmt"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/verify"
)

// Notes are the algorithm's own, then what can be said of a missed deadline or budget.
func (r *Run) Notes() []string {
	notes := append([]string{}, r.Schedule.Notes...)
	for _, note := range []string{r.whyLate(), r.whyOverBudget()} {
		if note != "" {
			notes = append(notes, note)
		}
	}
	return notes
}

// whyLate says "impossible" only where a lower bound or a search proves it.
func (r *Run) whyLate() string {
	if r.Tally().Late == 0 {
		return ""
	}
	for w, finish := range r.bounds().Finish {
		if len(r.Problem.Workflows) == 1 && !algo.MinimisesCost(r.Problem) {
			finish = max(finish, r.Schedule.Bound)
		}
		if workflow := r.Problem.Workflows[w]; r.Report.Workflows[w].Status == verify.Late && model.Less(workflow.Deadline*(1+model.Epsilon), finish) {
			return fmt.Sprintf("The deadline of %q is impossible: no schedule can finish it in less than %s.", workflow.ID, model.Seconds(finish-workflow.Arrival))
		}
	}
	if r.Schedule.Impossible {
		return "" // the search's own note says so
	}
	note := "This schedule is late, but no bound proves that every schedule must be."
	if r.Algorithm.Group == algo.Cost && slices.ContainsFunc(r.Problem.Platform.Machines, func(m model.Machine) bool { return m.Count != model.Unlimited }) {
		note += " " + r.Algorithm.Name + " spends spare time as if a fast machine could always be hired, and here the counts are limited."
	}
	return note
}

func (r *Run) whyOverBudget() string {
	var over []int
	for w := range r.Report.Workflows {
		if r.Report.Workflows[w].OverBudget {
			over = append(over, w)
		}
	}
	if over == nil {
		return ""
	}
	first, cost := r.Problem.Workflows[over[0]], r.Report.Workflows[over[0]].Cost
	if len(r.Problem.Workflows) == 1 {
		return fmt.Sprintf("It costs %s more than the budget.", model.Number(cost-first.Budget))
	}
	note := fmt.Sprintf("The budget is exceeded for %s: %q costs %s, and its budget is %s.",
		model.Counted(len(over), "workflow"), first.ID, model.Number(cost), model.Number(first.Budget))
	if r.leasesForOverBudget() && slices.ContainsFunc(r.Schedule.Workflows, mayBePlannedOutOfTurn) {
		note += " A lease is billed in order of arrival: each workflow pays for the intervals that it adds to those of earlier ones." +
			" Here batches or lost machines changed the order of planning, so one can be billed for an interval that another was paying for when it was planned."
	}
	return note
}

// leasesForOverBudget reports whether a workflow that is over its budget runs on a priced lease.
func (r *Run) leasesForOverBudget() bool {
	return slices.ContainsFunc(r.Report.Instances, func(instance verify.Instance) bool {
		return instance.Cost > 0 && r.Problem.Platform.Machines[instance.Machine].Billing == model.Lease &&
			slices.ContainsFunc(instance.Runs, func(run verify.Run) bool { return r.Report.Workflows[run.Workflow].OverBudget })
	})
}

func mayBePlannedOutOfTurn(outcome model.Outcome) bool {
	return slices.ContainsFunc(outcome.Journey, func(hop model.Hop) bool {
		return hop.Stage == model.Batched || hop.Stage == model.Disturbed || hop.Stage == model.Held
	})
}
