package engine

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fogpath/core/algo"
	"fogpath/core/model"
)

// Quality says how far a schedule can be from the best possible.
type Quality struct {
	// Objective is "cost" or "makespan", and Bound a proven lower bound on it.
	// They are absent when work was dropped, as no bound applies then.
	Objective string  `json:"objective,omitempty"`
	Bound     float64 `json:"bound,omitempty"`
	Optimal   bool    `json:"optimal"`
	// Text is a sentence; Short is the same for a table's cell.
	Text  string `json:"text"`
	Short string `json:"short"`
}

// Quality judges the run by its own aim: cost if it is there to meet deadlines
// cheaply and does meet them, and makespan otherwise.
func (r *Run) Quality() Quality {
	tally, searchesCost := r.Tally(), algo.MinimisesCost(r.Problem)
	if r.Unfinished() != "" {
		return Quality{Text: "Until every task is placed, it cannot be held against the best possible."}
	}
	if tally.Dropped > 0 {
		return Quality{Text: "Work was dropped, so it cannot be held against the best possible."}
	}
	bounds := r.bounds()
	q, value, best := Quality{Objective: "makespan", Bound: bounds.Makespan}, r.Report.Makespan, "finishes sooner"
	byCost := searchesCost && tally.Late == 0 && r.Algorithm.Group != algo.Time && r.Algorithm.Group != algo.Many
	if byCost {
		q, value, best = Quality{Objective: "cost", Bound: bounds.Cost}, r.Report.Cost, "is on time for less"
	}
	if byCost == searchesCost {
		q.Bound, q.Optimal = max(q.Bound, r.Schedule.Bound), r.Schedule.Optimal
	}
	// A search bounds only the makespans that keep the deadlines and budgets.
	limits := ""
	if !byCost && slices.ContainsFunc(r.Problem.Workflows, hasLimit) && model.Less(bounds.Makespan, q.Bound) {
		limits = " within the same limits"
	}
	excess := value - q.Bound
	if q.Optimal = q.Optimal || excess <= model.Epsilon*max(1, value); q.Optimal {
		q.Bound, q.Short, q.Text = value, "optimal "+q.Objective, "Optimal: no schedule "+best+limits+"."
		return q
	}
	margin := model.Number(excess)
	if q.Bound > 0 {
		margin = percentUp(excess / q.Bound)
	} else if !byCost {
		margin += " s"
	}
	q.Short = fmt.Sprintf("%s within %s", q.Objective, margin)
	q.Text = fmt.Sprintf("%s is at most %s above the best possible%s.", strings.ToUpper(q.Objective[:1])+q.Objective[1:], margin, limits)
	return q
}

func hasLimit(w *model.Workflow) bool { return hasDeadline(w) || w.Budget < model.Inf }

// percentUp rounds up, so that "at most" stays true.
func percentUp(share float64) string {
	if share < 0.1 {
		return model.Number(max(1, math.Ceil(float64(share*1000)-model.Epsilon))/10) + "%"
	}
	return model.Number(math.Ceil(float64(share*100)-model.Epsilon)) + "%"
}
