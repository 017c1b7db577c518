// Package sim dispatches workflows over time, around any planner.
package sim

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// Planner places every task of a plan, or says what it lacks.
type Planner func(p *plan.Plan) error

// Direct plans each workflow on arrival, over the whole platform and around
// what earlier ones have booked. Decisions go to the trace unless it is nil.
func Direct(problem *model.Problem, planner Planner, decisions *trace.Trace) (*model.Schedule, error) {
	schedule, fleet := model.NewSchedule(problem), plan.NewFleet(problem.Platform)
	machines := model.Indexes(len(problem.Platform.Machines))
	for _, w := range problem.ByArrival() {
		p := plan.New(fleet, problem.Workflows[w], machines, problem.Workflows[w].Arrival)
		p.Record(decisions, w)
		if err := planner(p); err != nil {
			return nil, err
		}
		for t, slot := range p.Slots {
			schedule.Workflows[w].Placements[t] = slot.Placement()
		}
		for _, note := range p.Notes {
			if !slices.Contains(schedule.Notes, note) {
				schedule.Notes = append(schedule.Notes, note)
			}
		}
	}
	return schedule, nil
}
