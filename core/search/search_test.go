package search_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/portable"
	"fogpath/core/scenario"
	"fogpath/core/search/branch"
	"fogpath/core/search/list"
	"fogpath/core/search/pack"
	"fogpath/core/search/space"
	"fogpath/core/verify"
)

// judge checks the solutions that a method offers, and keeps the best value among those within the constraints.
type judge struct {
	t rapid.TB
	*space.Space
	minimisesCost bool
	deadlines     []float64
	best          float64
}

func newJudge(t rapid.TB, problem *model.Problem) *judge {
	j := &judge{t: t, Space: space.New(problem), minimisesCost: algo.MinimisesCost(problem), best: model.Inf}
	for _, w := range problem.Workflows {
		j.deadlines = append(j.deadlines, w.Deadline)
	}
	return j
}

// value is a valid schedule's objective, or +Inf if it breaks a constraint.
func (j *judge) value(schedule *model.Schedule) float64 {
	report, err := verify.Check(j.Problem, schedule)
	if err != nil {
		j.t.Fatalf("%v", err)
	}
	for _, w := range report.Workflows {
		if w.Status != verify.OnTime || w.OverBudget {
			return model.Inf
		}
	}
	if j.minimisesCost {
		return report.Cost
	}
	return report.Makespan
}

func (j *judge) Offer(solution *space.Solution) float64 {
	if solution != nil {
		j.best = min(j.best, j.value(j.Write(solution)))
	}
	return j.best - 1e-6
}

func (j *judge) Spend(int) bool { return true }

func (j *judge) run(id string) *model.Schedule {
	algorithm, _ := algo.Find(id)
	schedule, err := algorithm.Run(algo.Request{Problem: j.Problem, Settings: algorithm.Defaults()})
	if err != nil {
		j.t.Fatalf("%v", err)
	}
	return schedule
}

// byTree searches from nothing, so that no good start can hide a branch wrongly cut.
func (j *judge) byTree() float64 {
	j.best = model.Inf
	branch.New(j.Space, j.minimisesCost, j.deadlines, j.Budget).Run(model.Inf, j)
	return j.best
}

func same(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-6 }

func TestExactEqualsBruteForce(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := tinyScenario(t)
		j := newJudge(t, arbitrary.Problem(t, s))
		want, exact, bounds := optimum(j.Problem, j.minimisesCost), j.run("exact"), bound.Of(j.Problem)
		for name, got := range map[string]float64{"the tree": j.byTree(), "exact": j.value(exact)} {
			if beyond := !j.minimisesCost && got > horizon && want == model.Inf; !beyond && !same(got, want) {
				t.Fatalf("%s finds %v, and the brute force %v, for\n%s", name, got, want, scenario.Format(s))
			}
		}
		if want < model.Inf && (!exact.Optimal || !same(exact.Bound, want)) {
			t.Fatalf("exact's bound is %v (optimal: %v), and the optimum %v, for\n%s", exact.Bound, exact.Optimal, want, scenario.Format(s))
		}
		if (j.minimisesCost && bounds.Cost > want+1e-9) || (!j.minimisesCost && bounds.Makespan > want+1e-9) {
			t.Fatalf("the bounds %+v exceed the optimum %v, for\n%s", bounds, want, scenario.Format(s))
		}
	})
}

// Beyond the brute force's reach the methods check each other: the annealers
// offer only valid schedules, and never beat the tree, which never beats the bound.
func TestAnnealersNeverBeatTheTree(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		workflows := rapid.IntRange(1, 2).Draw(t, "workflows")
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 8 / workflows, Workflows: workflows, Uniform: rapid.Bool().Draw(t, "uniform")})
		for w := range s.Workflows {
			if len(s.Workflows) > 1 {
				s.Workflows[w].Budget = nil
			}
			if rapid.IntRange(0, 2).Draw(t, "no deadline") == 2 {
				s.Workflows[w].Deadline = nil
			}
		}
		j := newJudge(t, arbitrary.Problem(t, s))
		start, random := j.Read(j.run("heft")), portable.NewRand(1)
		reordering := list.New(j.Space, start, j.deadlines, true, random)
		packing := pack.New(j.Space, start, j.deadlines, random)
		for heat := 4.0; heat > 0.01; heat /= 2 {
			reordering.Run(20_000, heat)
			packing.Run(20_000, heat, 0.5)
			packing.Repack(20_000, 0.5)
			j.Offer(reordering.Best())
			j.Offer(packing.Best())
		}
		annealed, best, bounds := j.best, j.byTree(), bound.Of(j.Problem)
		if annealed < best-1e-6 || (j.minimisesCost && bounds.Cost > best+1e-9) || (!j.minimisesCost && bounds.Makespan > best+1e-9) {
			t.Fatalf("annealing finds %v, the tree %v and the bounds %+v, for\n%s", annealed, best, bounds, scenario.Format(s))
		}
	})
}

// Task c must wait for b, so it shares one paid interval with a only if a waits too.
func TestADelaySavesAnInterval(t *testing.T) {
	_, problem, err := scenario.Load([]byte(`{"workflows": [{"id": "w", "deadline": 12,
		"tasks": [{"id": "a", "times": {"vm": 2}}, {"id": "b", "times": {"own": 10}}, {"id": "c", "times": {"vm": 2}}],
		"edges": [{"from": "a", "to": "c"}, {"from": "b", "to": "c"}]}],
		"platform": {"machines": [{"id": "vm", "price": 1, "interval": 5, "count": "unlimited"}, {"id": "own"}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	j := newJudge(t, problem)
	schedule := j.run("exact")
	if a := schedule.Workflows[0].Placements[0]; j.value(schedule) != 1 || a.Start < 7 || j.byTree() != 1 || optimum(problem, true) != 1 {
		t.Errorf("cost %v with a at %v; want 1, with a delayed to 7 or later", j.value(schedule), a.Start)
	}
}
