package engine

import (
	"fmt"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/model"
	"fogpath/core/verify"
)

// Tally counts workflows by how they ended.
type Tally struct {
	OnTime  int `json:"onTime"`
	Late    int `json:"late"`
	Dropped int `json:"dropped"`
}

// Tally counts the run's workflows.
func (r *Run) Tally() Tally {
	m := &r.Report.Metrics
	return Tally{OnTime: m.OnTime, Late: m.Late, Dropped: m.Dropped}
}

// Status is the worst that befell any workflow.
func (t Tally) Status() verify.Status {
	switch {
	case t.Dropped > 0:
		return verify.Dropped
	case t.Late > 0:
		return verify.Late
	}
	return verify.OnTime
}

// Headline says how the run ended, in the user's words.
func (r *Run) Headline() string {
	if text := r.Unfinished(); text != "" {
		return text
	}
	if count := len(r.Report.Workflows); count > 1 {
		return r.headlineOfMany(count)
	}
	switch w := r.Report.Workflows[0]; {
	case w.Status == verify.Dropped:
		return "Dropped: " + r.Schedule.Workflows[0].Dropped
	case w.Status == verify.Late:
		return "Misses the deadline by " + model.Seconds(-w.Slack)
	case w.Slack == model.Inf:
		return "Finishes in " + model.Seconds(w.Response)
	case model.Less(0, w.Slack):
		return "Finishes " + model.Seconds(w.Slack) + " before the deadline"
	}
	return "Finishes exactly at the deadline"
}

func (r *Run) headlineOfMany(count int) string {
	tally := r.Tally()
	switch {
	case tally.OnTime == count && !slices.ContainsFunc(r.Problem.Workflows, hasDeadline):
		return fmt.Sprintf("All %d workflows finish within %s", count, model.Seconds(r.Report.Makespan))
	case tally.OnTime == count:
		return fmt.Sprintf("All %d workflows finish on time", count)
	}
	text := fmt.Sprintf("%d of %d workflows finish on time", tally.OnTime, count)
	if tally.Late > 0 {
		text += fmt.Sprintf(", %d late", tally.Late)
	}
	if tally.Dropped > 0 {
		text += fmt.Sprintf(", %d dropped", tally.Dropped)
	}
	return text
}

func hasDeadline(w *model.Workflow) bool { return w.Deadline < model.Inf }

// Notes are the algorithm's own, then what can be said of a missed deadline or budget.
func (r *Run) Notes() []string {
	notes := append([]string{}, r.Schedule.Notes...)
	if r.Tally().Late > 0 {
		notes = append(notes, r.whyLate()...)
	}
	over := 0
	for _, w := range r.Report.Workflows {
		if w.OverBudget {
			over++
		}
	}
	if over > 0 && len(r.Report.Workflows) == 1 {
		notes = append(notes, fmt.Sprintf("It costs %s more than the budget.", model.Number(r.Report.Cost-r.Problem.Workflows[0].Budget)))
	} else if over > 0 {
		notes = append(notes, fmt.Sprintf("The budget is exceeded for %s.", model.Counted(over, "workflow")))
	}
	return notes
}

// whyLate says "impossible" only where a lower bound or a search proves it.
func (r *Run) whyLate() []string {
	finishes := bound.Of(r.Problem).Finish
	if len(finishes) == 1 && !algo.MinimisesCost(r.Problem) {
		finishes[0] = max(finishes[0], r.Schedule.Bound)
	}
	for w, finish := range finishes {
		if workflow := r.Problem.Workflows[w]; r.Report.Workflows[w].Status == verify.Late && model.Less(workflow.Deadline*(1+model.Epsilon), finish) {
			return []string{fmt.Sprintf("The deadline of %q is impossible: no schedule can finish it in less than %s.", workflow.ID, model.Seconds(finish-workflow.Arrival))}
		}
	}
	if r.Schedule.Impossible {
		return nil // the search's own note says so
	}
	note := "This schedule is late, but no bound proves that every schedule must be."
	if r.Algorithm.Group == algo.Cost && slices.ContainsFunc(r.Problem.Platform.Machines, func(m model.Machine) bool { return m.Count != model.Unlimited }) {
		note += " " + r.Algorithm.Name + " spends spare time as if a fast machine could always be hired, and here the counts are limited."
	}
	return []string{note}
}
