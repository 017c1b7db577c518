package engine

import (
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// Withhold is a run that gives nothing away: no task is placed, and it has only
// the steps given. The reason is its headline.
func Withhold(s *scenario.Scenario, problem *model.Problem, steps *trace.Trace, reason string) (*Run, error) {
	algorithm, settings, err := Chosen(s)
	if err != nil {
		return nil, err
	}
	run := &Run{Problem: problem, Algorithm: algorithm, Settings: settings, Schedule: model.NewSchedule(problem), Trace: steps, Withheld: reason}
	for w := range run.Schedule.Workflows {
		run.Schedule.Workflows[w].Dropped = reason
	}
	run.Report, err = verify.Check(problem, run.Schedule)
	return run, err
}
