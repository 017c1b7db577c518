package algo

import (
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/search"
)

// Refine improves on the best of the published algorithms by simulated annealing,
// for a counted effort. It stops sooner if it proves its schedule optimal.
func Refine(request Request) (*model.Schedule, error) {
	result, err := runSearch("Refine", search.Refine, request)
	if err != nil {
		return nil, err
	}
	return result.Schedule, nil
}

func runSearch(name string, method func(search.Job) (*search.Result, error), request Request) (*search.Result, error) {
	problem := request.Problem
	if len(problem.Platform.Outages) > 0 {
		return nil, plan.Lacks("%s plans everything ahead, so it needs machines that do not join, leave or fail", name)
	}
	starts := &published{problem: problem}
	job := search.Job{
		Problem: problem, MinimisesCost: MinimisesCost(problem), Starts: starts.schedules,
		Effort: int(request.Settings.Number("effort")), KeepsHistory: request.Trace != nil,
	}
	if request.Progress != nil {
		job.Progress = func(done int, best search.Grade) bool {
			return request.Progress(Progress{Done: float64(done), Total: float64(job.Effort), Makespan: best.Makespan, Cost: best.Cost})
		}
	}
	result, err := method(job)
	if err != nil {
		return nil, err
	}
	schedule := result.Schedule
	schedule.Optimal, schedule.Impossible, schedule.Bound, schedule.Notes = result.Optimal, result.Impossible, result.Bound, starts.notes()
	if len(problem.Workflows) > 1 {
		schedule.Notes = append(schedule.Notes, "This is an offline plan: it knows every workflow before any arrives, which a dispatcher cannot.")
	}
	if result.Impossible {
		schedule.Notes = append(schedule.Notes, "No schedule keeps every deadline and budget. This is the nearest that was found.")
	}
	if request.Trace != nil {
		explainSearch(request.Trace, job, result)
	}
	return result, nil
}
