// Package search improves on given schedules for a counted amount of work, and
// proves what it can about the best that it finds.
//
// The course of a search never depends on its effort: more effort only follows
// the same course further. So a search that is stopped can be repeated exactly.
package search

import (
	"errors"
	"iter"

	"fogpath/core/bound"
	"fogpath/core/model"
	"fogpath/core/portable"
	"fogpath/core/search/branch"
	"fogpath/core/search/space"
)

// Job is one search.
type Job struct {
	Problem *model.Problem
	// MinimisesCost chooses the objective: the bill, or else the makespan.
	MinimisesCost bool
	// Starts yields named schedules to begin from. At least one must drop nothing.
	Starts iter.Seq2[string, *model.Schedule]
	// Effort is the units of work to spend after that.
	Effort int
	// Progress, unless it is nil, hears after each start and each unit. It returns false to stop.
	Progress func(done int, best Grade) bool
	// KeepsHistory asks for Result.History.
	KeepsHistory bool
}

// Result is the best schedule found, and what is proved about it.
type Result struct {
	Milestone
	// Start is the best of the schedules given.
	Start Milestone
	// History has the best after each of the last few rounds that improved on it.
	History []Milestone
	// Bound is a value of the objective that no schedule within the constraints can beat.
	Bound float64
	// Optimal says that the schedule reaches the bound; Impossible, that no schedule keeps the constraints.
	Optimal, Impossible bool
	// Done is the units of work spent.
	Done int
	// Stopped says that Progress ended the search.
	Stopped bool
}

// Milestone is a schedule, and the start or method that it came from.
type Milestone struct {
	Grade
	Schedule *model.Schedule
	Source   string
}

// MostExactTasks is the largest problem on which Exact does more than Refine.
const MostExactTasks = branch.MostTasks

// Cycle is the effort at which Refine ends its first full cooling.
const Cycle = 100

// Refine anneals in rounds, until the effort is spent or the best is proved.
func Refine(job Job) (*Result, error) {
	return conduct(job, func(r *run) {
		for round := 0; r.going(); round++ {
			r.round(round)
		}
	})
}

// Exact follows Refine for one cycle, and then searches exhaustively.
func Exact(job Job) (*Result, error) {
	return conduct(job, func(r *run) {
		for round := 0; r.going() && r.Done < Cycle; round++ {
			r.round(round)
		}
		if r.tree != nil {
			r.raiseBound()
			r.exhaust(r.limit(), r.Effort)
		}
	})
}

// run is a search under way.
type run struct {
	Job
	Result
	space  *space.Space
	random *portable.Rand
	tree   *branch.Search
	// unit is the work in a unit of effort.
	unit int
	// repackUnits have been set aside for repacking.
	repackUnits int
	// deadlines are those that the search heeds, by workflow, and grain divides every value of the objective.
	deadlines []float64
	grain     float64
	// fastest is the start with the least makespan, whatever it costs.
	fastest Milestone
	// tooSoon is a makespan that seemed out of the budget's reach.
	tooSoon float64
	err     error
}

func conduct(job Job, course func(*run)) (*Result, error) {
	r := &run{Job: job, space: space.New(job.Problem), random: portable.NewRand(job.Problem.Seed)}
	r.setGoal()
	if r.begin(); r.err == nil && r.Schedule == nil {
		return nil, errors.New("no start places every task")
	}
	if r.going() {
		course(r)
	}
	if r.err != nil {
		return nil, r.err
	}
	r.hasten()
	if r.Optimal = r.proved(); r.Optimal {
		r.Bound = r.objective(r.Grade)
	}
	return &r.Result, r.err
}

func (r *run) setGoal() {
	bounds, n := bound.Of(r.Problem), len(r.space.Tasks)
	// A larger problem gets more work in a unit, until it outgrows the processor's caches and each step slows.
	r.unit = (750_000 + 2_500*min(n, 1_000)) / (1 + n/20_000)
	r.Bound, r.grain = bounds.Makespan, bound.TimeGrain(r.Problem)
	budget := r.space.Budget
	if r.MinimisesCost {
		r.Bound, r.grain = bounds.Cost, bound.CostGrain(r.Problem)
	}
	for _, w := range r.Problem.Workflows {
		r.deadlines = append(r.deadlines, w.Deadline)
	}
	// For a lone workflow, a limit on the objective itself changes nothing.
	if len(r.deadlines) == 1 && r.MinimisesCost {
		budget = model.Inf
	} else if len(r.deadlines) == 1 {
		r.deadlines[0] = model.Inf
	}
	for w, deadline := range r.deadlines {
		r.Impossible = r.Impossible || bounds.Finish[w] > deadline+tolerance
	}
	r.Impossible = r.Impossible || bounds.Cost > budget+tolerance
	if n <= MostExactTasks {
		r.tree = branch.New(r.space, r.MinimisesCost, r.deadlines, budget)
	}
}

// begin takes the best start. Effort 0 includes them all, so a stop waits for them.
func (r *run) begin() {
	for name, schedule := range r.Starts {
		if !placesAll(schedule) {
			continue
		}
		start := r.consider(name, &model.Schedule{Workflows: placementsOnly(schedule)})
		if r.fastest.Schedule == nil || start.Makespan < r.fastest.Makespan {
			r.fastest = start
		}
		r.report()
	}
	r.Start = r.Milestone
}

func (r *run) report() {
	r.Stopped = r.Stopped || (r.Progress != nil && !r.Progress(r.Done, r.Grade))
}

// tick counts a unit of work, and reports whether to go on.
func (r *run) tick() bool {
	r.Done++
	r.report()
	return r.going()
}

func (r *run) going() bool { return r.err == nil && !r.Stopped && r.Done < r.Effort && !r.proved() }

func (r *run) proved() bool { return r.keepsConstraints() && r.Bound > r.limit() }
