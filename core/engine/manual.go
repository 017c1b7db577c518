package engine

import (
	"fmt"

	"fogpath/core/algo"
	"fogpath/core/manual"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// byHand stands beside the catalogue's algorithms for a scenario's hand-made schedule.
func byHand(lanes []scenario.Lane) algo.Algorithm {
	return algo.Algorithm{
		ID: scenario.Manual, Name: "By hand", Group: "Your own", Minimises: "whatever you choose",
		Idea: "You put each task on an instance, and the times and the bill follow.",
		Solve: func(request algo.Request) (*model.Schedule, error) {
			board, err := manual.Read(request.Problem, lanes)
			if err != nil {
				return nil, err
			}
			timing, err := board.Time()
			if err != nil {
				return nil, scenario.Faults{{Path: "schedule", Message: err.Error()}}
			}
			if request.Trace != nil {
				timing.Record(request.Trace)
			}
			return timing.Schedule, nil
		},
	}
}

// find returns one of the catalogue's algorithms, or the hand-made schedule.
func find(id string, lanes []scenario.Lane) (algo.Algorithm, error) {
	if id == scenario.Manual {
		return byHand(lanes), nil
	}
	return algo.Find(id)
}

// Algorithms is the catalogue, after the scenario's hand-made schedule if it has one.
func Algorithms(s *scenario.Scenario) []algo.Algorithm {
	if len(s.Schedule) == 0 {
		return algo.Catalogue()
	}
	return append([]algo.Algorithm{byHand(s.Schedule)}, algo.Catalogue()...)
}

// uncomparable says why a hand-made schedule has no figures to compare, if it has none.
func uncomparable(run *Run, err error) error {
	if err != nil {
		return plan.Lacks("the hand-made schedule does not fit this scenario: %v", err)
	}
	if text := run.Unfinished(); text != "" {
		return plan.Lacks("the hand-made schedule has only %s", text)
	}
	return nil
}

// Unfinished says how far a schedule in the making has come. It is empty for a
// finished one, which may leave whole workflows out, as a dispatcher may.
func (r *Run) Unfinished() string {
	if r.Withheld != "" || r.Algorithm.ID != scenario.Manual {
		return r.Withheld
	}
	placed, inWholeWorkflows := 0, 0
	for _, outcome := range r.Schedule.Workflows {
		for _, at := range outcome.Placements {
			if at.Placed() {
				placed++
			}
		}
		if outcome.Dropped == "" {
			inWholeWorkflows += len(outcome.Placements)
		}
	}
	if placed > 0 && placed == inWholeWorkflows {
		return ""
	}
	return fmt.Sprintf("%d of %s placed", placed, model.Counted(r.Problem.TaskCount(), "task"))
}
