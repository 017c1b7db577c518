package engine

import (
	"fmt"
	"slices"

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
