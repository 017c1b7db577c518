package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/verify"
)

// The bounds know nothing of outages, queues or lost work, and must hold all the same.
func TestNoDispatchedScheduleBeatsALowerBound(t *testing.T) {
	forEveryCheckedSchedule(t, func(t trial, _ *model.Schedule, report *verify.Report) {
		bounds, m := bound.Of(t.problem), report.Metrics
		for w, measured := range report.Workflows {
			if measured.Status != verify.Dropped && model.Less(measured.Finish, bounds.Finish[w]) {
				t.Fatalf("workflow %d finishes at %v, against %+v", w, measured.Finish, bounds)
			}
		}
		if (m.Dropped == 0 && model.Less(report.Makespan, bounds.Makespan)) || (m.OnTime == m.Submitted && model.Less(report.Cost, bounds.Cost)) {
			t.Fatalf("makespan %v and cost %v, against %+v", report.Makespan, report.Cost, bounds)
		}
	})
}

func TestGRPHEFTKeepsALoneBudgetThroughOutages(t *testing.T) {
	algorithm, err := algo.Find("grp-heft")
	must(t, err)
	arbitrary.Check(t, func(t *rapid.T) {
		run := drawTrial(t, algorithm)
		run.problem.Workflows = run.problem.Workflows[:1]
		run.problem.Workflows[0].Budget = float64(rapid.IntRange(0, 40).Draw(t, "budget")) / 2
		if schedule := run.run(run.problem, nil); schedule != nil {
			if report, err := verify.Check(run.problem, schedule); err != nil || report.Workflows[0].OverBudget {
				t.Fatalf("%+v, %v", schedule, err)
			}
		}
	})
}

// Planned in order of arrival, a workflow is billed just what the planner reckoned.
func TestGRPHEFTKeepsEveryBudgetOnSharedLeases(t *testing.T) {
	algorithm, err := algo.Find("grp-heft")
	must(t, err)
	arbitrary.Check(t, func(t *rapid.T) {
		run := drawTrial(t, algorithm)
		run.settings["dispatch"], run.problem.Platform.Outages = "direct", nil
		for _, w := range run.problem.Workflows {
			w.Budget = float64(rapid.IntRange(0, 40).Draw(t, "budget")) / 2
		}
		if schedule := run.run(run.problem, nil); schedule != nil {
			report, err := verify.Check(run.problem, schedule)
			if err != nil || slices.ContainsFunc(report.Workflows, func(w verify.Workflow) bool { return w.OverBudget }) {
				t.Fatalf("%+v, %v", schedule, err)
			}
		}
	})
}

// The first plan sends 1,000 MB to far for 2. After the failure, they would cost 2 again.
func TestGRPHEFTCountsTransfersWhenItPlansAgain(t *testing.T) {
	const platform = `"bandwidth": 1000, "sites": [{"id": "near", "tier": "fog"}, {"id": "far", "tier": "cloud"}],
		"links": [{"from": "near", "to": "far", "price": 2}], "events": [{"at": 3, "type": "fail", "machine": "fast", "instance": 0}],
		"machines": [{"id": "slow", "site": "near"}, {"id": "fast", "site": "far", "speed": 10, "count": 2}]`
	r := solve(t, document("grp-heft", platform, `{"id": "w", "budget": 3,
		"tasks": [{"id": "a", "work": 1, "only": ["near"]}, {"id": "b", "work": 20}], "edges": [{"from": "a", "to": "b", "data": 1000}]}`))
	want(t, "runs", r.runs(), "slow 0-1, slow 3-23, lost fast #0 2-3")
	want(t, "cost", r.report.Cost, 2.0)
}

// To run its first task, "b" stretches the lease of "a" by three intervals. That
// leaves 1 of its budget, so after the failure it cannot afford "dear".
func TestGRPHEFTCountsASharedLeaseWhenItPlansAgain(t *testing.T) {
	const platform = `"events": [{"at": 37, "type": "fail", "machine": "quick"}], "machines": [
		{"id": "vm", "price": 1, "interval": 10}, {"id": "quick", "speed": 5},
		{"id": "dear", "speed": 4, "price": 3, "interval": 10}, {"id": "slow"}]`
	r := solve(t, document("grp-heft", platform, `{"id": "a", "tasks": [{"id": "t", "work": 1, "only": ["vm"]}]}`,
		`{"id": "b", "arrival": 35, "budget": 4, "edges": [{"from": "t", "to": "u"}],
		  "tasks": [{"id": "t", "work": 1, "only": ["vm"]}, {"id": "u", "work": 20, "only": ["quick", "dear", "slow"]}]}`))
	want(t, "runs", r.runs(), "vm 0-1, vm 35-36, slow 37-57, lost quick 36-37")
	want(t, "cost of b", r.report.Workflows[1].Cost, 3.0)
}
