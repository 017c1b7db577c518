package search

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/bound"
	"fogpath/core/model"
	"fogpath/core/search/space"
	"fogpath/core/verify"
)

// tolerance is how far past a limit the checker still lets a figure go.
const tolerance = 1e-6

// Grade is how good a schedule is, by the checker's figures.
type Grade struct {
	Makespan, Cost float64
	// Late and Overspent sum what the workflows exceed their deadlines and budgets by.
	Late, Overspent float64
	// finishes are by workflow.
	finishes []float64
}

func (r *run) objective(g Grade) float64 {
	if r.MinimisesCost {
		return g.Cost
	}
	return g.Makespan
}

// compare puts deadlines first, then budgets, then the objective, then the other figure.
func (r *run) compare(a, b Grade) int {
	return cmp.Or(model.Compare(a.Late, b.Late), model.Compare(a.Overspent, b.Overspent),
		model.Compare(r.objective(a), r.objective(b)), model.Compare(a.Cost, b.Cost), model.Compare(a.Makespan, b.Makespan))
}

// keeps reports whether a grade is within the constraints that are not on the objective itself.
func (r *run) keeps(g Grade) bool {
	if len(r.deadlines) > 1 {
		return g.Late == 0 && g.Overspent == 0
	}
	return (r.MinimisesCost && g.Late == 0) || (!r.MinimisesCost && g.Overspent == 0)
}

func (r *run) keepsConstraints() bool { return r.keeps(r.Grade) }

// limit is the greatest value of the objective that would be an improvement.
func (r *run) limit() float64 {
	if !r.keepsConstraints() {
		return model.Inf
	}
	best := r.objective(r.Grade)
	margin := 1e-8 + float64(best*1e-11)
	if r.grain > 4*margin {
		return bound.RoundUp(best, r.grain) - r.grain + margin
	}
	return best - margin
}

// consider checks and grades a schedule, and keeps it if it is the best so far.
func (r *run) consider(source string, schedule *model.Schedule) Milestone {
	report, err := verify.Check(r.Problem, schedule)
	if err != nil {
		r.err = fmt.Errorf("%s: %w", source, err)
		return Milestone{}
	}
	m := Milestone{Grade{Makespan: report.Makespan, Cost: report.Cost}, schedule, source}
	for w, measured := range report.Workflows {
		if m.finishes = append(m.finishes, measured.Finish); measured.Status == verify.Late {
			m.Late -= measured.Slack
		}
		if measured.OverBudget {
			m.Overspent += measured.Cost - r.Problem.Workflows[w].Budget
		}
	}
	if r.Schedule == nil || r.compare(m.Grade, r.Grade) < 0 {
		r.Milestone = m
	}
	return m
}

// offer considers a solution, unless it is nil.
func (r *run) offer(source string, solution *space.Solution) {
	if solution != nil {
		r.consider(source, r.space.Write(solution))
	}
}

// hasten takes out the waits that save nothing, which annealing leaves behind.
func (r *run) hasten() {
	const mostPasses = 32
	if r.Schedule == r.Start.Schedule {
		return
	}
	solution := r.space.Read(r.Schedule)
	first, last := r.space.Extents(solution)
	spans := make([]float64, len(first))
	for h, m := range solution.Machine {
		spans[h] = max(last[h]-first[h], r.space.Span(m, r.space.Intervals(m, last[h]-first[h])))
	}
	if r.space.Hasten(solution, r.space.InOrder(solution), spans, mostPasses) {
		if hastened := r.consider(r.Source, r.space.Write(solution)); r.err == nil && r.compare(hastened.Grade, r.Grade) == 0 {
			r.Milestone = hastened
		}
	}
}

func placesAll(schedule *model.Schedule) bool {
	return !slices.ContainsFunc(schedule.Workflows, func(outcome model.Outcome) bool { return outcome.Dropped != "" })
}

// placementsOnly leaves behind what another algorithm says about its own work.
func placementsOnly(schedule *model.Schedule) []model.Outcome {
	outcomes := make([]model.Outcome, len(schedule.Workflows))
	for w := range outcomes {
		outcomes[w].Placements = schedule.Workflows[w].Placements
	}
	return outcomes
}
