// Package engine answers the requests that the page and the command share.
package engine

import (
	"cmp"
	"fmt"
	"time"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// MaxExplainedTasks is the largest scenario whose decisions are recorded.
const MaxExplainedTasks = 10_000

// Options say what a run should give besides its schedule.
type Options struct {
	Explain bool
	// Progress, unless it is nil, hears from long runs. It returns false to stop one.
	Progress func(algo.Progress) bool
}

// Run is a schedule that has passed the checker, and what it came from.
type Run struct {
	Problem   *model.Problem
	Algorithm algo.Algorithm
	Settings  algo.Settings
	Schedule  *model.Schedule
	Report    *verify.Report
	// Trace is nil unless Options.Explain was set.
	Trace *trace.Trace
	// Seconds is the algorithm's own time.
	Seconds float64
	// Withheld, if set, says why the schedule is empty: see Withhold.
	Withheld string

	proven *bound.Bounds
}

// bounds are the problem's, worked out when first needed.
func (r *Run) bounds() *bound.Bounds {
	if r.proven == nil {
		r.proven = new(bound.Of(r.Problem))
	}
	return r.proven
}

// Schedule runs the scenario's algorithm on its compiled problem. The error is
// scenario.Faults for a bad choice of algorithm or option, *NeedsDeadline, or a
// plan.Lack when the scenario does not suit the algorithm.
func Schedule(s *scenario.Scenario, problem *model.Problem, options Options) (*Run, error) {
	algorithm, settings, err := Chosen(s)
	if err != nil {
		return nil, err
	}
	run := &Run{Problem: problem, Algorithm: algorithm, Settings: settings}
	if options.Explain {
		if tasks := run.Problem.TaskCount(); tasks > MaxExplainedTasks {
			return nil, plan.Lacks("decisions are explained for up to %d tasks, and this scenario has %d", MaxExplainedTasks, tasks)
		}
		run.Trace = &trace.Trace{}
	}
	began := time.Now()
	run.Schedule, err = run.Algorithm.Run(algo.Request{Problem: run.Problem, Settings: run.Settings, Trace: run.Trace, Progress: options.Progress})
	run.Seconds = time.Since(began).Seconds()
	if err != nil {
		return nil, withDeadlineOffer(err, run)
	}
	if options.Explain && run.Trace.Overflowed {
		return nil, plan.Lacks("%s changes too many figures on this scenario for every step to be kept; try a smaller one", run.Algorithm.Name)
	}
	if run.Report, err = verify.Check(run.Problem, run.Schedule); err != nil {
		return nil, fmt.Errorf("%s made a mistake, which is a fault in Fogpath: %w", run.Algorithm.Name, err)
	}
	return run, nil
}

// Chosen is the scenario's algorithm, with a value for each of its options.
func Chosen(s *scenario.Scenario) (algo.Algorithm, algo.Settings, error) {
	choice := cmp.Or(s.Algorithm, &scenario.Algorithm{ID: algo.Default})
	algorithm, err := find(choice.ID, s.Schedule)
	if err != nil {
		return algorithm, nil, err
	}
	settings, err := algorithm.Settings(choice.Options)
	return algorithm, settings, err
}

// Check validates and bills a schedule made elsewhere. The error is verify.Violations.
func Check(problem *model.Problem, schedule *model.Schedule) (*Run, error) {
	report, err := verify.Check(problem, schedule)
	if err != nil {
		return nil, err
	}
	given := algo.Algorithm{ID: "given", Name: "Given placements"}
	return &Run{Problem: problem, Algorithm: given, Schedule: schedule, Report: report}, nil
}
