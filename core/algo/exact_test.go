package algo_test

import (
	"reflect"
	"slices"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func exampleForSearch(t *testing.T, id string) *scenario.Scenario {
	examples := scenario.Examples()
	s, err := scenario.Parse(examples[slices.IndexFunc(examples, func(e scenario.Example) bool { return e.ID == id })].Text)
	return orFail(t, s, err)
}

func TestExactProvesThePapersExamples(t *testing.T) {
	for _, c := range []struct {
		id, billing    string
		deadline, want float64
	}{
		{"nine-task", "lease", 30, 13}, {"nine-task", "lease", 40, 11},
		{"nine-task", "service", 30, 17}, {"nine-task", "service", 40, 14},
		{id: "heft-paper", want: 73}, {id: "peft-paper", want: 113},
	} {
		s := exampleForSearch(t, c.id)
		if c.billing != "" {
			s.Workflows[0].Deadline = &c.deadline
			for i := range s.Platform.Machines {
				s.Platform.Machines[i].Billing = c.billing
			}
		}
		problem := searchProblem(t, s)
		if exact := searchFor(t, "exact", problem); searchValue(problem, exact.report) != c.want || !exact.Optimal {
			t.Errorf("%+v: got %v, optimal %v", c, searchValue(problem, exact.report), exact.Optimal)
		}
	}
}

func TestExactSaysWhenNoScheduleMeetsTheDeadline(t *testing.T) {
	s := exampleForSearch(t, "heft-paper")
	s.Platform.Machines[0].Price, s.Workflows[0].Deadline = 1, new(72.0)
	if exact := searchAt(t, "exact", searchProblem(t, s), 8); exact.Optimal || !hasNote(exact, "No schedule keeps") || exact.report.Makespan != 73 {
		t.Errorf("makespan %v, optimal %v, notes %q", exact.report.Makespan, exact.Optimal, exact.Notes)
	}
}

func TestExactLeavesABoundWhenItsEffortRunsOut(t *testing.T) {
	problem := generatedOn(t, "random", 40, scenario.DefaultPreset)
	exact, quick := searchAt(t, "exact", problem, 125), bound.Of(problem).Makespan
	if exact.Optimal || !hasNote(exact, "effort ran out") || !model.Less(quick, exact.Bound) || exact.Bound >= exact.report.Makespan {
		t.Errorf("makespan %v, bound %v (at first %v), optimal %v, notes %q", exact.report.Makespan, exact.Bound, quick, exact.Optimal, exact.Notes)
	}
	stopped := searchWith(t, "exact", algo.Request{Problem: problem, Progress: func(p algo.Progress) bool { return p.Done < 125 }}, nil)
	if !reflect.DeepEqual(stopped.Schedule, exact.Schedule) {
		t.Errorf("stopped at that effort, it has makespan %v and bound %v", stopped.report.Makespan, stopped.Bound)
	}
}

func TestNoPublishedOptimumIsUndercut(t *testing.T) {
	for _, c := range slices.Concat(casesWithOptima(t, "dot-auckland/"), casesWithOptima(t, "stg/")) {
		small := c.problem.TaskCount() <= 11
		s := searchAt(t, "exact", c.problem, map[bool]float64{true: 100, false: 1}[small])
		if makespan := s.report.Makespan; makespan < c.optimum || s.Bound > c.optimum || (s.Optimal && makespan != c.optimum) || (small && !s.Optimal) {
			t.Errorf("%s: makespan %v, bound %v, optimal %v; the optimum is %v", c.name, makespan, s.Bound, s.Optimal, c.optimum)
		}
	}
}
