// Package bound proves how good a schedule can be at best. Each bound solves an
// easier problem, so it holds on every platform, for schedules that drop nothing.
package bound

import (
	"math"

	"fogpath/core/model"
)

// Bounds are figures that no schedule can beat.
type Bounds struct {
	// Makespan bounds the last finish.
	Makespan float64
	// Finish bounds each workflow's last finish, as an absolute time.
	Finish []float64
	// Cost bounds the bill of any schedule that meets the deadlines.
	Cost float64
}

// Of bounds a problem, in time near-linear in its size.
func Of(problem *model.Problem) Bounds {
	hardware := newHardware(problem)
	bounds := Bounds{Finish: make([]float64, len(problem.Workflows))}
	relaxations := make([]*relaxation, len(problem.Workflows))
	grain := TimeGrain(problem)
	all := make([]job, 0, problem.TaskCount())
	for w, workflow := range problem.Workflows {
		r := relax(hardware, workflow)
		earlier := len(all)
		relaxations[w], all = r, r.appendJobs(all)
		bounds.Finish[w] = RoundUp(max(r.finish, hardware.loadBound(all[earlier:])), grain)
		bounds.Makespan = max(bounds.Makespan, bounds.Finish[w])
	}
	if len(problem.Workflows) > 1 {
		bounds.Makespan = max(bounds.Makespan, RoundUp(hardware.loadBound(all), grain))
	}
	bounds.Cost = RoundUp(costBound(hardware, relaxations), CostGrain(problem))
	return bounds
}

// RoundUp raises a bound to the next multiple of a grain, unless that is 0.
func RoundUp(value, grain float64) float64 {
	if grain == 0 {
		return value
	}
	multiples := value / grain
	return max(0, math.Ceil(multiples-1e-6-float64(multiples*1e-12))*grain)
}
