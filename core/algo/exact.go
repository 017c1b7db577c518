package algo

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/search"
)

// Exact starts as Refine does, then rules out every better schedule by branch and
// bound. If its effort runs out first, it returns its best schedule and its bound.
func Exact(request Request) (*model.Schedule, error) {
	result, err := runSearch("Exact", search.Exact, request)
	if err != nil {
		return nil, err
	}
	schedule := result.Schedule
	switch {
	case result.Optimal || result.Impossible:
	case request.Problem.TaskCount() > search.MostExactTasks:
		schedule.Notes = append(schedule.Notes, fmt.Sprintf("Exact tries every schedule only up to %d tasks. This is Refine's schedule, without a proof.", search.MostExactTasks))
	case result.Done < int(request.Settings.Number("effort")) && !result.Stopped:
		schedule.Notes = append(schedule.Notes, "There is no proof: Exact does not try every way of sharing a lease's bill among the workflows' budgets.")
	default:
		schedule.Notes = append(schedule.Notes, "The effort ran out before a proof. This is the best schedule found.")
	}
	return schedule, nil
}
